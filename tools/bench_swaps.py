"""Count Teach me's hints to swap in 101, and whether one press keeps what each promises.

    python -m tools.bench_swaps --hands 100

Seat 0 follows every hint, against Medium bots. Hand n is dealt from seed n.
"""

import argparse

from okey.engine import Swap, queries
from tools.bench_coach import TABLES
from tools.support.following import followed


def report(name, rules, count):
    hands = [followed(rules, seed) for seed in range(count)]
    swaps = [hint for hand in hands for hint in hand if hint.swaps]
    promises = [hint.kept for hand in hands for hint in hand if hint.kept is not None]
    of_swaps = [hint.kept for hint in swaps if hint.kept is not None]
    firsts = [(hint.view, hint.moves[0]) for hint in swaps if isinstance(hint.moves[0], Swap)]
    ways = [sum(s.set == move.set for s in queries.swaps(view, move.tile)) for view, move in firsts]
    seen = sum(any(hint.swaps for hint in hand) for hand in hands)
    print(f"{name}: a hint to swap in {seen} of {count} hands")
    print(
        f"  {len(swaps)} such hints, {sum(len(hint.moves) > 1 for hint in swaps)} after an addition"
    )
    print(f"  ways to make the swap: {min(ways, default=0)} to {max(ways, default=0)}")
    print(f"  finishes promised by a swap and made: {sum(of_swaps)} of {len(of_swaps)}")
    print(f"  by any hint: {sum(promises)} of {len(promises)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=100)
    args = parser.parse_args()
    for name, rules in TABLES.items():
        if rules.variant.lays_sets:
            report(name, rules, args.hands)


if __name__ == "__main__":
    main()
