"""A load by name takes a built-in game on trust, so this is what holds that each is sound."""

import pytest

from tiltyard import PackError
from tiltyard.packs.files.sources import built_in_games
from tiltyard.packs.pack import Pack


@pytest.mark.parametrize("game", built_in_games())
def test_a_built_in_game_passes_the_full_check(game):
    assert Pack.load(game, openings=True).game.scenarios


def test_a_changed_one_is_checked():
    with pytest.raises(PackError, match="migt"):
        Pack.load("starter", ["abilities.strike.effects.0.damage=source.migt"])
