"""The exact solver: distance from a finish, helpful tiles, arrangements, openings and turns.

A function of a rack takes the tiles, with at most two copies of a face, and the okey's face.
"""

from okey.solver.arrangements import Arrangement, arrange
from okey.solver.distances import (
    Outlook,
    distance,
    helpers,
    outlooks,
    pairs_distance,
    sets_distance,
)
from okey.solver.openings import BestOpening, best_opening, most_pairs
from okey.solver.sorting import Sort, sort_rack
from okey.solver.turns import TurnPlan, add_all, best_turn

__all__ = [
    "Arrangement",
    "BestOpening",
    "Outlook",
    "Sort",
    "TurnPlan",
    "add_all",
    "arrange",
    "best_opening",
    "best_turn",
    "distance",
    "helpers",
    "most_pairs",
    "outlooks",
    "pairs_distance",
    "sets_distance",
    "sort_rack",
]
