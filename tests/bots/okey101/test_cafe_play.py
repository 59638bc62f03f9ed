"""What the bots make of the next player, the table's okeys, a partner and the match score."""

from dataclasses import replace
from random import Random

import pytest

from okey.bots.levels import LEVELS, bot_for
from okey.bots.okey101.evaluation import chosen_plan, held_back, weigh_throws
from okey.bots.okey101.stakes import stakes_for
from okey.bots.okey101.styles import HARD, LONER, MEDIUM, TEACHER
from okey.bots.okey101.turn import decide
from okey.bots.okey101.yardsticks import eager
from okey.engine import (
    CAFE,
    CAFE_PENALTIES,
    Finish,
    Lay,
    Opening,
    Take,
    Throw,
    Tile,
    apply,
    new_game,
    queries,
    shuffled_deal,
    start_hand,
    view_for,
)
from okey.engine.table_sets import tiles_of
from tools.soak import some_rules
from tools.support.hands.okey101 import seen

OPEN = Opening(pairs=False, value=101, turn=1)
SETS_OF_141 = "R11 R12 R13 K10 Y10 B10 K12 Y12 B12 Y7 Y8 Y9 K4 K5 K6"


def cafe(*position, **more):
    return seen(*position, **CAFE_PENALTIES | more)


def opened(view, *seats):
    """The same position with just these other seats open."""
    others = (OPEN if seat in seats else None for seat in (1, 2, 3))
    return replace(view, openings=(view.openings[0], *others))


def played_out(view, style):
    """The view before the throw, and the throw."""
    while not isinstance(move := decide(view, style), Throw | Finish):
        view = queries.after(view, move)
    return view, move


def parts(view, style=HARD):
    return {throw.tile: throw for throw in weigh_throws(view, style)}


def test_every_bot_can_take_over_any_turn_under_any_rules():
    bots = [eager, *(bot_for(level, taste) for level in LEVELS for taste in (None, "pip"))]
    random, kinds = Random(0), set()
    for rules in (rules for rules in some_rules(16, 5) if rules.game == "101"):
        state, _events = start_hand(new_game(rules), shuffled_deal(rules, 0, random))
        while state.in_play:
            view = view_for(state, state.hand.turn)
            rash = Take.kind in view.can and random.random() < 0.2
            move = Take() if rash else random.choice(bots)(view)
            state, _events = apply(state, view.turn, move)
            kinds.add(move.kind)
    assert kinds >= {"take", "give_back", "lay", "add", "swap", "finish"}


@pytest.mark.parametrize("style", [HARD, MEDIUM], ids=["hard", "medium"])
def test_a_low_tile_is_thrown_to_a_closed_player_only_where_feeding_is_fined(style):
    style, position = replace(style, frets=0.0), ("K13 Y2 R1", "B1 B2 B3")
    fined = opened(cafe(*position), 2)
    assert decide(fined, style).tile in (Tile.Y2, Tile.R1)
    assert decide(opened(cafe(*position), 1), style) == Throw(Tile.K13)
    assert decide(replace(fined, stock=0), style) == Throw(Tile.K13)
    assert parts(fined, style)[Tile.K13].feed < parts(opened(seen(*position), 2))[Tile.K13].feed


def test_hard_reads_a_tile_as_safer_if_the_next_player_threw_it_or_its_mates_are_gone():
    view = opened(cafe("K13 Y13 R1", "B1 B2 B3"), 2)
    thrown = parts(replace(view, piles=((), (Tile.K13,), (), ())))
    assert thrown[Tile.K13].feed_chance < thrown[Tile.Y13].feed_chance / 2
    gone = parts(replace(view, piles=((), (), (Tile.Y12, Tile.Y12), ())))
    assert gone[Tile.Y13].feed_chance < gone[Tile.K13].feed_chance


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("rules", [{}, CAFE], ids=["standard", "cafe"])
def test_a_table_okeys_own_tile_is_not_thrown(level, rules):
    view = seen("K12 R1 R2 Y5 Y6", "K11 B7=K12 K13", opened=None, **rules)
    for turn in range(4, 24):
        assert bot_for(level)(replace(view, turns_played=turn)) != Throw(Tile.K12)
    assert [tile for tile, throw in parts(view).items() if throw.okey] == [Tile.K12]


def test_giving_away_a_partners_okey_counts_against_the_partner():
    rules = {"lost_okey_penalty": True, "teams": True}
    view = opened(seen("K12 R1 Y5", "K11 B7=K12 K13", opened=None, **rules), 1, 2)
    view = replace(view, sets=(replace(view.sets[0], owner=2),))
    assert parts(view)[Tile.K12].partner < -90
    assert parts(view, LONER)[Tile.K12].partner == 0


