"""Build codes: `PREFIX-FORMAT-BODY`, where the body ends in a checksum of all before it.

The body gives names by their places in the pack's lists of keys, and holds a digest of those
names. So keys may be appended, and keys that have moved are noticed.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple
from zlib import crc32

from tiltyard.errors import InputError
from tiltyard.packs.files.tree import to_plain
from tiltyard.packs.format.equipment import Codes
from tiltyard.packs.pack import Pack
from tiltyard.play.bits import BitReader, BitWriter, to_letters

FORMAT = 1
LONGEST = 10_000
_RULES_BITS = 16
_NAMES_BITS = 32
_CHECKSUM_LETTERS = 6
_SHAPE = re.compile(r"([A-Za-z0-9]+)-([0-9]{1,4})-([A-Za-z0-9]+)")
_FROM_A_CHAT = re.compile(r"""[\s`'"*_~|<>\xad\u200b-\u200d\u2018-\u201d\u2060\ufeff]""")
_FENCE = re.compile(r"\A\s*```[a-z]+[ \t]*\r?\n(?=\s*[A-Za-z0-9]+-)")
_NOT_RULES = {"name", "templates", "units", "scenarios", "metrics", "gates", "data"}
_PROSE = {"about", "notes"}


class Coded(NamedTuple):
    """A filled slot."""

    slot: str
    item: str
    properties: Mapping[str, int]


class Contents(NamedTuple):
    """Its names may have been retired since. `same_rules` says that no rule has changed."""

    pieces: list[Coded]
    picks: list[str]
    same_rules: bool = True


def encode(pack: Pack, pieces: Iterable[Coded], picks: Iterable[str]) -> str:
    keys, bits = _keys_of(pack), BitWriter()
    worn = sorted(pieces, key=lambda piece: _key(keys, "slots", piece.slot))
    chosen = sorted(picks, key=lambda name: _key(keys, "picks", name))
    named = {name for piece in worn for name in piece.properties}
    properties = keys.properties[: max((_key(keys, "properties", n) + 1 for n in named), default=0)]
    worn = [
        piece._replace(properties={name: piece.properties.get(name, 0) for name in properties})
        for piece in worn
    ]
    bits.fixed(_rules_digest(pack), _RULES_BITS)
    bits.fixed(_names_digest(worn, chosen), _NAMES_BITS)
    _write_keys(bits, [_key(keys, "items", piece.item) for piece in worn])
    _write_keys(bits, [_key(keys, "picks", name) for name in chosen])
    bits.small(len(properties))
    slot, values = -1, None
    for piece in worn:
        last, slot = slot, _key(keys, "slots", piece.slot)
        bits.small(slot - last - 1)
        differs, values = piece.properties != values, piece.properties
        bits.fixed(differs, 1)
        for value in values.values() if differs else ():
            bits.small(value)
    text = f"{keys.prefix}-{FORMAT}-{bits.letters}"
    return text + _checksum(text)


def decode(pack: Pack, pasted: str) -> Contents:
    keys = _keys_of(pack)
    bits = BitReader(_body(pack, keys, pasted))
    try:
        rules, names = bits.fixed(_RULES_BITS), bits.fixed(_NAMES_BITS)
        items = [_name(keys, "items", key) for key in _read_keys(bits)]
        picks = [_name(keys, "picks", key) for key in _read_keys(bits)]
        properties = [_name(keys, "properties", key) for key in range(bits.small())]
        slot, values, worn = -1, dict[str, int](), []
        for item in items:
            slot += bits.small() + 1
            values = {name: bits.small() for name in properties} if bits.fixed(1) else values
            worn.append(Coded(_name(keys, "slots", slot), item, values))
    except EOFError:
        raise InputError("this code ends too soon") from None
    except OverflowError:
        raise InputError("this code holds a number that is too large for any build") from None
    if names != _names_digest(worn, picks):
        raise InputError(
            f"the keys of {pack.title} have been reordered or renamed since this code was made;"
            " the lists under `equipment.codes` may only grow at their ends"
        )
    return Contents(worn, picks, rules == _rules_digest(pack))


def _body(pack: Pack, keys: Codes, pasted: str) -> str:
    if len(pasted) > LONGEST:
        raise InputError(f"a build code has at most {LONGEST:,} characters")
    text = _FROM_A_CHAT.sub("", _FENCE.sub("", pasted)).removesuffix(".")
    if not (parts := _SHAPE.fullmatch(text)):
        raise InputError(
            f"this is not a build code, or it has a typo; one is `{keys.prefix}-{FORMAT}-`"
            " and then only letters and digits"
        )
    prefix, version, body = parts.groups()
    if int(version) > FORMAT:
        raise InputError(
            f"this code is in format {version}, and this Tiltyard reads up to {FORMAT}; upgrade it"
        )
    if int(version) < 1 or _checksum(text[:-_CHECKSUM_LETTERS]) != body[-_CHECKSUM_LETTERS:]:
        raise InputError("this code has a typo, or part of it is missing; copy it again")
    if prefix != keys.prefix:
        raise InputError(
            f"this code is for another game, `{prefix}`; {pack.title}'s start `{keys.prefix}-`"
        )
    return body[:-_CHECKSUM_LETTERS]


def _checksum(text: str) -> str:
    return to_letters(crc32(text.encode())).zfill(_CHECKSUM_LETTERS)


def _keys_of(pack: Pack) -> Codes:
    if pack.game.equipment is None or pack.game.equipment.codes is None:
        raise InputError(
            f"{pack.title} has no build codes; give its `equipment` a `codes: {{prefix: NAME}}`,"
            " and `tiltyard check` lists the keys to add"
        )
    return pack.game.equipment.codes


def _key(keys: Codes, kind: str, name: str) -> int:
    names: list[str] = getattr(keys, kind)
    if name not in names:
        raise InputError(
            f"`{name}` has no key for build codes; add it at the end of `equipment.codes.{kind}`"
        )
    return names.index(name)


def _name(keys: Codes, kind: str, key: int) -> str:
    names: list[str] = getattr(keys, kind)
    if key >= len(names):
        raise InputError(
            f"this code needs more {kind} than `equipment.codes.{kind}` lists;"
            " it is from a later version of the game, or keys have been removed"
        )
    return str(names[key])


def _write_keys(bits: BitWriter, keys: Sequence[int]) -> None:
    width = max(keys, default=0).bit_length() or 1
    bits.small(len(keys))
    bits.small(width - 1)
    for key in keys:
        bits.fixed(key, width)


def _read_keys(bits: BitReader) -> list[int]:
    count, width = bits.small(), bits.small() + 1
    return [bits.fixed(width) for _ in range(count)]


def _digest(data: object, width: int) -> int:
    text = json.dumps(data, sort_keys=True)
    return int.from_bytes(blake2b(text.encode(), digest_size=width // 8).digest())


def _names_digest(worn: list[Coded], picks: list[str]) -> int:
    return _digest([worn, picks], _NAMES_BITS)


def _rules_digest(pack: Pack) -> int:
    """Of what decides how a build fights. Prose, fighters, scenarios and keys are left out."""
    rules = {key: to_plain(tree) for key, tree in pack.written.items() if key not in _NOT_RULES}
    if isinstance(equipment := rules["equipment"], dict):
        del equipment["codes"]
    return _digest(_without_prose(rules), _RULES_BITS)


def _without_prose(data: object) -> object:
    if isinstance(data, dict):
        return {k: _without_prose(v) for k, v in data.items() if k not in _PROSE}
    return list(map(_without_prose, data)) if isinstance(data, list) else data
