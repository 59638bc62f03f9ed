"""Teach me: the move to make and the reason for it, from what one seat can see."""

from dataclasses import dataclass, field

from okey.bots.classic.evaluation import best_throw, worth_taking
from okey.coach.claims import Claim, words_for
from okey.coach.classic import advice as classic
from okey.coach.classic import illustrations as classic_pictures
from okey.coach.classic.reasons import Why
from okey.coach.okey101 import advice as okey101
from okey.coach.okey101 import illustrations as okey101_pictures
from okey.coach.okey101.plays import plays_meant
from okey.coach.pictures import Illustration
from okey.engine import Add, Move, Swap, Tile, Tiles, View
from okey.i18n import _
from okey.solver import distance, helpers
from okey.words import tile_name

__all__ = ["Advice", "Progress", "advise", "illustrate", "progress"]

_GAMES = {"classic": classic.reasoned_move, "101": okey101.reasoned_move}
_ILLUSTRATORS = {"classic": classic_pictures.illustrate, "101": okey101_pictures.illustrate}
_HOPEFUL = (Why.DRAW_NO_HELP, Why.DRAW_NO_PAIR, Why.CAN_SPARE)
"""The reasons that say so little that a tile to hope for is named too."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    words: str
    """One short line, in the player's language."""
    tiles: Tiles
    """The rack tiles that the words are about."""
    shown: Illustration = field(default_factory=Illustration)
    plays: tuple[Add | Swap, ...] = ()
    """If `move` is an addition or a swap: that, and any other that the words ask for."""


@dataclass(frozen=True, slots=True)
class Progress:
    distance: int
    live: tuple[tuple[Tile, int], ...]
    """Each face that would lower the distance, with its unseen copies, if it has any."""
    offered: Tile | None = None
    """The tile on the seat's left, if it can be taken now and would lower the distance."""


def advise(view: View) -> Advice:
    """What the seat should do now, and why. It must be that seat's turn."""
    if not view.can:
        raise ValueError("only the seat that is to move can be advised")
    move, claim = _GAMES[view.rules.game](view)
    words, shown = words_for(claim), illustrate(view, move, claim)
    # A false joker has had its second sentence, and the bubble has no room for a third.
    if claim.why in _HOPEFUL and shown.hoped_for is not None and claim.tile is not Tile.F:
        words += " " + _("Hope for a {tile}!").format(tile=tile_name(shown.hoped_for))
    return Advice(move, words, claim.about, shown, plays_meant(view, move, claim))


def illustrate(view: View, move: Move, claim: Claim | None = None) -> Illustration:
    """Why a legal move is good, in tiles."""
    return _ILLUSTRATORS[view.rules.game](view, move, claim)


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
    live = tuple((face, unseen[face]) for face in faces if unseen[face])
    return Progress(away, live, view.offered if worth_taking(view) else None)