def test_hard_keeps_an_okey_off_the_table_until_its_last_turn():
    position = "B7 K11 K12 Y1 R5 Y9", "B1 B2 B3"
    early = cafe(*position)
    assert Tile.B7 in played_out(early, HARD)[0].rack
    assert held_back(early, HARD) == "okey"
    assert Tile.B7 in tiles_of(played_out(early, MEDIUM)[0].sets)
    assert Tile.B7 in tiles_of(played_out(cafe(*position, stock=0), HARD)[0].sets)


@pytest.mark.parametrize("gone", [Tile.R4, Tile.R8])
def test_hard_puts_an_okey_where_nobody_can_hold_its_tile(gone):
    view = replace(cafe("B7 K1 Y11 K9", "R5 R6 R7", stock=2), piles=((), (gone, gone), (), ()))
    [laid] = played_out(view, HARD)[0].sets
    assert [placed.face for placed in laid.tiles if placed.tile is Tile.B7] == [gone]


def test_hard_waits_a_turn_for_a_big_opening_unless_a_rival_is_about_to_finish():
    view = cafe(f"{SETS_OF_141} R2 R3 B4 B5 K1 Y1 R8", "B1 B2 B3", opened=None, feed_penalty=False)
    assert held_back(view, HARD) == "big_opening"
    assert decide(view, HARD).tile.name not in SETS_OF_141.split()
    assert {throw.tile for throw in weigh_throws(view, HARD)} == set(view.rack)
    assert isinstance(decide(view, TEACHER), Lay)
    assert isinstance(decide(replace(view, rack_sizes=(22, 1, 15, 15)), HARD), Lay)
    assert isinstance(decide(replace(view, stock=3), HARD), Lay)


def test_a_partner_who_is_about_to_finish_is_no_threat():
    view = cafe(f"{SETS_OF_141} R2 R3 B4 B5 K1 Y1 R8", "B1 B2 B3", opened=None, teams=True)
    view = replace(opened(view, 2), rack_sizes=(22, 21, 3, 21))
    assert isinstance(decide(view, HARD), Throw)
    assert isinstance(decide(view, LONER), Lay)


@pytest.mark.parametrize("style", [HARD, MEDIUM], ids=["hard", "medium"])
def test_a_rising_opening_is_kept_low_for_a_partner_and_the_rest_is_laid_after_it(style):
    def opening(*seats, **rules):
        rules = {"rising_opening": True, "teams": True} | rules
        view = opened(seen(f"{SETS_OF_141} R2 B4 K1", opened=None, **rules), *seats)
        after, _throw = played_out(view, style)
        assert len(after.rack) == 3 or held_back(after, style) == "no_hurry"
        return after.openings[0].value

    assert opening(1, 3) == 102
    assert opening(2) == opening(1, 3, teams=False) == 141
    assert opening(1, 3, rising_over_partner=False) == 141


def test_a_finish_is_worth_more_when_it_saves_a_closed_partner():
    view = cafe("K11 K12 Y2", "B1 B2 B3", teams=True)
    closed, open_ = (parts(opened(view, *seats))[Tile.Y2] for seats in ((1,), (1, 2)))
    assert closed.partner > 2 * open_.partner > 0
    assert parts(opened(view, 1), LONER)[Tile.Y2].partner == 0


def test_in_the_last_hand_hard_plays_for_an_okey_finish_only_if_a_plain_one_would_lose():
    view = cafe("B7 K9 K10 Y2", "R4 R5 R6 | Y5 Y6 Y7 | B2 B3 B4 | K3 K4 K5", hands=1)
    view = replace(opened(view, 1, 2, 3), rack_sizes=(4, 9, 9, 9), rack=(Tile.B7, Tile.Y13))
    assert not chosen_plan(replace(view, scores=(0, 50, 50, 50)), HARD).left
    behind = replace(view, scores=(260, 0, 0, 0))
    assert held_back(behind, HARD) == "okey_finish"
    assert played_out(behind, HARD)[1] == Throw(Tile.Y13)
    assert not chosen_plan(behind, TEACHER).left


def test_a_leader_fears_a_loss_that_a_trailer_risks_and_the_closest_rival_counts_most():
    view = cafe("K13 Y2 R1", hands=1)
    ahead, behind = (replace(view, scores=(own, 200, 200, 400)) for own in (0, 400))
    leading, trailing = stakes_for(ahead, HARD), stakes_for(behind, HARD)
    assert leading.loss(101) > 101 > trailing.loss(101)
    assert leading.gain(101) < 101 < trailing.gain(101)
    assert trailing.weights[1] == trailing.weights[2] > trailing.weights[3] > 0
    assert parts(ahead)[Tile.K13].feed < parts(behind)[Tile.K13].feed
    assert stakes_for(ahead, MEDIUM).loss(101) == 101
