"""What a player of 101 weighs, and how far it looks. Weights are in points of the score."""

from dataclasses import dataclass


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
    feeding: float = 0.3
    """The cost, for each point of a thrown tile, of what it may do for the player on the right."""
    pairs_wait: float = 0.25
    """With this chance of opening with sets, it keeps five pairs on the rack."""
    holds_okey: int = 99
    """It keeps an okey back while each rival who has opened has more tiles than this."""
    holds_all: int = 99
    """Likewise for all that it could lay or add."""


HARD = Style()
