"""Play seeded hands, checking after every move that all 106 tiles are still there.

Classic bots play them, or with --random, any legal moves under every combination of the rules.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, cycle
from pathlib import Path
from random import Random

from okey.bots import steady
from okey.engine import (
    Draw,
    Finish,
    GiveBack,
    Lay,
    Move,
    Rules,
    Show,
    State,
    Take,
    Throw,
    View,
    apply,
    new_game,
    queries,
    shuffled_deal,
    start_hand,
    view_for,
)
from okey.engine.classic.finishing import finishing_tiles
from okey.engine.okey101.penalties import penalties_in
from okey.engine.search.highest import highest_sets
from okey.engine.search.shapes import pair_shapes, set_shapes
from okey.engine.state import Hand
from okey.engine.table_sets import tiles_of
from okey.engine.tiles import ALL_TILES
from okey.engine.variants import VARIANTS, Game
from okey.play.score_lines import lines
from okey.solver.turns import plan_for

# Run as a script, it would not find the other tools.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.support.rule_mixes import TABLES, combination, combinations

_BOX = sorted(ALL_TILES)


def some_rules(count: int, seed: int) -> list[Rules]:
    """One in eight is classic. None comes twice until all of its game's have come."""
    random = Random(seed)
    orders = {g: cycle(random.sample(range(combinations(g)), combinations(g))) for g in VARIANTS}
    games: list[Game] = ["101" if number % 8 else "classic" for number in range(count)]
    return [combination(game, next(orders[game])) for game in games]


@dataclass
class Tally:
    hands: int = 0
    finishes: int = 0
    turns: int = 0


def bot_hand(rules: Rules, random: Random) -> Iterator[State]:
    """Every state of one hand between steady bots. A refused move raises Refused."""
    deal = shuffled_deal(rules, random.randrange(rules.players), random)
    state, _events = start_hand(new_game(rules), deal)
    yield state
    while state.in_play:
        assert state.hand is not None
        seat = state.hand.turn
        state, _events = apply(state, seat, steady(view_for(state, seat)))
        yield state


def check_tiles(hand: Hand) -> None:
    middle = [hand.indicator]
    if hand.result is not None and hand.result.tile is not None:
        middle.append(hand.result.tile)
    if sorted(chain(middle, hand.stock, *hand.racks, *hand.piles, tiles_of(hand.sets))) != _BOX:
        raise AssertionError(f"the tiles are not the 106 of the box: {hand}")


def check_scores(state: State) -> None:
    sheet = lines(view_for(state, None))
    sums = tuple(sum(line.points[seat] for line in sheet) for seat in range(state.rules.players))
    listed = [line for line in sheet if line.kind == "in_play"]
    assert state.hand is not None
    unexplained = state.rules.variant.lays_sets and len(listed) != len(
        penalties_in(state.hand.history)
    )
    if sums != state.scores or unexplained:
        raise AssertionError(f"the score sheet does not explain the scores: {state}")


def soak(hands: int, seed: int) -> dict[str, Tally]:
    """Play the hands at each kind of table in turn."""
    tallies = {name: Tally() for name in TABLES}
    for number in range(hands):
        name = list(TABLES)[number % len(TABLES)]
        for state in bot_hand(TABLES[name], Random(f"{seed}/{number}")):
            assert state.hand is not None
            check_tiles(state.hand)
        assert state.hand is not None
        tallies[name].hands += 1
        tallies[name].finishes += state.results[-1].finisher is not None
        tallies[name].turns += state.hand.turns_played
    return tallies


def moves_of(view: View, kind: str) -> list[Move]:
    """Moves of one kind to try. If that kind is legal now, one of them is."""
    rack, okey, rules = tuple(sorted(view.rack)), view.okey, view.rules
    match kind:
        case "throw":
            return [Throw(tile) for tile in rack]
        case "finish":
            return [
                Finish(t) for t in (rack if rules.game == "101" else finishing_tiles(rack, okey))
            ]
        case "add":
            return [add for tile in sorted(set(rack)) for add in queries.additions(view, tile)]
        case "swap":
            return [swap for tile in sorted(set(rack)) for swap in queries.swaps(view, tile)]
        case "lay" if view.openings[view.turn]:
            shapes = chain(set_shapes(rack, okey, rules.run_12_13_1), pair_shapes(rack, okey))
            return [Lay((shape.placed(okey),)) for shape in shapes]
        case "lay":
            turn = queries.turn_of(view)
            highest = highest_sets(rack, okey, rules.run_12_13_1, view.taken)
            plans = plan_for(turn), plan_for(replace(turn, taken=None), pairs=True)
            lays = [plan.moves[0] for plan in plans if plan]
            return [Lay(tuple(shape.placed(okey) for shape in highest)), *lays]
    return [move() for move in (Draw, Take, Show, GiveBack) if move.kind == kind]


def random_hand(rules: Rules, random: Random) -> Iterator[tuple[Move, State]]:
    """Each move of one hand, of a kind picked at random from `can`, with the state after it."""
    deal = shuffled_deal(rules, random.randrange(rules.players), random)
    state, _events = start_hand(new_game(rules), deal)
    while state.in_play:
        assert state.hand is not None
        view = view_for(state, state.hand.turn)
        if not view.can:
            raise AssertionError(f"there is no legal move: {view}")
        tries = moves_of(view, kind := random.choice(view.can))
        random.shuffle(tries)
        move = next((move for move in tries if queries.why_not(view, move) is None), None)
        if move is None:
            raise AssertionError(f"{kind} is offered, but no such move is legal: {view}")
        state, _events = apply(state, view.turn, move)
        yield move, state


def random_soak(hands: int, seed: int) -> Counter[str]:
    """Play each hand under other rules, and count moves and penalties."""
    moves: Counter[str] = Counter()
    for number, rules in enumerate(some_rules(hands, seed)):
        # One hand in three gives a seat a head start, which steers no random move.
        rules = rules.with_head_start(number % rules.players, number % 50 * (number % 3 == 0))
        for move, state in random_hand(rules, Random(f"{seed}/{number}")):
            assert state.hand is not None
            check_tiles(state.hand)
            check_scores(state)
            moves[move.kind] += 1
        moves.update(f"{each.why} penalty" for each in view_for(state, None).penalties)
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--random", action="store_true", help="play random legal moves")
    args = parser.parse_args()
    if args.random:
        moves = random_soak(args.hands, args.seed)
        tried, every = len(set(some_rules(args.hands, args.seed))), sum(map(combinations, VARIANTS))
        print(f"{args.hands} hands, {tried} of {every} sets of rules")
        print(", ".join(f"{count} {kind}" for kind, count in moves.most_common()))
        print("There was always a legal move, no tile was lost, and the sheet added up.")
        return
    for name, tally in soak(args.hands, args.seed).items():
        if tally.hands:
            print(
                f"{name:<11} {tally.hands} hands, {tally.finishes} finished, "
                f"{tally.turns / tally.hands:.1f} turns a hand"
            )
    print("No move was refused, and no tile was lost.")


if __name__ == "__main__":
    main()
