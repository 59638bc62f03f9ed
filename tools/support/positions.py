"""Deals and positions for tests, built from racks written as text."""

from collections import Counter
from dataclasses import replace
from random import Random

from okey.engine import (
    Add,
    Deal,
    Draw,
    Finish,
    GiveBack,
    Lay,
    Opening,
    Placed,
    Refused,
    Rules,
    Show,
    Swap,
    Take,
    Throw,
    Tile,
    apply,
    new_game,
    okey_for,
    parse_tile,
    parse_tiles,
    shuffled_deal,
    start_hand,
)
from okey.engine.table_sets import meanings
from okey.engine.tiles import ALL_TILES, without
from okey.formats.notation import parse_placed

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


def table_with(rack, table="", *, opened="sets", offered=None, others=(), stock=12, **rules):
    """Seat 0's turn in the middle of a hand of 101, with indicator B6 and so okey B7.

    `table` is sets between bars, which seat 1 has opened with. `opened` is "sets", "pairs" or
    None, for seat 0. It has drawn, unless a tile is `offered`. `others` are the next racks.
    """
    rules = Rules(game="101", **rules)
    sets = []
    for text in filter(str.strip, table.split("|")):
        said = [parse_placed(name) for name in text.split()]
        found = meanings([placed.tile for placed in said], Tile.B7, 1, rules.run_12_13_1)
        faces = [p for p in said if p != Placed(p.tile, p.tile)]
        sets.append(next(m for m in found if all(p in m.tiles for p in faces)))
    racks = [parse_tiles(text) for text in (rack, *others)]
    pile = parse_tiles(offered or "")
    placed = [p.tile for laid in sets for p in laid.tiles]
    rest = list(without(ALL_TILES, Tile.B6, *pile, *placed, *(t for r in racks for t in r)))
    Random(0).shuffle(rest)
    rest.sort(key=lambda tile: tile is Tile.B7)
    racks += [tuple(rest.pop(0) for _ in range(15)) for _ in range(rules.players - len(racks))]
    openings = [None] * rules.players
    if sets:
        openings[1] = Opening(sets[0].kind == "pair", 5 if sets[0].kind == "pair" else 101, 1)
    if opened:
        openings[0] = Opening(opened == "pairs", 5 if opened == "pairs" else 101, 0)
    state = state_with(game="101", players=rules.players)
    hand = replace(
        state.hand,
        racks=tuple(racks),
        stock=tuple(rest[:stock]),
        piles=(*[()] * (rules.players - 1), pile),
        sets=tuple(sets),
        openings=tuple(openings),
        must_draw=bool(offered),
        turns_played=4,
    )
    return replace(state, rules=rules, hand=hand)


def move_from(text):
    """A move written as "draw", "throw K9", "lay R1 R2 R3 | K5 B7=K6 K7", "add 0 R4",
    or "swap 1 K6 then add 0 B7=R4".
    """
    text, _then, replay = text.partition(" then ")
    kind, *tiles = text.split()
    if kind == "lay":
        return Lay(tuple(tuple(map(parse_placed, s.split())) for s in text[3:].split("|")))
    if kind == "add":
        return Add(int(tiles[0]), parse_placed(tiles[1]))
    if kind == "swap":
        return Swap(int(tiles[0]), parse_tile(tiles[1]), move_from(replay) if replay else None)
    moves = {move.kind: move for move in (Draw, Take, Show, Throw, Finish, GiveBack)}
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
