import pickle
from dataclasses import replace

import pytest

from okey.bots.levels import LEVELS, TASTES, bot_for
from okey.engine import Draw, Drew, Finish, Show, Take, Threw, Throw, Tile, Took, queries
from okey.engine.tiles import without
from okey.solver import arrange, distance
from tools.support.hands.classic import OKEY_TO_SPARE, THREE_SETS, moves, offered, throwing, turns
from tools.support.positions import SETS

EVERY_BOT = [bot_for(level, taste) for level in LEVELS for taste in TASTES]
EASY, MEDIUM, HARD = map(bot_for, LEVELS)
TWO_LONELY = "R4 R5 R6 Y4 Y5 Y6 Y7 R9 Y9 B9 K9 K1 K2 B12 R13"


@pytest.mark.parametrize("bot", EVERY_BOT[:7])
def test_in_anyones_position_a_bot_moves_legally_keeps_its_okey_and_repeats_itself(bot):
    copy = pickle.loads(pickle.dumps(bot))
    for view, _move in turns()[::15]:
        assert queries.why_not(view, move := bot(view)) is None
        assert move != Throw(view.okey)
        assert copy(pickle.loads(pickle.dumps(view))) == move


def test_easy_slips_among_its_loose_tiles_and_never_breaks_up_its_sets():
    slips = 0
    for view, _move in turns()[:300]:
        if isinstance(move := EASY(view), Throw):
            loose = set(arrange(view.rack, view.okey).loose) - {view.okey}
            worse = distance(without(view.rack, move.tile), view.okey) > distance(
                view.rack, view.okey
            )
            assert move.tile in loose or not worse
            slips += worse
    assert slips


def test_easy_misses_a_useful_tile_more_often_than_medium_and_hard_never():
    view = offered("K5", "R1 R2 R3 Y4 Y5 Y6 K3 K4 B11 B12 R9 K13 Y10 B1")
    easy, medium, hard = (moves(bot, view).count(Draw()) for bot in (EASY, MEDIUM, HARD))
    assert 40 > easy > medium > hard == 0


@pytest.mark.parametrize("bot", EVERY_BOT[:7])
def test_nobody_overlooks_the_okey(bot):
    assert set(moves(bot, offered("B7", f"{THREE_SETS} K5 B12 Y1"))) == {Take()}


def test_easy_may_throw_a_drawn_tile_that_medium_would_keep():
    view = throwing(f"{THREE_SETS} B12 K3 R13 K4")
    view = replace(view, history=(*view.history, Drew(0, Tile.K4)))
    easy, medium = (moves(bot, view).count(Throw(Tile.K4)) for bot in (EASY, MEDIUM))
    assert easy > 20 > 6 > medium


def test_easy_forgets_to_show_in_some_hands_and_hard_in_none():
    view = throwing(f"{THREE_SETS} K3 K4 B12 B6")
    later = [replace(view, results=(None,) * hands) for hands in range(12)]
    assert {EASY(view).kind for view in later} == {"show", "throw"}
    assert {HARD(view) for view in later} == {Show()}


def test_hard_counts_the_piles_that_medium_has_forgotten():
    view = throwing(f"{THREE_SETS} K3 K4 B11 B13", gone="K2 K2 K5 K5 R11 R12 Y13")
    assert HARD(view).tile in (Tile.K3, Tile.K4)
    kept_dead = [move.tile in (Tile.B11, Tile.B13) for move in moves(MEDIUM, view)]
    assert sum(kept_dead) > 30


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_pip_takes_a_fifth_pair_where_the_others_stay_with_sets(level):
    view = offered("K12", "R1 R1 R2 R2 R3 R3 Y5 Y5 Y6 Y7 B9 B10 K7 K12")
    assert Take() in moves(bot_for(level, "pip"), view)
    for taste in "hops", "shelly":
        assert Take() not in moves(bot_for(level, taste), view)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_shelly_throws_what_the_next_player_has_thrown_away(level):
    view = throwing(TWO_LONELY)
    for tile in Tile.B12, Tile.R13:
        warned = replace(view, piles=((), (tile,), (), ()), history=(Threw(1, tile),))
        assert set(moves(bot_for(level, "shelly"), warned)) == {Throw(tile)}


def test_tastes_do_not_show_at_hard():
    for view, _move in turns()[:20]:
        assert bot_for("hard", "pip")(view) == bot_for("hard", "shelly")(view) == HARD(view)


def test_hard_takes_a_tile_that_only_widens_its_wait():
    view = offered("K4", f"{THREE_SETS} K3 K1 B12", gone="K2")
    assert distance((*view.rack, Tile.K4), view.okey) == distance(view.rack, view.okey)
    assert HARD(view) == Take()


def test_hard_does_not_feed_a_player_who_has_taken_the_tiles_neighbour():
    view = throwing(TWO_LONELY)
    for took, safe in (Tile.B11, Tile.R13), (Tile.R12, Tile.B12):
        assert HARD(replace(view, history=(*view.history, Took(1, took)))) == Throw(safe)


def test_hard_waits_for_an_okey_finish_early_in_a_hand_but_not_late():
    view = throwing(OKEY_TO_SPARE)
    assert HARD(view) == Throw(Tile.K1)
    assert HARD(replace(view, turns_played=44, stock=12)) == Finish(Tile.K1)
    assert HARD(replace(view, stock=0)) == Finish(Tile.K1)


def test_hard_does_not_wait_when_a_plain_finish_wins_the_game():
    assert HARD(replace(throwing(OKEY_TO_SPARE), scores=(9, 2, 9, 9))) == Finish(Tile.K1)


def test_hard_plays_on_when_its_finish_would_hand_a_rival_the_game():
    view = replace(throwing(f"{SETS} B1"), turns_played=24)
    assert HARD(view) == Finish(Tile.B1)
    assert HARD(replace(view, scores=(6, 2, 9, 9))) == Throw(Tile.B1)
