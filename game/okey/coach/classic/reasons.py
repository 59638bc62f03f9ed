"""Why a classic move is good, as claims that can be checked apart from their wording."""

from dataclasses import dataclass

from okey.engine import Tile, Tiles


@dataclass(frozen=True, slots=True)
class HasTwin:
    """Show: the rack holds the indicator's twin."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Finishes:
    """Finish with this tile, and every opponent loses these points."""

    tile: Tile
    points: int


@dataclass(frozen=True, slots=True)
class TakeToFinish:
    tile: Tile


@dataclass(frozen=True, slots=True)
class TakeOkey:
    tile: Tile


@dataclass(frozen=True, slots=True)
class MakesSet:
    """Take: with these rack tiles it is a run or a group, and more tiles are then in sets."""

    tile: Tile
    mates: Tiles
    run: bool


@dataclass(frozen=True, slots=True)
class MakesPair:
    """Take: the rack then has so many pairs, and pairs are its nearest finish."""

    tile: Tile
    pairs: int


@dataclass(frozen=True, slots=True)
class BringsCloser:
    """Take: the distance falls to this."""

    tile: Tile
    distance: int


@dataclass(frozen=True, slots=True)
class WidensWait:
    """Take: the distance stays, but `many` unseen tiles would then lower it, and now `few` do."""

    tile: Tile
    many: int
    few: int


@dataclass(frozen=True, slots=True)
class NoHelp:
    """Draw: the offered tile would not lower the distance. `held` if its twin is on the rack."""

    tile: Tile
    held: bool


@dataclass(frozen=True, slots=True)
class DeadEnd:
    """Draw: the offered tile lowers the distance, but nothing save an okey could follow it."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class GoingForPairs:
    """Throw: the tile has no twin, and the rack's pairs are nearer a finish than its sets."""

    tile: Tile
    paired: Tiles


@dataclass(frozen=True, slots=True)
class DeadWait:
    """Throw: the tile and its mate lack one face, and both copies of it lie on the table."""

    tile: Tile
    mate: Tile
    gone: Tile


@dataclass(frozen=True, slots=True)
class Lonely:
    """Throw: no other tile on the rack, okeys apart, could share a set of three or a pair."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class SpareCopy:
    """Throw: the rack has two, and is as near a finish with one."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class OnlySpare:
    """Throw: any other throw would raise the distance."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class KeepsLive:
    """Throw: so many unseen tiles would then lower the distance, and no throw as near has more."""

    tile: Tile
    live: int


@dataclass(frozen=True, slots=True)
class CanSpare:
    """Throw: the rack is as near a finish without the tile."""

    tile: Tile


Why = (
    HasTwin
    | Finishes
    | TakeToFinish
    | TakeOkey
    | MakesSet
    | MakesPair
    | BringsCloser
    | WidensWait
    | NoHelp
    | DeadEnd
    | GoingForPairs
    | DeadWait
    | Lonely
    | SpareCopy
    | OnlySpare
    | KeepsLive
    | CanSpare
)
