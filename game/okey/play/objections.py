"""Why a lesson's step turns a try down. Whatever is said of a tile is read from the position."""

from itertools import permutations

from okey import words
from okey.engine import (
    Add,
    Draw,
    Finish,
    GiveBack,
    Move,
    Reason,
    TableMove,
    Take,
    Throw,
    Tile,
    View,
    is_set,
    queries,
)
from okey.engine.tiles import without
from okey.i18n import N_, _
from okey.play.gathering import gather, go_together, moved_piece, standing_sets
from okey.play.lessons import Step
from okey.play.rack import Rack
from okey.solver import distance

HELPS = N_("Look at Shelly's {tile}. You can use it, so take it!")
NO_HELP = N_("Shelly's {tile} is no use to you. Draw from the stock.")
IS_OKEY = N_("That is your okey, the best tile of all. Keep it!")
IN_A_SET = N_("The {tile} is in a set. Keep it!")
HAS_TWIN = N_("The {tile} has a twin on your rack. Keep them both!")
NEEDED = N_("The {tile} goes with your other tiles. Keep it!")
COSTS = N_("The {tile} fits a set on the table, so throwing it would cost 101.")
FITS_TOO = N_("The {tile} fits too! But it can wait for a moment.")
TAKEN_FITS = N_("The {tile} fits a set on the table, so you need not give it back.")
STILL_FITS = N_("Not yet! You have a tile that fits a set on the table.")
CAN_FINISH = N_("No need to throw: you can finish! Press the flag.")
NOT_IN_THIS_SET = N_("Good try! The {tile} is not in this set.")
APART = N_("Good try! The {tile} and the {other} cannot be in one set.")
OUT_OF_ORDER = N_("Nearly! Those three make a set, but in another order.")

_TOO_SOON = N_("Not yet! There is something else to do first.")
_TELL_TO_THROW = (Reason.ALREADY_DREW, Reason.STARTER_THROWS)
_NOT_NOW = {
    "listen": N_("One moment! Press the big arrow when you are ready."),
    "touch": N_("No need to play yet. Just press a tile on your rack."),
    "make": N_("Keep all your tiles for now, and move them on your rack."),
    "build": N_("Keep all your tiles for now, and move them on your rack."),
    "sort": N_("Not yet! First press the glowing button."),
}
_BY_STEP = {
    "draw": N_("This time, draw from the stock."),
    "take": N_("This time, take Shelly's tile and see what happens."),
    "lay": N_("Not yet! First lay your sets on the table."),
    "show": N_("Not yet! First press Show, the button with the eye."),
}


def objection(step: Step, move: Move, view: View, rack: Rack) -> str | None:
    """None if the step allows this move."""
    if step.deed == "play":
        return None
    if step.deed in _NOT_NOW:
        return _(_NOT_NOW[step.deed])
    if step.deed == "throw" and isinstance(move, Finish):
        return _("It is too soon to finish. Throw a tile onto your pile.")
    first = _BY_STEP.get(step.deed, _TOO_SOON)
    if reason := queries.why_not(view, move):
        misleads = reason in _TELL_TO_THROW and step.deed != "throw"
        return _(first) if misleads else words.refusal(reason)
    match step.deed, move:
        case "take", Draw() if view.offered and _is_useful(view, view.offered):
            return _of(HELPS, view.offered)
        case "draw", Take() if view.offered and not _is_useful(view, view.offered):
            return _of(NO_HELP, view.offered)
        case "finish", Throw():
            return None if len(view.rack) == 1 else _(CAN_FINISH)
        case "throw", Throw(tile):
            return _against_throwing(step, tile, view, rack)
        case "throw", _ if not step.tiles and isinstance(move, TableMove):
            return None
        case "add", Add(tile=placed) if step.tiles and placed.tile not in step.tiles:
            return _of(step.wrong or FITS_TOO, placed.tile)
        case "add", Throw(tile):
            return _of(COSTS, tile) if queries.fits(view, tile) else _(STILL_FITS)
        case "add", GiveBack() if view.taken and queries.fits(view, view.taken):
            return _of(TAKEN_FITS, view.taken)
    return None if move.kind == step.deed else _(first)


def against_touching(step: Step, tile: Tile) -> str:
    return _of(step.wrong or N_("That is the {tile}. Try another!"), tile)


def against_arranging(step: Step, before: Rack, after: Rack, view: View) -> str | None:
    """Of a move on the rack that has not ended the step. None if it may be on the way."""
    piece = moved_piece(before, after)
    if step.deed == "make":
        was, now = (gather(rack, view, step.tiles) for rack in (before, after))
        if was and now and now.effort < was.effort:
            return None
        if piece.tile in step.tiles:
            return _("Nearly! The glowing tiles must stand side by side, in order, with no gap.")
        return _of(step.wrong or NOT_IN_THIS_SET, piece.tile)
    block = next(block for block in after.blocks() if piece in block)
    at, okey = block.index(piece), view.okey
    near = [p.tile for p in block[max(0, at - 2) : at + 3]]
    threes = list(zip(near, near[1:], near[2:], strict=False))
    if any(is_set(three, okey) for three in threes):
        return None
    if any(is_set(order, okey) for three in threes for order in permutations(three)):
        return _(OUT_OF_ORDER)
    if piece.tile is okey and threes:
        # An okey goes with anything, so it is the tiles beside it that disagree.
        return _apart(*without(threes[len(threes) // 2], okey))
    beside = [p.tile for p in block[max(0, at - 1) : at + 2] if p is not piece]
    if not beside or any(go_together(piece.tile, tile, okey) for tile in beside):
        return None
    return _apart(piece.tile, beside[0])


def reason_to_keep(tile: Tile, view: View, rack: Rack) -> str | None:
    if tile is view.okey:
        return _(IS_OKEY)
    if view.rules.variant.lays_sets:
        return _of(COSTS, tile) if queries.throw_penalty(view, tile) else None
    in_sets = [p for block in standing_sets(rack, view) for p in block if p.tile is tile]
    if len(in_sets) == view.rack.count(tile):
        return _of(IN_A_SET, tile)
    if distance(without(view.rack, tile), view.okey) > distance(view.rack, view.okey):
        return _of(HAS_TWIN if view.rack.count(tile) > 1 else NEEDED, tile)
    return None


def _against_throwing(step: Step, tile: Tile, view: View, rack: Rack) -> str | None:
    if tile in step.tiles:
        return None
    if step.wrong:
        return _of(step.wrong, tile)
    reason = reason_to_keep(tile, view, rack)
    return reason or (_of(N_("Keep the {tile} this time."), tile) if step.tiles else None)


def _is_useful(view: View, tile: Tile) -> bool:
    if view.rules.variant.lays_sets:
        return bool(queries.fits(view, tile))
    return distance((*view.rack, tile), view.okey) < distance(view.rack, view.okey)


def _apart(tile: Tile, other: Tile) -> str:
    return _(APART).format(tile=words.tile_name(tile), other=words.tile_name(other))


def _of(line: str, tile: Tile) -> str:
    return _(line).format(tile=words.tile_name(tile))
