"""Hops as the teacher: his bubble, and the arrows that point at what he means."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from pygame import FRect, Vector2

from okey.coach.advice import Advice, advise
from okey.engine import Add, Draw, Finish, Lay, Placed, Swap, Take, Throw, Tile
from okey.i18n import _
from okey.play.arranging import marks, standing_apart
from okey.play.rack import Piece, Rack
from okey_scenes.mascots import Mood, portrait
from okey_scenes.table.state import Table
from okey_scenes.table.teaching import Teaching
from okey_scenes.ui import shapes, theme
from okey_scenes.ui.bubble import draw_bubble
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tween import pulse

_PORTRAIT = 84


def teach_me(table: Table) -> None:
    """Have Hops point at the move to make, and say why."""
    if table.my_turn:
        table.teach(advice_for(table))
    else:
        table.explain(_("Ask me when it is your turn!"))


def advice_for(table: Table) -> Teaching:
    return pointing_at(table, advise(table.view))


def pointing_at(table: Table, advice: Advice) -> Teaching:
    view = table.view
    target: Hashable
    match advice.move:
        case Draw():
            target = "stock"
        case Take():
            target = "pile", view.rules.before(view.turn)
        case Throw(tile):
            # Of two twins, the one to throw is the one that stands in no set.
            in_sets = {piece for block in marks(table.rack, view) for piece in block}
            twins = [piece for _slot, piece in table.rack if piece.tile is tile]
            target = min(twins, key=lambda piece: piece in in_sets)
        case Add(at, Placed(tile)) | Swap(at, tile):
            pieces = pieces_for(table.rack, [tile])
            return Teaching(advice.words, (*pieces, ("set", at)))
        case Lay(sets):
            # The button lays what stands on the rack, so Hops stands it there first.
            blocks = [tuple(placed.tile for placed in tiles) for tiles in sets]
            table.racks.arrange(standing_apart(table.rack, blocks, view))
            return Teaching(advice.words, ("lay",))
        case Finish(tile) if view.rules.variant.lays_sets:
            target = "pile", view.turn
        case move:
            target = move.kind
    return Teaching(advice.words, (target, *pieces_for(table.rack, advice.tiles)))


def pieces_for(rack: Rack, tiles: Sequence[Tile]) -> list[Piece]:
    """A piece for each of these tiles that the rack holds."""
    wanted = Counter(tiles)
    found = []
    for _slot, piece in rack:
        wanted[piece.tile] -= 1
        if wanted[piece.tile] >= 0:
            found.append(piece)
    return found


class Teacher:
    def __init__(self, table: Table, place_of: Callable[[Hashable], FRect | None]) -> None:
        self._table, self._place_of = table, place_of
        self._taught: Teaching | None = None

    def buttons(self) -> list[Button]:
        """Those on his bubble."""
        return []

    def update(self, waiting: bool) -> None:
        """`waiting` is whether the table is ready for the player's move."""
        table, teaching, targets = self._table, self._table.teaching, self._targets()
        if teaching == self._taught:
            return
        self._taught = teaching
        seat = table.cast.seat_of("hops")
        if teaching:
            table.cast.hush()
            table.app.audio.play("hops")
        if seat is None:
            return
        hops = table.cast.puppets[seat]
        if teaching:
            hops.speak(min(3, len(teaching.words) / 35))
        if teaching and targets:
            hops.play(Mood.POINT, target=targets[0].center)
            hops.look_at(targets[0].center)
        elif hops.mood is Mood.POINT:
            hops.play(Mood.IDLE)

    def _targets(self) -> list[FRect]:
        spots = self._table.teaching.spots if self._table.teaching else ()
        return [box for spot in spots if (box := self._place_of(spot))]

    def draw(self, canvas: Canvas) -> None:
        table, targets = self._table, self._targets()
        if table.teaching is None:
            return
        room = table.layout["bubble.top" if table.session.open_racks() else "teacher"]
        seat = table.cast.seat_of("hops")
        if seat is not None and table.layout.side(seat) == "top":
            mouth = table.cast.mouth(seat)
        else:
            mouth = room.midleft + Vector2(_PORTRAIT / 2, 0)
            canvas.draw(portrait(canvas, "hops", _PORTRAIT), mouth)
            room = FRect(room.x + _PORTRAIT + 18, room.y, room.width - _PORTRAIT - 18, room.height)
        draw_bubble(canvas, table.teaching.words, room, mouth)
        bob = 0 if table.app.calm else 9 * pulse(table.app.time, 0.9)
        for box in targets:
            shapes.glow(canvas, box, theme.MEANT, radius=8)
        if targets:
            # Over the lower tier it is small, so as not to hide the numeral above.
            zoom = 0.55 if targets[0].top > table.layout.rack.centery else 0.85
            tip = targets[0].midtop - Vector2(0, (2 + bob) * zoom - 14 * (0.85 - zoom))
            canvas.draw(canvas.svg("table/pointer.svg", zoom, anchor=(0, 0)), tip)
