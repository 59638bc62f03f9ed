"""How each level and each taste plays 101. Weights are in points of the score."""

from dataclasses import dataclass, replace

from okey.mascots import MASCOTS


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    depth: int = 3
    """How many tiles still to come it builds an opening on."""
    work: int = 6000
    horizon: float = 4.0
    """The most turns that it looks ahead."""
    counts_piles: bool = True
    opening: float = 170.0
    """What opening with sets saves."""
    pairs: float = 70.0
    finish: float = 150.0
    shedding: float = 0.5
    """The part of a loose tile's number that is likely to be charged, with turns still to play."""
    reads: bool = True
    feeding: float = 0.6
    fined: float = 0.8
    okey: float = 40.0
    okey_finish: float = 0.6
    partner: float = 1.0
    teamwork: bool = True
    daring: float = 1.0
    plans: bool = True
    guarding: float = 1.0
    blocking: float = 0.3
    waits: bool = False
    hiding: float = 0.4
    baiting: float = 1.0
    lurking: float = 1.0
    ambition: float = 1.0
    wariness: float = 1.2
    racing: float = 1.0
    haste: float = 4.0
    choosy: float = 1.0
    taking: float = 5.0
    bribed: float = 1.0
    pairs_wait: float = 0.25
    """With this chance of opening with sets, it keeps five pairs on the rack."""
    misses: float = 0.0
    """How often it draws without noticing that it could use the offered tile."""
    overlooks: float = 0.0
    """How often, for a turn, it does not see that a tile can be added or swapped."""
    frets: float = 0.0
    """How often it throws its highest loose tile for fear of the points, whatever it might make."""


HARD = Style()
TEACHER = replace(HARD, waits=False)
"""Hard as Teach me plays it: it opens with sets, lays and finishes whenever it can."""
LONER = replace(HARD, teamwork=False)
MEDIUM = replace(
    HARD,
    depth=2,
    horizon=2.0,
    counts_piles=False,
    reads=False,
    feeding=0.0,
    fined=0.5,
    daring=0.0,
    plans=False,
    waits=False,
    misses=0.1,
    overlooks=0.05,
    frets=0.2,
)
EASY = replace(
    MEDIUM,
    fined=0.0,
    okey=0.0,
    teamwork=False,
    depth=1,
    horizon=1.0,
    misses=0.4,
    overlooks=0.25,
    frets=0.5,
)


def with_taste(style: Style, taste: str | None) -> Style:
    """The style as the mascot with this key plays it."""
    match MASCOTS[taste].taste if taste in MASCOTS else "plain":
        case "pairs":
            return replace(style, pairs=1.5 * style.opening, pairs_wait=1.0)
        case "careful":
            return replace(
                style,
                counts_piles=True,
                reads=True,
                feeding=2.0,
                fined=1.0,
                pairs=style.pairs / 2,
                pairs_wait=style.pairs_wait / 2,
                frets=0.0,
                misses=1.5 * style.misses,
            )
    return style
