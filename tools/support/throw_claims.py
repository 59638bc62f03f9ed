"""Whether the reason for a throw is true of a tile, worked out without the coach's own counts."""

from collections import Counter
from itertools import chain, permutations

from okey.engine import is_run, is_set, queries
from okey.engine.okey101.charges import rack_points
from okey.engine.tiles import FACES, without
from okey.solver import best_opening, distance
from tools.support.hands.classic import hoped_for


def is_true_of(view, claim, tile):
    """Whether the sentence would hold with this tile as the one to throw."""
    okey, rest, wraps = view.okey, without(view.rack, tile), view.rules.run_12_13_1

    def points(rack):
        return best_opening(rack, okey, run_12_13_1=wraps).points

    match claim.why.name:
        case "GOING_FOR_PAIRS":
            return tile not in rest
        case "RUN_GONE":
            gone = claim.awaited
            runs = any(
                is_run(o, okey) for m in set(rest) - {okey} for o in permutations((tile, gone, m))
            )
            return Counter(chain(*view.piles, [view.indicator]))[gone] == 2 and runs
        case "LONELY":
            threes = ((tile, mate, third) for mate in set(rest) for third in FACES)
            orders = (o for three in threes if okey not in three for o in permutations(three))
            return tile not in rest and not any(is_set(o, okey, run_12_13_1=wraps) for o in orders)
        case "SPARE_COPY":
            return tile in rest
        case "ONLY_SPARE" | "CAN_SPARE":
            return distance(rest, okey) == distance(view.rack, okey)
        case "KEEPS_LIVE":
            return (
                distance(rest, okey) == distance(view.rack, okey)
                and hoped_for(view, rest) >= claim.count
            )
        case "KEEP_FITTING" | "KEEP_WAITING" | "KEEP_FOR_TWIN":
            return claim.kept in rest
        case "PAIRS_WAIT" | "KEEPS_SETS":
            return points(rest) == claim.count
        case "ADDS_LITTLE":
            return points(view.rack) - points(rest) <= claim.count
        case "HIGHEST":
            return all(rack_points([held], okey) <= rack_points([tile], okey) for held in rest)
        case "SAFE":
            return not queries.fits(view, tile)
        case "ALL_COSTLY":
            return bool(queries.throw_penalty(view, tile))
    raise ValueError(f"no check for {claim.why}")
