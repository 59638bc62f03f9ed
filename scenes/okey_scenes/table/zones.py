"""The places on the felt that can be clicked, dragged from or dropped on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from okey.engine import Draw, Move, Take
from okey.i18n import _
from okey.play import hints
from okey.play.okey_places import Place
from okey.play.rack import Block, Piece, Rack
from okey_scenes.speech.phrasing import joined
from okey_scenes.table import board, open_racks
from okey_scenes.table.actions import Actions
from okey_scenes.table.narration.places import okey_line
from okey_scenes.table.overlays.open_rack import OpenRackPanel
from okey_scenes.table.overlays.piles import Piles
from okey_scenes.table.state import Table


@dataclass(frozen=True, slots=True)
class Zone:
    name: Hashable
    box: FRect
    click: Callable[[], object]
    drop: Callable[[Piece, Vector2 | None], None] | None = None
    fetch: Move | None = None
    """The move made by dragging this zone's top tile to the rack."""
    lit: bool = False
    focusable: bool = True
    lay: Callable[[Block], None] | None = None
    """Takes a whole block."""

    @property
    def kind(self) -> Hashable:
        """Its name, without the number of its seat or its set."""
        if isinstance(self.name, Place):
            return "place"
        return self.name[0] if isinstance(self.name, tuple) else self.name


def zones(table: Table, actions: Actions, in_hand: Block) -> list[Zone]:
    """Where two overlap, the earlier one is meant."""
    view, layout = table.view, table.layout
    found = [
        Zone(("history", seat), board.history_box(table, seat), partial(open_piles, table, seat))
        for seat, pile in enumerate(view.piles)
        if len(pile) > 1 and board.may_browse(table)
    ]
    drawing = "draw" in view.can
    stock = layout["stock"].inflate(36, 44)
    draw = partial(actions.play, Draw())
    found.append(Zone("stock", stock, draw, fetch=Draw() if drawing else None, lit=drawing))
    found += [_pile(table, actions, seat, in_hand) for seat in range(view.rules.players)]
    for seat, rack in open_racks.of_others(table).items():
        enlarge = partial(_enlarge, table, seat, rack)
        found.append(Zone(("open", seat), open_racks.room_for(table, seat), enlarge))
    return found


def open_piles(table: Table, seat: int | None = None) -> None:
    if board.may_browse(table):
        table.app.push(Piles(table.app, table.view, table.session.seating, seat))
    else:
        table.explain(_("You have switched off looking through the piles."))


def _enlarge(table: Table, seat: int, rack: Rack) -> None:
    table.app.push(OpenRackPanel(table, seat, rack))


def _pile(table: Table, actions: Actions, seat: int, in_hand: Block) -> Zone:
    view = table.view
    name, box = ("pile", seat), board.saucer(table.layout.pile(seat))
    history = partial(open_piles, table, seat)
    if seat == view.seat:
        throwing = "throw" in view.can
        pick_first = partial(table.explain, _("First choose a tile on your rack to throw."))
        if table.half:
            return Zone(name, box, actions.insist, actions.throw)
        return Zone(name, box, pick_first if throwing else history, actions.throw, lit=throwing)
    if view.offered and view.rules.after(seat) == view.seat:
        return Zone(name, box, partial(actions.play, Take()), fetch=Take(), lit=True)
    if "give_back" in view.can and view.rules.after(seat) == view.seat:
        lit = [piece.tile for piece in in_hand] == [view.taken]
        return Zone(name, box, partial(actions.play, Take()), actions.give_back, lit=lit)

    def wrong_pile(_piece: Piece, _start: Vector2 | None) -> None:
        table.explain(_("Your own pile is the one at the lower right."))

    return Zone(name, box, history, wrong_pile)


def describe_set(table: Table, at: int) -> None:
    if line := hints.okey_text(table.view, at):
        table.tell(line)
    else:
        table.explain(_("First choose the tile to put on this set."))


def describe_okey(table: Table) -> None:
    table.tell(joined(okey_line(table.view), _("Nobody can take these two.")))
