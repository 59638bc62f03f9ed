"""Teach me: the move to make and the reason for it, from what one seat can see."""

from dataclasses import dataclass

from okey.bots.classic.evaluation import best_throw
from okey.coach.claims import words_for
from okey.coach.classic import advice as classic
from okey.coach.okey101 import advice as okey101
from okey.engine import Move, Tile, Tiles, View
from okey.solver import distance, helpers

__all__ = ["Advice", "Progress", "advise", "progress"]

_GAMES = {"classic": classic.reasoned_move, "101": okey101.reasoned_move}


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
    move, claim = _GAMES[view.rules.game](view)
    return Advice(move, words_for(claim), claim.about)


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
