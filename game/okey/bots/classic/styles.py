"""How each level and each taste plays classic."""

from dataclasses import dataclass, replace

from okey.mascots import MASCOTS


@dataclass(frozen=True, slots=True, kw_only=True)
class Weights:
    """Hard's, which `tools/tune_hard.py` compares."""

    horizon: float = 3.0
    """The most turns to plan for. Further off, the rack will have changed too much."""
    pace: float = 0.7
    """How much of that time to count on."""
    sight: float = 0.68
    """How much a finish by sets counts for each further tile that it lacks.

    A future knows which tiles to keep, and a player does not.
    """
    pairs_sight: float = 0.7
    """The same for a finish by pairs."""
    detours: float = 0.5
    """How much a finish counts that needs one tile more than the nearest."""
    pairs: float = 0.7
    """How much a finish by pairs counts, beside one by sets."""
    doubles: float = 1.0
    """How much the doubling for pairs counts."""
    okey_finish: float = 0.3
    """How much the doubling for an okey left over counts."""
    draw: float = 1.1
    """How much a draw adds to the tiles that will come."""
    reading: float = 1.0
    """How far to trust the reading of which tiles will come."""
    feeding: float = 0.15
    """The share of the seat's own chance that is lost when the next player takes its throw."""
    patience: float = 1.3
    """How much the chance of an okey finish counts, against a plain finish that is in hand."""


HARD = Weights()


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """Easy's or Medium's: what it overlooks, and how it leans."""

    memory: int
    """How many tiles of each pile it remembers, under the top one."""
    forgets: float
    """How often it does not think of showing the indicator's twin."""
    misses: float
    """How often it overlooks an offered tile that it needs; squared, if that tile would finish."""
    grabs: float
    """How often it takes a tile just because it goes with one or two that it holds."""
    glances: float
    """How often it throws the loose tile that looks loneliest, without counting."""
    hurries: float
    """How often it throws the tile that it drew, because that completed no set."""
    pairs_lean: int = 0
    """It collects pairs while they lack fewer tiles than sets do, plus so many."""
    careful: bool = False
    """Among throws that are much alike, it picks the one that the next player wants least."""


MEDIUM = Style(memory=2, forgets=0.1, misses=0.15, grabs=0.05, glances=0.4, hurries=0.05)
EASY = Style(memory=0, forgets=0.5, misses=0.65, grabs=0.3, glances=1.0, hurries=0.65)


def with_taste(style: Style, taste: str | None) -> Style:
    """The style as the mascot with this key plays it."""
    match MASCOTS[taste].taste if taste in MASCOTS else "plain":
        case "pairs":
            return replace(style, pairs_lean=2)
        case "careful":
            return replace(style, careful=True, grabs=0.0, pairs_lean=-1)
    return style
