from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from okey.bots import steady
from okey.bots.levels import LEVELS, TASTES, bot_for
from okey.engine import Rules, apply, new_game, shuffled_deal, start_hand, view_for
from okey.mascots import MASCOTS, Mascot
from tools.support.hands import classic, okey101

EVERY_BOT = [bot_for(level, taste) for level in LEVELS for taste in TASTES]


def view_of(state):
    return view_for(state, state.hand.turn)


def states(rules, seed):
    """A hand between Medium's mascots, as it stands before each move."""
    state, _events = start_hand(new_game(rules), shuffled_deal(rules, 0, Random(seed)))
    while state.in_play:
        yield state
        bot = bot_for("medium", TASTES[state.hand.turn % len(TASTES)])
        state, _events = apply(state, state.hand.turn, bot(view_of(state)))


def test_there_is_no_other_level_or_taste():
    for level, taste in ("expert", None), ("easy", "otter"):
        with pytest.raises(ValueError, match="no bot of level"):
            bot_for(level, taste)


@pytest.mark.parametrize("game", [classic, okey101], ids=["classic", "101"])
def test_a_new_mascot_plays_with_the_taste_in_its_row(game, monkeypatch):
    monkeypatch.setitem(MASCOTS, "newt", Mascot("Newt", taste="careful"))
    newt, shelly, hops = (
        [bot_for("medium", key)(view) for view, _move in game.hands(1)[0]]
        for key in ("newt", "shelly", "hops")
    )
    assert newt == shelly != hops


@pytest.mark.parametrize(("game", "bots"), [("classic", [*EVERY_BOT, steady]), ("101", EVERY_BOT)])
def test_reshuffling_the_hidden_tiles_changes_neither_the_view_nor_the_choice(game, bots):
    random = Random(0)
    for state in islice(chain(*(states(Rules(game=game), seed) for seed in range(3))), 0, None, 3):
        hand, seat, bot = state.hand, state.hand.turn, random.choice(bots)
        hidden = list(chain(hand.stock, *hand.racks[:seat], *hand.racks[seat + 1 :]))
        random.shuffle(hidden)
        tiles = iter(hidden)
        racks = tuple(
            rack if other == seat else tuple(islice(tiles, len(rack)))
            for other, rack in enumerate(hand.racks)
        )
        shuffled = replace(state, hand=replace(hand, racks=racks, stock=tuple(tiles)))
        assert shuffled != state
        assert view_of(shuffled) == view_of(state)
        assert bot(view_of(shuffled)) == bot(view_of(state))
