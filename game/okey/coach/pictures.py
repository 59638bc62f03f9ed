"""A reason drawn in tiles, for a player who cannot read it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from okey.engine import Tile

Role = Literal["held", "meant", "wanted", "crossed"]
"""Simply there; the one to act on; one to hope for; one that is gone or is no use."""


@dataclass(frozen=True, slots=True)
class Shown:
    tile: Tile | None
    """None lies face down."""
    role: Role = "held"


@dataclass(frozen=True, slots=True)
class Cluster:
    """Tiles that are drawn side by side."""

    tiles: tuple[Shown, ...]
    good: bool = False
    """Whether it is underlined, as a set is on the rack."""


Picture = tuple[Cluster, ...]


def cluster(
    tiles: Sequence[Tile | None],
    *,
    meant: Sequence[Tile | None] = (),
    wanted: Sequence[Tile | None] = (),
    crossed: Sequence[Tile | None] = (),
    good: bool = False,
) -> Cluster:
    """These tiles in order. Each mention in a role marks one copy, from the right."""
    roles: dict[Role, Counter[Tile | None]] = {
        "meant": Counter(meant),
        "wanted": Counter(wanted),
        "crossed": Counter(crossed),
    }
    shown = []
    for tile in reversed(tiles):
        role: Role = next((role for role, left in roles.items() if left[tile] > 0), "held")
        if role != "held":
            roles[role][tile] -= 1
        shown.append(Shown(tile, role))
    return Cluster(tuple(reversed(shown)), good)
