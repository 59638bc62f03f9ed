"""The café's penalties and limits. The indicator is B6, so the okey is B7."""

import pytest

from okey.engine import (
    CAFE,
    CAFE_PENALTIES,
    Penalty,
    Reason,
    Rules,
    Threw,
    Tile,
    apply,
    queries,
    view_for,
)
from okey.errors import BadInput
from okey.formats.notation import fields_of, parse_rules
from tools.support.positions import after, move_from, refusal, state_with, table_with

OPENING = "R13 Y13 K13 | R10 R11 R12 | K9 K10 K11"
BIG = "R10 R11 R12 R13 | Y10 Y11 Y12 Y13 | B10 B11 B12 B13 | K3 K4 K5"
FOUR_PAIRS = "R1 R1 | R4 R4 | Y2 Y2 | Y8 Y8"


def cafe(rack, table="", **changes):
    return table_with(rack.replace("|", ""), table, **CAFE_PENALTIES | changes)


def paid(state):
    return [(each.seat, each.points, each.why) for each in view_for(state, None).penalties]


@pytest.mark.parametrize(
    ("rack", "offered", "moves", "points"),
    [
        ("R13 Y13 R10 R11 R12 K9 K10 K11", "K13", [f"lay {OPENING}"], 130),
        ("R13 Y13 K13 R10 R11 R12 K9 K10", "B7", [f"lay {OPENING[:-3]} B7=K11"], 110),
        (f"{OPENING} B8 B9", "F", [f"lay {OPENING} | F B8 B9"], 70),
        (f"{FOUR_PAIRS} K9", "K9", [f"lay {FOUR_PAIRS} | K9 K9"], 180),
        (OPENING, "Y4", [f"lay {OPENING}", "add 0 Y4"], 40),
        (OPENING, "Y2", [f"lay {OPENING}", "swap 0 Y2"], 20),
        (f"{OPENING} B1 K1", "R1", [f"lay {OPENING}", "lay R1 B1 K1"], 10),
    ],
)
def test_the_thrower_pays_when_a_taken_tile_goes_down_on_the_opening_turn(
    rack, offered, moves, points
):
    state = cafe(f"{rack} K6 B3", "Y1 B7=Y2 Y3", opened=None, offered=offered)
    before = after(state, "take", *moves[:-1])
    assert paid(before) == []
    assert paid(after(before, moves[-1]))[0] == (3, points, "feed")
    assert after(before, moves[-1]).scores[3] == points


def test_a_tile_given_back_or_taken_by_an_open_player_costs_its_thrower_nothing():
    state = cafe(f"{OPENING} K6 B3", opened=None, offered="Y4")
    assert after(state, "take", f"lay {OPENING}", "give_back").scores == (0, 0, 0, 0)
    state = cafe("K6 B3", "Y1 Y2 Y3", offered="Y4")
    assert after(state, "take", "add 0 Y4").scores == (0, 0, 0, 0)


def test_a_player_who_holds_a_taken_tile_is_told_to_use_it_and_not_to_throw():
    state = after(cafe("K6 B3", offered="Y4"), "take")
    assert {refusal(state, "draw"), refusal(state, "take")} == {Reason.USE_THE_TAKEN_TILE}


@pytest.mark.parametrize(
    ("table", "tile", "changes", "why"),
    [
        ("Y1 B7=Y2 Y3", "Y2", {}, "swaps"),
        ("K4 B7=K4", "K4", {}, "swaps"),
        ("R5 Y5 K5 B7=B5", "B5", {}, "swaps"),
        ("Y1 B7=Y2 Y3 | R2 B2 K2", "Y2", {}, "fits"),
        ("Y1 Y2 Y3", "B7", {}, "okey"),
        ("Y1 B7=Y2 Y3", "Y2", {"swap_throw_penalty": False}, None),
        ("Y1 B7=Y2 Y3", "Y2", {"okey_swap": "off"}, None),
    ],
)
def test_a_throw_costs_101_once_and_says_why(table, tile, changes, why):
    state = cafe(f"{tile} K9", table, opened=None, **changes)
    assert queries.why_costly(view_for(state, 0), Tile[tile]) == why
    thrown, (event,) = apply(state, 0, move_from(f"throw {tile}"))
    assert (event, event.why) == (Threw(0, Tile[tile], 101 if why else 0), why)
    assert thrown.scores[0] == event.penalty


def test_a_group_gives_up_its_okey_only_when_it_is_full():
    state = cafe("K5 B5 K9", "R5 Y5 B7=K5")
    assert refusal(state, "swap 0 K5") is Reason.GROUP_NOT_FULL
    assert "swap" not in view_for(state, 0).can
    assert Tile.B7 in after(state, "add 0 K5", "swap 0 B5").hand.racks[0]


