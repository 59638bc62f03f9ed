"""Why one throw is safer than another, from what the next player has been seen to do."""

from collections.abc import Iterator
from itertools import pairwise

from okey.coach.claims import Claim
from okey.coach.friends import go_together, mates
from okey.coach.reasons import Common
from okey.engine import Drew, Threw, Tile, Took, View


def why_unwanted(view: View, tile: Tile, kept: Tile) -> Claim | None:
    thrown = _thrown(view)
    if tile in thrown and kept not in thrown:
        return Claim(Common.THEY_THREW, tile, kept=kept)
    return None


def why_passed_over(view: View, tile: Tile, kept: Tile) -> Claim | None:
    them = view.rules.after(view.turn)
    passed = {
        threw.tile
        for threw, then in pairwise(view.history)
        if isinstance(threw, Threw) and isinstance(then, Drew) and then.seat == them
    }
    if tile in passed and kept not in passed and kept not in _thrown(view):
        return Claim(Common.THEY_PASSED, tile, kept=kept)
    return None


def why_beside_unwanted(view: View, tile: Tile, kept: Tile) -> Claim | None:
    thrown = _thrown(view)
    if kept in thrown or any(_beside(view, kept, thrown)):
        return None
    seen = next(_beside(view, tile, thrown), None)
    return Claim(Common.THEY_THREW_NEAR, tile, kept=kept, seen=seen) if seen else None


def why_collected(view: View, tile: Tile, kept: Tile) -> Claim | None:
    """Only for two tiles that the rack can spare."""
    them, thrown = view.rules.after(view.turn), _thrown(view)
    took = (e.tile for e in reversed(view.history) if isinstance(e, Took) and e.seat == them)
    held = [taken for taken in took if taken not in thrown]
    if any(_beside(view, tile, held)):
        return None
    seen = next(_beside(view, kept, held), None)
    return Claim(Common.THEY_TOOK, tile, kept=kept, seen=seen) if seen else None


def why_less_use(view: View, tile: Tile, kept: Tile) -> Claim | None:
    """Only for two tiles that the rack can spare."""
    unseen = view.unseen()
    few, many = (sum(unseen[a] * unseen[b] for a, b in mates(view, t)) for t in (tile, kept))
    return Claim(Common.SUITS_THEM, tile, kept=kept) if few < many else None


def _thrown(view: View) -> list[Tile]:
    """By the next player, latest first, with any that has since been taken from the pile."""
    them = view.rules.after(view.turn)
    return [e.tile for e in reversed(view.history) if isinstance(e, Threw) and e.seat == them]


def _beside(view: View, tile: Tile, others: list[Tile]) -> Iterator[Tile]:
    return (other for other in others if go_together(view, tile, other))
