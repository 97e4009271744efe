"""Each built-in game is read once in a test process, however it is asked for.

A load by path, or with overrides, plugins or `openings`, is done in full every time.
"""

from functools import cache

from tiltyard.packs.files.sources import built_in_games
from tiltyard.packs.pack import Pack

_load = Pack.load
_load_once = cache(_load)


def _load_or_share(game, overrides=(), plugins=None, *, checked=False, openings=False):
    if game not in built_in_games() or overrides or openings or (plugins and plugins.portable):
        return _load(game, overrides, plugins, checked=checked, openings=openings)
    # A pack of its own, so that no test meets rules that another has linked.
    shared = _load_once(game)
    return Pack(shared.tree, game, plugins=plugins, checked=True, game=shared.game)


def share_built_in_games():
    Pack.load = staticmethod(_load_or_share)