def test_a_lost_okey_is_paid_for_by_whoever_put_it_there():
    state = cafe("B7 Y3 K9 K1", "Y5 Y6 Y7", others=("Y2 Y4 K2 K3",))
    state = after(state, "add 0 B7=Y4", "add 0 Y3", "throw K9", "draw", "add 0 Y2")
    state, events = apply(state, 1, move_from("swap 0 Y4"))
    assert events[-1] == Penalty(0, 101, "lost_okey", 1, Tile.Y4)
    assert state.scores == (101, 0, 0, 0)


def test_an_okey_won_back_by_its_own_side_costs_nothing():
    alone = after(cafe("B7 Y4 K9 K1", "Y5 Y6 Y7"), "add 0 B7=Y4", "swap 0 Y4")
    assert paid(alone) == []
    first, third = OPENING.replace("K10", "B7"), "B11 B12 B13 | Y10 Y11 Y12 | R8 Y8 K8 B8"
    racks = f"{first} K1".replace("|", ""), "K2", f"{third} K10".replace("|", "")
    for teams, expected in ((True, []), (False, [(0, 101, "lost_okey")])):
        state = state_with(*racks, game="101", teams=teams, **CAFE_PENALTIES)
        state = after(state, f"lay {first}", "throw K1", "draw", "throw K2", "draw")
        assert paid(after(state, f"lay {third}", "swap 2 K10")) == expected


def test_each_end_of_a_run_takes_two_tiles_a_turn():
    state = cafe("Y2 Y3 Y4 Y8 Y9 Y10 K1 K9", "Y5 Y6 Y7", others=("K2 K3",), players=2)
    state = after(state, "add 0 Y4", "add 0 Y8", "add 0 Y3", "add 0 Y9")
    view = view_for(state, 0)
    assert refusal(state, "add 0 Y2") is refusal(state, "add 0 Y10") is Reason.ADD_LIMIT
    assert ("add" in view.can, queries.throw_penalty(view, Tile.Y2)) == (False, 101)
    assert queries.why_not(view, move_from("add 0 Y2")) is Reason.ADD_LIMIT
    assert refusal(after(state, "throw K1", "draw", "throw K2", "draw"), "add 0 Y2") is None


@pytest.mark.parametrize(
    ("sets", "mark", "bonus"),
    [
        (BIG, 150, True),
        (BIG, 152, False),
        (BIG, None, False),
        (f"{FOUR_PAIRS} | K9 K9 | K1 K1", 150, False),
        (f"{FOUR_PAIRS} | K9 K9 | K1 K1 | B2 B2", 152, True),
        (f"{FOUR_PAIRS} | K9 K9 | K1 K1 | B2 B2", None, False),
    ],
)
def test_a_big_opening_scores_at_once(sets, mark, bonus):
    state = after(cafe(f"{sets} K13", opened=None, big_opening=mark), f"lay {sets}")
    assert state.scores[0] == (-101 if bonus else 0)


def test_only_the_opening_move_counts_towards_a_big_opening():
    first, rest = BIG.rsplit("|", 1)
    assert paid(after(cafe(f"{BIG} K13", opened=None), f"lay {first}", f"lay {rest}")) == []


@pytest.mark.parametrize(
    ("table", "rule", "multiplier"),
    [("", "first", 2), ("Y1 Y2 Y3", "first", 1), ("Y1 Y2 Y3", "always", 2)],
)
def test_a_one_turn_finish_doubles_as_agreed_and_the_bonus_never_does(table, rule, multiplier):
    state = cafe(f"{BIG} K13", table, opened=None, one_turn_double=rule)
    result = after(state, f"lay {BIG}", "throw K13").hand.result
    assert (result.multiplier, result.in_one_turn) == (multiplier, multiplier == 2)
    assert result.scores[0] == result.charges[0].total == -101 * multiplier - 101


def test_a_partner_need_not_be_beaten_but_an_opponent_must():
    rules = {"game": "101", "teams": True, "rising_opening": True}
    for over, needs in ((True, [151, 151, 151]), (False, [151, 101, 151])):
        state = state_with(BIG.replace("|", ""), **rules, rising_over_partner=over)
        state = after(state, f"lay {BIG}")
        assert [view_for(state, seat).points_to_open for seat in (1, 2, 3)] == needs


def test_a_newer_rule_is_written_only_where_it_is_changed():
    released = set(fields_of(Rules(game="101", **CAFE)))
    assert released == {"game", "players", "teams", "hands", *CAFE}
    rules = Rules(game="101", **CAFE_PENALTIES)
    assert set(fields_of(rules)) - released == set(CAFE_PENALTIES) - set(CAFE)
    assert parse_rules(fields_of(rules)) == rules


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        *(("add_limit", value) for value in (0, -1, 12, "two", True, 2.5)),
        *(("big_opening", value) for value in (100, 1000)),
        ("group_swap", "some"),
        ("one_turn_double", False),
        ("feed_penalty", "often"),
    ],
)
def test_a_rule_with_an_impossible_value_is_refused_by_name(rule, value):
    with pytest.raises(BadInput, match=rule):
        parse_rules({"game": "101", rule: value})
