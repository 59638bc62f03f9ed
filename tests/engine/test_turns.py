import pytest

from okey.engine import (
    Draw,
    Drew,
    Reason,
    Refused,
    Rules,
    Take,
    Tile,
    Took,
    apply,
    new_game,
    parse_tiles,
    start_hand,
    view_for,
)
from okey.words import refusal as refusal_in_words
from tools.support.positions import SETS, after, after_turns, deal_with, refusal, state_with


def test_the_starter_throws_without_drawing():
    state = state_with("K2")
    assert refusal(state, "draw") is refusal(state, "take") is Reason.STARTER_THROWS
    assert after(state, "throw K2").hand.piles == ((Tile.K2,), (), (), ())


@pytest.mark.parametrize(("players", "order"), [(2, [1, 0, 1, 0, 1]), (4, [1, 2, 3, 0, 1])])
def test_play_goes_to_the_right(players, order):
    state = state_with(starter=1, players=players)
    assert [after_turns(state, turns).hand.turn for turns in range(5)] == order


@pytest.mark.parametrize("move", ["draw", "take", "show", "throw R1", "finish R1"])
def test_nobody_moves_out_of_turn(move):
    state = after_turns(state_with("", "", "B6 R1"), 1)
    assert refusal(state, move, seat=2) is Reason.NOT_YOUR_TURN


def test_a_draw_brings_the_top_of_the_stock():
    state, events = apply(after_turns(state_with(stock="Y3 K8"), 1), 1, Draw())
    assert events == (Drew(1, Tile.Y3),)
    assert (state.hand.racks[1][-1], state.hand.stock[0]) == (Tile.Y3, Tile.K8)


def test_a_take_brings_the_last_throw_of_the_previous_player_and_no_other():
    state = state_with("R1 R5", "R2", "R3", "R4")
    state = after(state, "throw R1", "draw", "throw R2", "draw", "throw R3", "draw", "throw R4")
    state, events = apply(after(state, "draw", "throw R5"), 1, Take())
    assert events == (Took(1, Tile.R5),)
    assert state.hand.piles == tuple((tile,) for tile in parse_tiles("R1 R2 R3 R4"))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_seat_zero_takes_from_the_last_seat(players):
    state = after_turns(state_with(players=players), players)
    assert after(state, "take").hand.racks[0][-1] is state.hand.piles[-1][-1]


def test_a_turn_begins_with_a_tile():
    state = after_turns(state_with("", SETS), 1)
    assert refusal(state, "throw R1") is refusal(state, "finish R1") is Reason.DRAW_FIRST


@pytest.mark.parametrize("first", ["draw", "take"])
@pytest.mark.parametrize("second", ["draw", "take"])
def test_a_turn_brings_only_one_tile(first, second):
    assert refusal(after(after_turns(state_with(), 1), first), second) is Reason.ALREADY_DREW


def test_only_a_tile_on_the_rack_can_leave_it():
    state = state_with(f"{SETS} B2")
    assert refusal(state, "throw K1") is refusal(state, "finish K1") is Reason.NOT_IN_RACK


def test_a_throw_takes_just_one_of_two_twins():
    assert after(state_with("K2 K2"), "throw K2").hand.racks[0].count(Tile.K2) == 1


@pytest.mark.parametrize(("players", "stock"), [(2, 76), (3, 62), (4, 48)])
def test_the_turn_that_draws_the_last_tile_ends_the_hand_at_no_cost(players, stock):
    state = after(after_turns(state_with(players=players), stock), "draw")
    assert (state.hand.stock, state.in_play) == ((), True)
    state = after_turns(state, 1)
    assert state.hand.result.finisher is None
    assert (state.scores, state.over) == ((20,) * players, False)


def test_the_last_tile_of_the_stock_can_still_finish():
    state = after(after_turns(state_with(f"{SETS} B2"), 48), "draw")
    assert after(state, f"finish {state.hand.racks[0][-1]}").hand.result.finisher == 0


def test_forty_turns_with_no_draw_end_the_hand():
    state = after_turns(state_with(), 39, fetch="take")
    assert state.in_play
    state = after_turns(state, 1, fetch="take")
    assert (state.hand.result.finisher, state.scores) == (None, (20, 20, 20, 20))


def test_a_draw_starts_the_count_of_forty_again():
    state = after_turns(after_turns(state_with(), 39, fetch="take"), 1)
    assert after_turns(state, 39, fetch="take").in_play
    assert not after_turns(state, 40, fetch="take").in_play


def test_there_is_no_move_before_the_deal_or_between_hands():
    with pytest.raises(Refused, match=Reason.NO_HAND):
        apply(new_game(Rules()), 0, Draw())
    ended = after(state_with(f"{SETS} B2"), "finish B2")
    assert refusal(ended, "draw") is Reason.NO_HAND
    assert view_for(ended, 0).can == ()


def test_there_is_no_deal_in_the_middle_of_a_hand():
    with pytest.raises(Refused, match=Reason.HAND_IN_PLAY):
        start_hand(state_with(), deal_with(starter=1))


def test_the_start_moves_one_seat_whoever_finished():
    ended = after(after_turns(state_with("", SETS, starter=3, stock="K1 B2"), 2), "draw")
    ended = after(ended, "finish B2")
    assert start_hand(ended, deal_with(starter=0))[0].hand.turn == 0
    for seat in (1, 2, 3):
        with pytest.raises(Refused, match=Reason.WRONG_STARTER):
            start_hand(ended, deal_with(starter=seat))


def test_each_reason_for_a_refusal_has_its_own_words():
    assert len({refusal_in_words(reason) for reason in Reason}) == len(Reason)
