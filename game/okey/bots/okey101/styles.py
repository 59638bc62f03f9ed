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
    okey: float = 40.0
    """What winning an okey from the table is worth."""
    okey_finish: float = 0.6
    """How much it values the doubling that an okey kept for the last throw would bring."""

    reads: bool = True
    """Whether it judges what the next player can use by their pile and by the tiles still out."""
    feeding: float = 0.5
    """How much it minds the next player's opening with its throw. Many could open without it."""
    fined: float = 0.8
    """How much it minds the feed penalty. A player who is not fed now may well be later."""

    teamwork: bool = True
    """Without it, a partner is one more rival."""
    partner: float = 1.0
    """How much it values what a finish saves the partner, and the partner's own finish."""
    daring: float = 1.0
    """How strongly the match score bends its taste for risk."""

    plans: bool = True
    """Whether it weighs other turns than the one that leaves the fewest points."""
    guarding: float = 1.0
    """How much it minds a rival's swapping for an okey on the table."""
    blocking: float = 0.3
    """How much it minds the places to add at that its sets give the others."""

    waits: bool = True
    """Whether it ever puts off an opening, a lay or a finish. The next weights are for that."""
    haste: float = 15.0
    """What a turn's wait must gain, after its risks."""
    hiding: float = 0.4
    """The part of an okey's risk that one turn's wait avoids."""
    baiting: float = 1.0
    """How much it values opening with a thrown tile, whose thrower then pays."""
    ambition: float = 1.0
    """How much it values the big opening."""
    wariness: float = 1.0
    """How much it fears that a rival finishes first."""
    racing: float = 1.0
    """The cost of each addition put off, whose place another player may use."""
    choosy: bool = True
    """Whether it may pass a tile that it could open with, to go on waiting."""

    bribed: float = 1.0
    """How much sooner it opens with pairs when that brings a bonus or fines a rival."""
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
"""Hard as Teach me plays it: it opens with sets and finishes whenever it can."""
LONER = replace(HARD, teamwork=False)
HASTY = replace(HARD, depth=2, horizon=2.0, plans=False, waits=False)
"""Hard at a server that has no time: it looks less far, but makes none of Medium's mistakes."""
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
                feeding=0.7,
                fined=1.0,
                pairs=style.pairs / 2,
                pairs_wait=style.pairs_wait / 2,
                frets=0.0,
                misses=1.5 * style.misses,
            )
    return style
