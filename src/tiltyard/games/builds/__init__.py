"""What Builds has outside its fights: crafting, loot, characters and who may attack whom."""

from tiltyard.games.builds.characters import Character, create
from tiltyard.games.builds.crafting import (
    choose_affix,
    craft,
    exceptional_chance,
    learn,
    repair,
    research,
    socket,
    unsocket,
)
from tiltyard.games.builds.encounters import Encounter, Outcome, attack, hunt
from tiltyard.games.builds.pvp import (
    found_house,
    leave_house,
    renounce_youth,
    swear,
    why_not_attack,
)
from tiltyard.games.builds.realm import Realm
from tiltyard.games.builds.refusals import LackingError, RefusedError
from tiltyard.games.builds.saves import from_json, load, save, to_json
from tiltyard.games.builds.sheets import Good, Piece
from tiltyard.games.builds.templates import drop_template, lacks_for, save_template, swap_to
from tiltyard.games.builds.travels import fetch, gather, give, store, travel
from tiltyard.games.builds.wardrobe import belongings_of, loadout_of, pick, ready, take_off, wear

__all__ = [
    "Character",
    "Encounter",
    "Good",
    "LackingError",
    "Outcome",
    "Piece",
    "Realm",
    "RefusedError",
    "attack",
    "belongings_of",
    "choose_affix",
    "craft",
    "create",
    "drop_template",
    "exceptional_chance",
    "fetch",
    "found_house",
    "from_json",
    "gather",
    "give",
    "hunt",
    "lacks_for",
    "learn",
    "leave_house",
    "load",
    "loadout_of",
    "pick",
    "ready",
    "renounce_youth",
    "repair",
    "research",
    "save",
    "save_template",
    "socket",
    "store",
    "swap_to",
    "swear",
    "take_off",
    "to_json",
    "travel",
    "unsocket",
    "wear",
    "why_not_attack",
]
