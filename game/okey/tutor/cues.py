"""What Hops shows for a step. It is read from the table, so it holds however the tiles stand."""

from collections.abc import Hashable
from dataclasses import replace

from okey import words
from okey.coach.pictures import cluster
from okey.engine import Tile
from okey.i18n import N_, _
from okey.play import hints
from okey.play.gathering import Gathering, gather, gather_any, squeeze
from okey.play.lessons import Step
from okey.play.objections import reason_to_keep
from okey.play.pointing import pieces_for
from okey.play.rack import Piece, Slot
from okey.play.tally import offers
from okey.play.teaching import Teaching
from okey.solver import add_all
from okey.tutor.desk import Desk

_HELP: dict[Hashable, str] = {
    "stock": N_("Let me help. Draw from the stock."),
    "pile": N_("Let me help. Take Shelly's tile."),
    "finish": N_("Let me help. Press Finish, the button with the flag."),
    "best": N_("Let me help. Press Best opening, the button with the wand."),
    "lay": N_("Let me help. Press Open, the button with the green arrow."),
}


def cue(step: Step, desk: Desk, sentence: str) -> Teaching:
    """Its first spot is the thing to press or to move, unless the step is only to be heard."""
    if step.deed == "play":
        return replace(desk.advice(), arrow=False)
    named = [spot for name in step.point for spot in _spots_named(name, desk)]
    if step.deed == "listen":
        return Teaching(sentence, tuple(named))
    if step.deed == "make":
        way = gather(desk.rack, desk.view, step.tiles)
        if desk.cramped and way and way.effort > 1:
            way = squeeze(desk.rack, desk.view, step.tiles) or way
        return _gathering(way, sentence)
    if step.deed == "build":
        return _gathering(gather_any(desk.rack, desk.view, step.tiles), sentence)
    thing, drop = _move(step, desk)
    spots = (thing, *(spot for spot in named if spot != thing))
    picture = (cluster([thing.tile], meant=[thing.tile]),) if isinstance(thing, Piece) else ()
    return Teaching(sentence, spots, picture, drop=drop, arrow=False)


def acted_out(step: Step, teaching: Teaching | None, speaking: bool) -> tuple[Hashable, Hashable]:
    """What the ghost hand presses or carries, if anything, and where it goes."""
    if step.deed == "listen":
        return None if speaking else "next", None
    return (teaching.spots[0], teaching.drop) if teaching and teaching.spots else (None, None)


def in_words(teaching: Teaching) -> str:
    """The cue for a try, whose own sentence gives nothing away."""
    thing = teaching.spots[0]
    if not isinstance(thing, Piece):
        kind = thing[0] if isinstance(thing, tuple) else thing
        return _(_HELP[kind]) if kind in _HELP else _("Let me help.")
    match teaching.drop:
        case None:
            line = _("Let me help. Press the {tile}.")
        case Slot():
            line = _("Let me help. Move the {tile} to the marked place.")
        case ("set", _):
            line = _("Let me help. Add the {tile} to the marked set.")
        case _:
            line = _("Let me help. Throw the {tile}.")
    return line.format(tile=words.tile_name(thing.tile))


def _spots_named(name: str, desk: Desk) -> list[Hashable]:
    if name in Tile.__members__:
        return [*pieces_for(desk.rack, [Tile[name]])]
    return [("set", int(name)) if name.isdigit() else name]


def _gathering(way: Gathering | None, sentence: str) -> Teaching:
    if way is None:
        return Teaching(sentence)
    picture = cluster([piece.tile for piece in way.block], meant=[way.piece.tile], good=True)
    return Teaching(sentence, (way.piece,), (picture,), (way.block,), way.to, arrow=False)


def _move(step: Step, desk: Desk) -> tuple[Hashable, Hashable]:
    """The thing to press or to move, and where it goes."""
    view, my_pile = desk.view, ("pile", desk.view.seat)

    def piece(tile: Tile) -> Piece:
        return pieces_for(desk.rack, [tile])[0]

    match step.deed:
        case "draw":
            return "stock", None
        case "take":
            return ("pile", view.rules.before(view.turn)), None
        case "touch":
            return piece(step.tiles[0]), None
        case "sort":
            return step.point[0], None
        case "throw":
            spare = [tile for tile in view.rack if not reason_to_keep(tile, view, desk.rack)]
            tiles = step.tiles or spare or view.rack
            return piece(max(tiles, key=lambda t: 0 if t is Tile.F else t.number)), my_pile
        case "add" if "add" not in step.point:
            tile = step.tiles[0] if step.tiles else add_all(view)[0].tile.tile
            return piece(tile), ("set", hints.moves_with(view, tile)[0].set)
        case "lay" if not offers(desk.rack, view):
            return "best", None
        case "finish" if view.rules.variant.lays_sets:
            return piece(view.rack[0]), my_pile
    return step.deed, None
