"""A game's rules as they once stood, small enough to keep several and to hand to a worker."""

import json
import time
import zlib
from functools import lru_cache
from typing import NamedTuple, Self

from tiltyard.packs.pack import Pack
from tiltyard.packs.plugins.loading import Plugins


class Version(NamedTuple):
    origin: str
    fingerprint: str
    packed: bytes
    made: float

    @classmethod
    def of(cls, pack: Pack) -> Self:
        text = json.dumps([pack.data, pack.plugins.portable])
        return cls(pack.origin, pack.fingerprint, zlib.compress(text.encode(), 1), time.time())

    @property
    def pack(self) -> Pack:
        return _unpacked(self.origin, self.packed)


@lru_cache(maxsize=3)
def _unpacked(origin: str, packed: bytes) -> Pack:
    data, plugins = json.loads(zlib.decompress(packed))
    return Pack.from_data(data, origin, Plugins.from_portable(plugins), checked=True)
