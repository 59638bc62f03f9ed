"""Teach me: the move to make and the reason for it, from what one seat can see."""

from collections.abc import Callable
from dataclasses import dataclass

from okey.bots.classic import race
from okey.bots.classic.evaluation import (
    Prospect,
    after_taking,
    best_finish,
    best_throw,
    finish_worth,
    rank_throws,
    worth_taking,
)
from okey.bots.classic.expected_value import Foresight
from okey.bots.classic.hard import takes
from okey.coach.classic import reasons
from okey.coach.classic.advice import why_draw, why_take, why_throw, why_widen
from okey.coach.classic.text import tiles_for, words_for
from okey.coach.okey101 import advice as okey101
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, Tiles, View
from okey.solver import distance, helpers

__all__ = ["Advice", "Progress", "advise", "progress"]

_NEARLY_AS_GOOD = 0.97
"""A throw with this share of the best one's worth is advised instead, if its reason is clearer."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    words: str
    """One short line, in the player's language."""
    tiles: Tiles
    """The rack tiles that the words are about."""


@dataclass(frozen=True, slots=True)
class Progress:
    distance: int
    live: tuple[tuple[Tile, int], ...]
    """Each face that would lower the distance, with its unseen copies, if it has any."""


def advise(view: View) -> Advice:
    """What the seat should do now, and why. It must be that seat's turn."""
    if not view.can:
        raise ValueError("only the seat that is to move can be advised")
    return _ADVISERS[view.rules.game](view)


def progress(view: View) -> Progress:
    """How near a classic rack is to a finish; with fifteen tiles, after the best throw."""
    okey, unseen = view.okey, view.unseen()
    away = distance(view.rack, okey)
    if away == 0:
        return Progress(0, ())
    if len(view.rack) == view.rules.rack_size:
        faces = helpers(view.rack, okey)
    else:
        best = best_throw(view)
        away, faces = best.distance, best.helpers
    return Progress(away, tuple((face, unseen[face]) for face in faces if unseen[face]))


def reasoned_move(view: View) -> tuple[Move, reasons.Why]:
    """The classic move that Hard rates best among those with a simple reason, and that reason."""
    if Show.kind in view.can and not race.show_loses(view):
        return Show(), reasons.HasTwin(view.indicator)
    if (offered := view.offered) is not None:
        return _take_or_draw(view, offered)
    if (tile := best_finish(view)) is not None:
        return Finish(tile), reasons.Finishes(tile, finish_worth(view, tile))
    throw, reason = _reasoned_throw(view)
    return Throw(throw.tile), reason


def _take_or_draw(view: View, offered: Tile) -> tuple[Move, reasons.Why]:
    if offered is view.okey or worth_taking(view):
        return Take(), why_take(view, offered)
    if takes(view, offered):
        if distance(view.rack, view.okey) == 0:
            return Take(), reasons.TakeToFinish(offered)
        throw, _reason = _reasoned_throw(after_taking(view, offered))
        if reason := why_widen(view, offered, throw):
            return Take(), reason
    return Draw(), why_draw(view, offered)


def _reasoned_throw(view: View) -> tuple[Prospect, reasons.Why]:
    ranked, worths = rank_throws(view), Foresight(view).careful_throws(view.rack)
    throws = sorted((t for t in ranked if t.tile in worths), key=lambda t: -worths[t.tile])
    nearest = min(throw.distance for throw in throws)
    for at, throw in enumerate(throws):
        bar = _NEARLY_AS_GOOD * worths[throw.tile]
        for other in throws[at:]:
            if worths[other.tile] >= bar and (reason := why_throw(view, other, ranked)):
                return other, reason
        if throw.distance == nearest:
            break
    return throw, reasons.CanSpare(throw.tile)


def _advise_classic(view: View) -> Advice:
    move, reason = reasoned_move(view)
    return Advice(move, words_for(reason), tiles_for(reason))


_ADVISERS: dict[str, Callable[[View], Advice]] = {
    "classic": _advise_classic,
    "101": lambda view: Advice(*okey101.advise(view)),
}
