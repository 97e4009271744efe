"""Sorting the entries of one kind into groups that a reader can take in."""

import re
from collections.abc import Sequence

from tiltyard.exchange.reference.kinds import Entry
from tiltyard.exchange.reference.listings import as_list
from tiltyard.lab.tooltips.wording import spoken
from tiltyard.packs.format.equipment import Item

_FEW = 12
_MANY = 48
_MOST_WORDS = 5
_THE_REST = "other"


def grouped(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """By title, in the order of the pack. If there is nothing to divide, the title is empty."""
    if any(entry.branch for entry in entries):
        return _by_word(entries, 0)
    groups = _divided(entries, 0) if len(entries) > _FEW else {}
    return groups if len(groups) > 1 else {"": list(entries)}


def _divided(entries: Sequence[Entry], depth: int) -> dict[str, list[Entry]]:
    """A large group is divided again by its next word, and lone entries are put together."""
    groups: dict[str, list[Entry]] = {}
    rest: list[Entry] = []
    for word, members in _by_word(entries, depth).items():
        if word in ("", _THE_REST) or len(members) == 1:
            rest += members
        elif len(members) > _MANY and depth + 1 < _MOST_WORDS:
            inner = _divided(members, depth + 1)
            for title, each in inner.items():
                groups[word if title == _THE_REST else f"{word}, {title}"] = each
        else:
            groups[word] = members
    return groups | ({_THE_REST: rest} if rest else {})


def _by_word(entries: Sequence[Entry], depth: int) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        words = _words(entry)
        groups.setdefault(words[depth] if depth < len(words) else "", []).append(entry)
    return groups


def _words(entry: Entry) -> list[str]:
    """What it could be filed under, best first: its branch or slot, its tags, and its family."""
    slots = entry.record.slot if isinstance(entry.record, Item) else []
    family = as_list(entry.written["like"]) if "like" in entry.written else []
    words = [entry.branch, _shared_by(slots), *entry.tags, *map(str, family)]
    return list(dict.fromkeys(spoken(word) for word in words if word))


def _shared_by(slots: Sequence[str]) -> str:
    """`gun` for `gun_1` and `gun_2`, or else all of them."""
    parts = [re.split(r"[_ -]", slot) for slot in slots]
    shared = [word for each in parts[:1] for word in each if all(word in other for other in parts)]
    return " ".join(shared) or " or ".join(slots)
