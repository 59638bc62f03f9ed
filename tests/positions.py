"""Deals and positions for tests, built from racks written as text."""

from collections import Counter
from random import Random

from okey.engine import (
    Deal,
    Draw,
    Finish,
    Refused,
    Rules,
    Show,
    Take,
    Throw,
    apply,
    new_game,
    okey_for,
    parse_tile,
    parse_tiles,
    shuffled_deal,
    start_hand,
)
from okey.engine.tiles import ALL_TILES

# Fourteen tiles that finish. With the usual indicator, B6, the okey is B7 and none is in them.
SETS = "R1 R2 R3 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9"
PAIRS = "R1 R1 R4 R4 Y2 Y2 Y8 Y8 B11 B11 K5 K5 K13 K13"


def deal_with(*racks_text, indicator="B6", stock="", starter=0, players=4, game="classic"):
    """A whole deal whose racks, from seat 0, and stock begin with these tiles.

    The rest is filled in the same way every time. Okeys and the indicator's twin that were not
    asked for lie at the bottom of the stock.
    """
    turned_up = parse_tile(indicator)
    racks = [list(parse_tiles(text)) for text in racks_text]
    racks += [[] for _ in range(players - len(racks))]
    top = parse_tiles(stock)
    spare = Counter(ALL_TILES)
    spare.subtract([turned_up, *top, *(tile for rack in racks for tile in rack)])
    assert min(spare.values()) >= 0, f"too many copies of {list(-spare)}"
    rest = list(spare.elements())
    Random(0).shuffle(rest)
    special = (turned_up, okey_for(turned_up))
    rest.sort(key=lambda tile: tile in special)
    for seat, rack in enumerate(racks):
        while len(rack) < Rules(game=game).rack_size + (seat == starter):
            rack.append(rest.pop(0))
    return Deal(starter, turned_up, tuple(map(tuple, racks)), (*top, *rest))


def state_with(*racks_text, indicator="B6", stock="", starter=0, **rules):
    """A new game just after such a deal. Further keywords are its rules."""
    game = new_game(Rules(**rules))
    deal = deal_with(
        *racks_text,
        indicator=indicator,
        stock=stock,
        starter=starter,
        players=game.rules.players,
        game=game.rules.game,
    )
    return start_hand(game, deal)[0]


def move_from(text):
    """A move written as "draw" or "throw K9"."""
    kind, *tiles = text.split()
    moves = {move.kind: move for move in (Draw, Take, Show, Throw, Finish)}
    return moves[kind](*map(parse_tile, tiles))


def after(state, *moves_text):
    """The state after these moves, each made by the seat whose turn it is."""
    for text in moves_text:
        state, _ = apply(state, state.hand.turn, move_from(text))
    return state


def after_turns(state, turns, fetch="draw"):
    """The state after turns in which each player throws the tile that came last."""
    for _ in range(turns):
        if state.hand.must_draw:
            state = after(state, fetch)
        state = after(state, f"throw {state.hand.racks[state.hand.turn][-1]}")
    return state


def refusal(state, move_text, seat=None):
    """The reason for which the move is refused, or None if it is legal."""
    try:
        apply(state, state.hand.turn if seat is None else seat, move_from(move_text))
    except Refused as refused:
        return refused.reason
    return None


def random_play(rules, seed, steps):
    """Random legal play from a new game: each (state, seat, deal or move, events) in turn."""
    random = Random(seed)
    state = new_game(rules)
    for _ in range(steps):
        if state.over:
            return
        if not state.in_play:
            seat = random.randrange(rules.players) if state.hand is None else state.next_starter
            action = shuffled_deal(rules, seat, random)
            state, events = start_hand(state, action)
        else:
            seat = state.hand.turn
            action = _random_move(state, random)
            state, events = apply(state, seat, action)
        yield state, seat, action, events


def _random_move(state, random):
    rack = state.hand.racks[state.hand.turn]
    tries = ["draw", "take", "show", f"throw {random.choice(rack)}", f"finish {rack[-1]}"]
    random.shuffle(tries)
    legal = next((text for text in tries if refusal(state, text) is None), None)
    assert legal, "the player has no legal move"
    return move_from(legal)
