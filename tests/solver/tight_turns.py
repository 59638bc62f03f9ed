"""Small, crowded turns of Okey 101, and the solver checked on them. The okey is B7.

For a longer check than the tests make: python -m tests.solver.tight_turns SEEDS
"""

import sys
from collections import Counter
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from okey.engine import apply, queries, rules, view_for
from okey.engine.okey101 import table_moves
from okey.solver import best_turn
from okey.solver.turns import _plan_for
from tests.solver import brute_force_101
from tools.support.positions import after, table_with


def tight_position(seed, *, cafe=False, opened=True):
    """A few tiles and sets from a few numbers, so that they compete, with okeys about."""
    random = Random(seed)
    low = random.choice([1, 4, 9])
    names = [f"{colour}{(n - 1) % 13 + 1}" for colour in "RRRYK" for n in range(low, low + 6)]
    names += [f"B{n}" for n in range(low, low + 3) if cafe and n != 6]
    box, okeys, sets = Counter(dict.fromkeys(names, 2)), 2, []
    for _ in range(random.randint(1, 3)):
        number, colour = random.randrange(low, low + 3), random.choice("RRY")
        run = [f"{colour}{n}" for n in range(number, number + 3)]
        group = [f"{c}{number}" for c in "RYK"]
        tiles = random.choice([run, group if cafe else run, group, [run[0]] * 2])
        if okeys and random.random() < 0.6:
            at, okeys = random.randrange(len(tiles)), okeys - 1
            tiles[at] = f"B7={tiles[at]}"
        if not Counter(t for t in tiles if "=" not in t) - box:
            box.subtract(t for t in tiles if "=" not in t)
            sets.append(" ".join(tiles))
    rack = []
    wished = random.choices(names, k=random.randint(3, 7) if opened else 3)
    if cafe:
        stood_for = [name[3:] for name in " ".join(sets).split() if "=" in name]
        wished = [name for name in stood_for if random.random() < 0.6] + wished[:6]
    if not opened:
        wished += random.choice([run, group, run[:2] * 2])
    for name in wished:
        rack += [name] * (box[name] > rack.count(name))
    rack += ["B7"] * random.randint(0, okeys) + ["K13"] * (low < 9 and len(rack) < 2)
    state = table_with(
        " ".join(rack[1:])
        if (taking := len(rack) > 1 and random.random() < 0.3)
        else " ".join(rack),
        "|".join(sets),
        offered=rack[0] if taking else None,
        opened=random.choice(["sets", "sets", "pairs"]) if opened else None,
        okey_swap=random.choice(["replay", "keep" if cafe else "replay", "keep", "off"]),
        run_12_13_1=random.random() < 0.7,
        pairs_after_sets=random.random() < 0.5,
        **(_cafe_rules(random, low) if cafe else {}),
    )
    state = after(state, "take") if taking else state
    view = view_for(state, 0)
    adds = [add for tile in view.rack for add in queries.additions(view, tile)]
    if cafe and adds and random.random() < 0.3:
        return apply(state, 0, random.choice(adds))[0]
    return state


def _cafe_rules(random, low):
    return {
        "add_limit": random.choice([None, 1, 1, 2]),
        "add_on_opening_turn": random.random() < 0.8,
        "big_opening": random.choice([None, 3 * low + 9, 4 * low + 12]),
        "group_swap": random.choice(["any", "full", "full"]),
        "lost_okey_penalty": random.random() < 0.5,
        "one_turn_double": random.choice(["always", "first"]),
        "swap_throw_penalty": random.random() < 0.7,
    }


@contextmanager
def small_openings():
    """Let a rack that is small enough for the brute force open, and open big."""
    with (
        patch.multiple(table_moves, POINTS_TO_OPEN=12, PAIRS_TO_OPEN=2),
        patch.dict(rules._RANGES, big_opening=(1, 999)),
    ):
        yield
    _plan_for.cache_clear()


def check_against_brute_force(seed, **kind):
    view = view_for(tight_position(seed, **kind), 0)
    turn, plan = queries.turn_of(view), best_turn(view)
    expected = brute_force_101.cheapest_ending(turn)
    if plan is None or not (turn.opening or plan.moves):
        assert expected is None, seed
        return None
    for move in plan.moves:
        turn = table_moves.play(turn, move)[0]
    assert turn.taken is None
    assert brute_force_101.ending(turn, plan.throw) == expected, seed
    return plan


if __name__ == "__main__":
    with small_openings():
        for kind in {}, {"cafe": True}, {"cafe": True, "opened": False}:
            plans = [check_against_brute_force(seed, **kind) for seed in range(int(sys.argv[1]))]
            print(f"{len(plans)} turns agree, {sum(map(bool, plans))} with a plan: {kind}")
