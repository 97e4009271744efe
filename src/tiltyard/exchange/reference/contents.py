"""From a pack to all that its page holds."""

from tiltyard.exchange.reference.catalogue import Catalogue
from tiltyard.exchange.reference.format_part import format_sections
from tiltyard.exchange.reference.game_part import game_sections, title_of
from tiltyard.exchange.reference.manual import Manual, Part, Section
from tiltyard.packs.pack import Pack

_PREFACE = (
    "Written by `tiltyard export` from the pack and the engine's own definitions. "
    "To change it, edit the pack and export again."
)
_CATALOGUE = (
    "Tooltips are those of an unhurt wearer with the default stats. "
    "An entry's rules include what it inherits, unless that is long."
)


def manual_of(pack: Pack) -> Manual:
    rules = {key: Section(title_of(key), body) for key, body in game_sections(pack).items()}
    return Manual(
        # Not `pack.title`: without a name, that is however the caller spelt the path.
        name=str(pack.game.name or ""),
        about=str(pack.game.about or ""),
        preface=_PREFACE,
        catalogue=Part("The catalogue", _CATALOGUE, Catalogue(pack, rules).sections()),
        rules=Part("The rules", "", list(rules.values())),
        format=Part("The format", "", [Section(*each) for each in format_sections().items()]),
    )
