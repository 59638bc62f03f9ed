"""The exact solver: distance from a finish, helpful tiles, and arrangements of a rack.

Every function takes the tiles, with at most two copies of a face, and the face that is the okey.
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
from okey.solver.sorting import Sort, sort_rack

__all__ = [
    "Arrangement",
    "Outlook",
    "Sort",
    "arrange",
    "distance",
    "helpers",
    "outlooks",
    "pairs_distance",
    "sets_distance",
    "sort_rack",
]
