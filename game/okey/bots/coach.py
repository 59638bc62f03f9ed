"""Teach me: the move to make and the reason for it, from what one seat can see."""

from collections.abc import Callable
from dataclasses import dataclass

from okey.bots import okey101, reasons
from okey.bots.evaluation import best_finish, best_throw, finish_worth, rank_throws, worth_taking
from okey.bots.explaining import why_draw, why_take, why_throw
from okey.bots.wording import tiles_for, words_for
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, Tiles, View
from okey.solver import distance, helpers

__all__ = ["Advice", "Progress", "advise", "progress"]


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
    """The classic move to advise, and the claim that the advice makes."""
    if Show.kind in view.can:
        return Show(), reasons.HasTwin(view.indicator)
    if (offered := view.offered) is not None:
        if worth_taking(view):
            return Take(), why_take(view, offered)
        return Draw(), why_draw(view, offered)
    if (tile := best_finish(view)) is not None:
        return Finish(tile), reasons.Finishes(tile, finish_worth(view, tile))
    throws = rank_throws(view)
    return Throw(throws[0].tile), why_throw(view, throws[0], throws)


def _advise_classic(view: View) -> Advice:
    move, reason = reasoned_move(view)
    return Advice(move, words_for(reason), tiles_for(reason))


_ADVISERS: dict[str, Callable[[View], Advice]] = {
    "classic": _advise_classic,
    "101": lambda view: Advice(*okey101.advise(view)),
}
