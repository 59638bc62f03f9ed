import pickle
from dataclasses import replace

import pytest

from okey.bots.levels import LEVELS, bot_for
from okey.bots.okey101 import styles
from okey.bots.okey101.evaluation import held_back
from okey.engine import Add, Draw, Finish, GiveBack, Lay, Swap, Take, Throw, Tile, queries
from okey.engine.okey101.legal_moves import opens_with_sets
from okey.solver import best_turn
from tools.support.hands.okey101 import seen, turns

EVERY_BOT = [bot_for(level, taste) for level in LEVELS for taste in (None, "pip", "shelly")]
HARD = bot_for("hard")
FIVE_PAIRS = "R1 R1 Y2 Y2 K4 K4 B2 B2 Y5 Y5"


def moves(bot, view, times=20):
    """What the bot does here on different turns, since its slips depend on the turn."""
    return [bot(replace(view, turns_played=4 + turn)) for turn in range(times)]


def throws():
    return [(view, move.tile) for view, move in turns() if isinstance(move, Throw)]


def test_no_bot_throws_for_a_penalty_while_it_has_a_free_throw():
    for view, tile in throws():
        assert queries.throw_penalty(view, tile) == min(
            queries.throw_penalty(view, held) for held in view.rack
        )


def test_no_bot_ends_a_turn_that_could_open_with_sets_finish_or_lay_an_okey_without_a_reason():
    for view, tile in throws():
        if held_back(view, styles.HARD) and HARD(view) == Throw(tile):
            assert view.stock
            continue
        if view.openings[view.seat] is None:
            assert not opens_with_sets(queries.turn_of(view))
        else:
            plan = best_turn(view)
            assert plan.left
            assert view.rack.count(view.okey) <= (*plan.left, plan.throw).count(view.okey)


def test_no_bot_takes_a_tile_only_to_give_it_back():
    kinds = {type(move) for _view, move in turns()}
    assert kinds == {Draw, Take, Lay, Add, Swap, Throw, Finish}
    assert GiveBack not in kinds


@pytest.mark.parametrize("bot", EVERY_BOT)
def test_a_useless_tile_that_a_person_took_before_leaving_is_given_back(bot):
    assert bot(queries.after(seen("K2 K9 Y5", "R1 R2 R3", offered="Y12"), Take())) == GiveBack()


@pytest.mark.parametrize("bot", EVERY_BOT)
def test_the_okey_is_kept_for_the_finishing_throw(bot):
    assert {move.tile.tile for move in moves(bot, seen("B7 R4", "R1 R2 R3"), 5)} == {Tile.R4}


def test_the_same_view_gets_the_same_move_from_a_copy_of_the_bot():
    bot = bot_for("easy", "pip")
    for view, _move in turns()[:40]:
        assert pickle.loads(pickle.dumps(bot))(pickle.loads(pickle.dumps(view))) == bot(view)


def test_easy_misses_a_useful_tile_more_often_than_medium_and_hard_never():
    view = seen("K11 K12 Y2 B5", "R1 R2 R3", offered="K13")
    easy, medium, hard = (moves(bot_for(level), view, 40).count(Draw()) for level in LEVELS)
    assert 40 > easy > medium > hard == 0


def test_easy_may_overlook_an_addition_but_does_not_throw_that_tile():
    found = moves(bot_for("easy"), seen("R4 K9 Y12", "R1 R2 R3"))
    assert {move.kind for move in found} == {"add", "throw"}
    assert Throw(Tile.R4) not in found


def test_easy_may_break_up_high_tiles_that_hard_builds_an_opening_on():
    view = seen("R11 R12 R13 K10 Y10 B10 K12 Y12 B1 K4", opened=None)
    high = {Throw(Tile.K12), Throw(Tile.Y12)}
    assert high & set(moves(bot_for("easy"), view))
    assert HARD(view) not in high


def test_hard_keeps_the_wait_whose_tiles_are_not_gone():
    view = seen("R5 R6 R7 R8 R9 Y5 Y6 Y7 Y8 Y9 K11 K13 B10 B12", opened=None)
    for gone, dead in (Tile.K12, {Tile.K11, Tile.K13}), (Tile.B11, {Tile.B10, Tile.B12}):
        assert HARD(replace(view, piles=((), (), (gone, gone), ()))).tile in dead


def test_hard_sheds_its_highest_tile_on_its_last_turn():
    assert HARD(seen("K12 K13 Y2", "R1 R2 R3", stock=0)) == Throw(Tile.K13)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_pip_opens_with_pairs_where_the_others_wait_for_sets(level):
    view = seen(f"{FIVE_PAIRS} R11 R12 R13 K10 Y10 B10 K11 K13 Y8 Y9 K9 B8", opened=None)
    assert isinstance(bot_for(level, "pip")(view), Lay)
    assert isinstance(bot_for(level, "shelly")(view), Throw)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_shelly_throws_what_the_next_player_has_thrown_away(level):
    view = seen("K9 Y9 R1", "B1 B2 B3")
    view = replace(view, openings=(view.openings[0], None, view.openings[1], None))
    for tile in Tile.K9, Tile.Y9:
        warned = replace(view, rack=(Tile.K9, Tile.Y9), piles=((), (tile,), (), ()))
        found = moves(bot_for(level, "shelly"), warned)
        assert found.count(Throw(tile)) == len(found)


def test_tastes_do_not_show_at_hard():
    for view, _move in turns()[:30]:
        assert bot_for("hard", "pip")(view) == bot_for("hard", "shelly")(view) == HARD(view)
