"""What must hold at every step of random legal play, under any rules."""

from dataclasses import replace
from itertools import chain
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from okey.engine import Drew, Rules, Tile, masked, view_for
from okey.engine.tiles import ALL_TILES
from tools.support.positions import after, random_play, refusal, state_with

RULES = st.sampled_from([(2, False), (3, False), (4, False), (4, True)]).flatmap(
    lambda table: st.builds(
        Rules,
        players=st.just(table[0]),
        teams=st.just(table[1]),
        points=st.sampled_from([1, 2, 20]),
        hands=st.sampled_from([None, 1, 3]),
        pairs_double=st.booleans(),
        show_indicator=st.booleans(),
    )
)


def over_random_games(examples, steps):
    games = st.builds(random_play, RULES, st.integers(0, 10**6), st.just(steps))
    quick = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
    return lambda test: quick(given(game=games)(test))


@over_random_games(20, steps=400)
def test_all_106_tiles_are_always_somewhere(game):
    for state, *_ in game:
        hand = state.hand
        middle = [hand.result.tile] if hand.result and hand.result.tile else []
        tiles = chain(*hand.racks, *hand.piles, hand.stock, [hand.indicator], middle)
        assert sorted(tiles) == sorted(ALL_TILES)


@over_random_games(6, steps=200)
def test_can_lists_just_the_moves_that_are_accepted_and_never_runs_dry(game):
    for state, *_ in game:
        turn = state.hand.turn
        rack = state.hand.racks[turn]
        tries = ["draw", "take", "show", f"throw {rack[0]}", *(f"finish {tile}" for tile in rack)]
        accepted = {text.split()[0] for text in tries if refusal(state, text) is None}
        assert bool(accepted - {"show"}) == state.in_play
        for seat in range(state.rules.players):
            assert set(view_for(state, seat).can) == (accepted if seat == turn else set())


@over_random_games(10, steps=200)
def test_a_view_is_the_same_however_the_hidden_tiles_lie(game):
    random = Random(0)
    for state, *_ in game:
        seat = random.choice([None, *range(state.rules.players)])
        assert view_for(reshuffled(state, seat, random), seat) == view_for(state, seat)


def reshuffled(state, seat, random):
    hand = state.hand
    hidden = [*hand.stock, *chain(*(rack for at, rack in enumerate(hand.racks) if at != seat))]
    random.shuffle(hidden)
    racks = tuple(
        rack if at == seat else tuple(hidden.pop() for _ in rack)
        for at, rack in enumerate(hand.racks)
    )
    return replace(state, hand=replace(hand, racks=racks, stock=tuple(hidden)))


@over_random_games(10, steps=100)
def test_a_drawn_tile_is_told_only_to_the_seat_that_drew_it(game):
    for state, mover, _, events in game:
        for event in events:
            secret = Drew(mover, None) if isinstance(event, Drew) else event
            for seat in [None, *range(state.rules.players)]:
                assert masked(event, seat) == (event if seat == mover else secret)
        assert not any(isinstance(event, Drew) and event.tile for event in state.hand.history)


def test_a_view_counts_as_unseen_just_the_stock_and_the_other_racks():
    state = after(state_with("K2"), "throw K2", "draw")
    hidden = chain(state.hand.stock, *state.hand.racks[1:])
    assert sorted(view_for(state, 0).unseen().elements()) == sorted(hidden)


def test_the_thrown_tile_is_offered_to_the_next_seat_alone():
    state = after(state_with("K2"), "throw K2")
    assert [view_for(state, seat).offered for seat in range(4)] == [None, Tile.K2, None, None]
