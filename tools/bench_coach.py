"""Measure Teach me's throw hints and the review, over hands that four Medium bots play.

    python -m tools.bench_coach --hands 40

Seat 0 is given a hint at each throw and a review after each hand. A reason is "also true" of
another tile on the rack if its sentence would hold with that tile as the one to throw.
"""

import argparse
from collections import Counter
from statistics import fmean

from okey.bots.levels import bot_for
from okey.coach.advice import advise
from okey.coach.classic import advice as classic
from okey.coach.okey101 import advice as okey101
from okey.coach.review import moments
from okey.engine import CAFE_PENALTIES, Rules, Throw
from tools.support.hands import played
from tools.support.throw_claims import is_true_of

TABLES = {
    "classic": Rules(),
    "101": Rules(game="101"),
    "penalties": Rules(game="101", teams=True, **CAFE_PENALTIES),
}


def measure(rules, seeds):
    reasoned_move = okey101.reasoned_move if rules.variant.lays_sets else classic.reasoned_move
    counts, reasons, also_true = Counter(), Counter(), []
    for seed in seeds:
        turns = [t for t in played(rules, [bot_for("medium")] * 4, seed) if t.view.seat == 0]
        for view, _move in turns:
            move, claim = reasoned_move(view)
            if isinstance(move, Throw):
                others = set(view.rack) - {move.tile, view.okey}
                also_true.append(sum(is_true_of(view, claim, tile) for tile in others))
                reasons[claim.why.name] += 1
                words = advise(view).words
                counts["others"] += "next player" in words or "partner" in words
        for moment in moments(turns):
            counts["praise" if moment.praise else "slips"] += 1
            counts["differ"] += not moment.praise and moment.better != advise(moment.view).move
    return counts, reasons, also_true


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"any of {', '.join(TABLES)}")
    parser.add_argument("--hands", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    if unknown := set(args.tables) - set(TABLES):
        parser.error(f"there is no table {min(unknown)!r}")
    for name in args.tables or TABLES:
        counts, reasons, also_true = measure(TABLES[name], range(args.seed, args.seed + args.hands))
        print(f"{name}: {len(also_true)} throw hints in {args.hands} hands")
        print(f"  speak of the next player or a partner: {counts['others']}")
        print(f"  other tiles that the reason is also true of: {fmean(also_true):.1f} on average")
        print(f"  true of no other tile: {also_true.count(0)}")
        print("  " + ", ".join(f"{why} {count}" for why, count in reasons.most_common()))
        print(f"  review: {counts['slips']} slips, {counts['praise']} praise")
        print(f"  slips whose better move is not Teach me's: {counts['differ']}")


if __name__ == "__main__":
    main()
