"""Which scenarios an edit may touch, judged by names alone, so that none has to be played."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from tiltyard.lab.edits import edits_between
from tiltyard.lab.studies.compare import may_matter
from tiltyard.packs.files.inheritance import SECTIONS
from tiltyard.packs.files.tree import Plain
from tiltyard.packs.pack import Pack

_USED_BY_NAME = {*SECTIONS, "templates", "parameters", "formulas", "tables"}
_UNREAD = {"name", "about", "notes", "gates", "sheets", "data", "checks"}
_RULES = ("", "")
"""All that holds in every fight, such as the stats and the damage steps."""
_NAME = re.compile(r"[\w-]+")

Entry = tuple[str, str]
"""A section and a name."""


def touched_scenarios(old: Pack, new: Pack) -> list[str]:
    """Those nearest to an edit come first. Some may turn out to play just as they did."""
    edits = filter(may_matter, edits_between(old.data, new.data))
    edited = (_entry_at(edit.keys) for edit in edits if edit.keys[0] not in _UNREAD)
    reached, users = list(dict.fromkeys(edited)), _users(new.data)
    seen = set(reached)
    for entry in reached:  # it grows as it is read, nearest first
        fresh = [user for user in users[entry[1]] if user not in seen]
        seen.update(fresh)
        reached += fresh
    known = list(map(str, new.game.scenarios))
    named = [name for section, name in reached if section == "scenarios" and name in known]
    return list(dict.fromkeys(named + known * (_RULES in seen)))


def entries_used(pack: Pack, scenarios: Iterable[str]) -> list[Entry]:
    """What these scenarios may use, nearest first."""
    data: Any = pack.data
    named = defaultdict[str, list[Entry]](list)
    for section in sorted(_USED_BY_NAME):
        for name in data.get(section) or ():
            named[name].append((section, name))
    reached = [("scenarios", name) for name in scenarios]
    seen = set(reached)
    for section, name in reached:
        found = (entry for word in _words(data[section][name]) for entry in named[word])
        fresh = [entry for entry in dict.fromkeys(found) if entry not in seen]
        seen.update(fresh)
        reached += fresh
    return reached


def _entry_at(keys: tuple[str, ...]) -> Entry:
    return (keys[0], keys[1]) if keys[0] in _USED_BY_NAME and len(keys) > 1 else _RULES


def _users(data: Plain) -> defaultdict[str, dict[Entry, None]]:
    """For each word, the entries that have it."""
    users = defaultdict[str, dict[Entry, None]](dict)
    for section, entries in data.items() if isinstance(data, dict) else ():
        if section not in _UNREAD:
            for name, entry in entries.items() if isinstance(entries, dict) else [("", entries)]:
                for word in _words(entry):
                    users[word][_entry_at((section, name))] = None
    return users


def _words(data: Plain) -> Iterator[str]:
    if isinstance(data, str):
        for word in _NAME.findall(data):
            yield from (word, *word.split("-"))  # a hyphen may be a minus
    elif isinstance(data, dict):
        for key, value in data.items():
            if key not in ("about", "notes"):
                yield key
                yield from _words(value)
    else:
        for item in data or ():
            yield from _words(item)
