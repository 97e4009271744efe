"""Packs kept from one call to the next, for as long as their files stay as they were."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tiltyard.errors import Problems
from tiltyard.packs.collector import collector_paused
from tiltyard.packs.files.sources import Gatherer, locate
from tiltyard.packs.files.stamps import Stamps, stamps_of
from tiltyard.packs.pack import Pack, is_as_shipped
from tiltyard.packs.parameters import given
from tiltyard.packs.plugins.loading import Plugins

_MOST_PACKS = 12


class _Loaded(NamedTuple):
    pack: Pack
    root: Path
    stamps: Stamps
    openings: bool


class Library:
    """The pack that was asked for longest ago makes room."""

    def __init__(self, plugins: Plugins) -> None:
        self.plugins = plugins
        self._kept: dict[str, _Loaded] = {}
        self._last_of_data: tuple[object, Pack] | None = None

    def load(
        self,
        game: str,
        changes: Mapping[str, object] | None = None,
        scenario: str | None = None,
        parameters: Mapping[str, object] | None = None,
        *,
        openings: bool = False,
    ) -> Pack:
        """As `Pack.load` would give it now, with any `parameters` given to that scenario."""
        key, root = json.dumps([game, changes or {}]), locate(game)
        found = self._kept.get(key)
        if not (
            found
            and (found.root, found.stamps) == (root, stamps_of(found.stamps))
            and (found.openings or not openings)
        ):
            found = self._read(game, root, changes or {}, openings)
        self._keep(key, found)
        if not parameters:
            return found.pack
        key += json.dumps([scenario, parameters])
        staged = self._kept.get(key)
        if not staged or staged.stamps is not found.stamps:
            staged = found._replace(pack=given(found.pack, scenario, parameters))
        self._keep(key, staged)
        return staged.pack

    def from_data(
        self, data: object, origin: str, plugins: Plugins | None, *, base: str | None
    ) -> Pack:
        """As `Pack.from_data`. The last is kept, under all that it was made from."""
        key = (repr(data), origin, plugins, base)
        if self._last_of_data is None or self._last_of_data[0] != key:
            self._last_of_data = key, Pack.from_data(data, origin, plugins, base=base)
        return self._last_of_data[1]

    @collector_paused()
    def _read(
        self, game: str, root: Path, changes: Mapping[str, object], openings: bool
    ) -> _Loaded:
        problems = Problems()
        gatherer = Gatherer(problems)
        tree = gatherer.gather(root)
        plugins = self.plugins
        checked = is_as_shipped(game, changes, plugins) and not openings
        pack = Pack(
            tree, game, changes, problems, plugins=plugins, checked=checked, openings=openings
        )
        return _Loaded(pack, root, gatherer.stamps, openings)

    def _keep(self, key: str, loaded: _Loaded) -> None:
        self._kept.pop(key, None)
        self._kept[key] = loaded
        if len(self._kept) > _MOST_PACKS:
            del self._kept[next(iter(self._kept))]
