"""Play seeded hands in this Python and in the site's, and compare them: python -m tools.parity"""

import argparse
import sys
from itertools import zip_longest

from tools.support.pyodide import in_pyodide
from tools.support.seeded_hands import play
from tools.support.site import built

RULES = [
    {"game": "classic"},
    {"game": "101"},
    {"game": "classic", "players": 3},
    {"game": "101", "teams": True},
    {"game": "classic", "teams": True},
    {"game": "101", "players": 3},
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1, help="of the first hand")
    args = parser.parse_args()
    # Each round of the rules seats the levels otherwise.
    hands = [(RULES[at % len(RULES)], args.seed + at + at // 6) for at in range(args.hands)]
    theirs = in_pyodide(built(), *((play, *hand) for hand in hands))
    ours = [play(*hand) for hand in hands]
    differing = 0
    for hand, here, there in zip(hands, ours, theirs, strict=True):
        for one, other in zip_longest(here["lines"], there["lines"]):
            if one != other:
                print(f"{hand} differs:\n  CPython: {one!r}\n  Pyodide: {other!r}")
                differing += 1
                break
    for thinker in ours[0]["seconds"]:
        here, there = ([s for h in run for s in h["seconds"][thinker]] for run in (ours, theirs))
        if here and there:
            print(
                f"{thinker:7}{len(here):6} answers in {sum(here):6.1f} s, and in Pyodide"
                f" {sum(there):6.1f} s, where the longest took {max(there):.2f} s"
            )
    print(f"{len(hands)} hands, {sum(hand['moves'] for hand in ours)} moves, {differing} differ")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main())
