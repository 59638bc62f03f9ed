"""A reason drawn in tiles, for a player who cannot read it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal

from okey.engine import Tile, Tiles

MOST_TILES = 15
MOST_COUNTED = 22
"""Sets whose points are quoted are all drawn, however many they are."""

Role = Literal["held", "meant", "wanted", "crossed", "risky"]
"""Simply there; the one to act on; one to hope for; one that is gone or is no use; one to
keep from the next player."""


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
    risky: Sequence[Tile | None] = (),
    good: bool = False,
) -> Cluster:
    """These tiles in order. Each mention in a role marks one copy, from the right."""
    roles: dict[Role, Counter[Tile | None]] = {
        "meant": Counter(meant),
        "wanted": Counter(wanted),
        "crossed": Counter(crossed),
        "risky": Counter(risky),
    }
    shown = []
    for tile in reversed(tiles):
        role: Role = next((role for role, left in roles.items() if left[tile] > 0), "held")
        if role != "held":
            roles[role][tile] -= 1
        shown.append(Shown(tile, role))
    return Cluster(tuple(reversed(shown)), good)


@dataclass(frozen=True, slots=True)
class Illustration:
    picture: Picture = ()
    together: tuple[Tiles, ...] = ()
    """The rack's tiles that are the reason, by the cluster that they belong to."""
    counted: tuple[Tiles, ...] = ()
    """The sets or pairs that the words count, which the player can ask to have lined up."""

    @property
    def hoped_for(self) -> Tile | None:
        shown = (shown for each in self.picture for shown in each.tiles)
        return next((each.tile for each in shown if each.role == "wanted"), None)


def alone(tile: Tile | None) -> Cluster:
    """The tile to act on. None is the top of the stock."""
    return cluster([tile], meant=[tile])


def underlined(sets: Iterable[Tiles], meant: Tile | None = None) -> list[Cluster]:
    """Sets or pairs. The first that holds `meant` comes first, with that tile marked."""
    ordered = sorted(sets, key=lambda tiles: meant not in tiles)
    return [
        cluster(tiles, meant=[] if at else [meant], good=True) for at, tiles in enumerate(ordered)
    ]


def counting(
    apart: Sequence[Cluster], sets: Sequence[Tiles], meant: Tile | None = None
) -> Illustration:
    """Every one of these sets. With `meant`, a tile that is not on the rack yet is among them."""
    shown = illustration(apart, underlined(sets, meant), MOST_COUNTED)
    return shown if meant else replace(shown, counted=tuple(sets))


def illustration(
    apart: Sequence[Cluster], on_rack: Sequence[Cluster] = (), most: int = MOST_TILES
) -> Illustration:
    """Those `apart` are only drawn. As many of the others as fit are also lit on the rack."""
    room = most - sum(len(each.tiles) for each in apart)
    ends = accumulate(len(each.tiles) for each in on_rack)
    fitting = [each for each, end in zip(on_rack, ends, strict=True) if end <= room]
    held = (
        tuple(s.tile for s in each.tiles if s.role == "held" and s.tile is not None)
        for each in fitting
    )
    return Illustration((*apart, *fitting), tuple(filter(None, held)))
