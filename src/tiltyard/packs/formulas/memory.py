"""Compiled formulas, kept for wherever the same words mean the same again.

A template hands one formula to many entries, and most of them give its names the same meanings.
"""

from collections.abc import Mapping
from typing import NamedTuple

from tiltyard.engine.formula.core import Node
from tiltyard.packs.formulas.context import Context, Reads


class Compiled(NamedTuple):
    root: Node
    reads: Reads


class _Versions:
    """One text in one kind of place. Its versions differ in what `names` and `words` stand for."""

    def __init__(self) -> None:
        self.names: tuple[str, ...] = ()
        self.words: frozenset[str] = frozenset()
        self.compiled: dict[object, Compiled] = {}

    def key(self, context: Context, parameters: Mapping[str, str]) -> object:
        values, numbers = context.values, context.numbers
        meanings = [(values.get(n), numbers.get(n), parameters.get(n)) for n in self.names]
        return (*meanings, None if context.hit_words is None else context.hit_words & self.words)

    def keep(self, context: Context, parameters: Mapping[str, str], compiled: Compiled) -> None:
        names, words = compiled.reads.names, compiled.reads.hit_words
        if not (names.issubset(self.names) and words <= self.words):
            self.names, self.words = tuple(names.union(self.names)), self.words | words
            self.compiled.clear()
        self.compiled[self.key(context, parameters)] = compiled


class Memory:
    def __init__(self) -> None:
        self._texts: dict[object, _Versions] = {}

    def versions_of(self, text: str, context: Context, part: object) -> _Versions:
        """`part` is all that the text can tell about the part that it calls `item`."""
        key = (text, context.kind_of_place(), part)
        if (versions := self._texts.get(key)) is None:
            versions = self._texts[key] = _Versions()
        return versions
