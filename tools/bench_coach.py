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
from okey.coach.claims import words_for
from okey.coach.classic import advice as classic
from okey.coach.okey101 import advice as okey101
from okey.coach.review import review
from okey.engine import CAFE_PENALTIES, Rules, Throw, view_for
from tools.support.hands import played_out
from tools.support.throw_claims import NAME_BOTH, is_true_of, next_best

TABLES = {
    "classic": Rules(),
    "101": Rules(game="101"),
    "penalties": Rules(game="101", teams=True, **CAFE_PENALTIES),
}
_OTHERS = ("next player", "partner")


def measure(rules, seeds):
    counts, reasons, also_true = Counter(), Counter(), []
    for seed in seeds:
        turns, state = played_out(rules, [bot_for("medium")] * rules.players, seed)
        turns = [turn for turn in turns if turn.view.seat == 0]
        for view, _move in turns:
            game = okey101 if rules.variant.lays_sets else classic
            move, claim = game.reasoned_move(view)
            if isinstance(move, Throw):
                others = set(view.rack) - {move.tile, view.okey}
                true_of = {tile for tile in others if is_true_of(view, claim, tile)}
                also_true.append(len(true_of))
                reasons[claim.why.name] += 1
                counts["others"] += any(who in words_for(claim) for who in _OTHERS)
                if claim.why.name in NAME_BOTH:
                    counts["ties"] += 1
                else:
                    counts["blurred"] += next_best(view, move.tile) in true_of
        for moment in review(turns, view_for(state, 0)).moments:
            counts["slips" if moment.is_slip else "praise" if moment.praise else "mishaps"] += 1
            counts["costed"] += bool(moment.points)
            counts["differ"] += moment.is_slip and moment.better != advise(moment.view).move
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
        print(f"  also true of Hard's next best throw: {counts['blurred']}")
        print(f"  name two throws as equally good: {counts['ties']}")
        print("  " + ", ".join(f"{why} {count}" for why, count in reasons.most_common()))
        print("  review: " + ", ".join(f"{counts[k]} {k}" for k in ("slips", "mishaps", "praise")))
        print(f"  moments with a cost in points: {counts['costed']}")
        print(f"  slips whose better move is not Teach me's: {counts['differ']}")


if __name__ == "__main__":
    main()
