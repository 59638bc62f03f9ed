"""Draws what lies on the felt: the stock, the indicator, the okey and the piles."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from okey.engine import Tile
from okey.i18n import _
from okey.play.watching import Replay
from okey_scenes.table.layout import RACK_ART, Layout
from okey_scenes.table.state import Table
from okey_scenes.ui import look_art, shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas, read_art
from okey_scenes.ui.shapes import Plate
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.workshop import Steps

_STOCK_LAYERS = 5
_UNDER_TILES = (((-7, 3), -12), ((6, 2), 9))
_COUNT = text.Style(20, bold=True)
_CALL = text.Style(19, bold=True)


def draw_furniture(canvas: Canvas, layout: Layout, players: int) -> None:
    """The saucers and the rack."""
    for pile in map(layout.pile, range(players)):
        zoom = pile.height / tile_art.HEIGHT
        canvas.draw(canvas.svg("table/saucer.svg", zoom, anchor=(0, 0)), pile.center)
    rack, art = layout.rack, look_art.rack(canvas.outfit.rack)

    def make() -> Steps[Sprite]:
        zoom = rack.height / RACK_ART.y
        stand = yield from canvas.rasterising(read_art(art), zoom, RACK_ART / 2)
        return stand.stretched(rack.width / (RACK_ART.x * zoom), 1)

    canvas.draw(canvas.cached((art, rack.size), make), rack.center)


def saucer(pile: FRect) -> FRect:
    """The area that counts as the pile, for a click or a drop."""
    return shapes.box_at(pile.center, pile.height * 1.56, pile.height * 1.5)


def history_box(table: Table, seat: int) -> FRect:
    """The pile's count, on its outer side, which opens its history."""
    pile = table.layout.pile(seat)
    outwards = 1 if pile.centerx > table.layout.rack.centerx else -1
    offset = Vector2(outwards * pile.height * 0.72, -pile.height * 0.52)
    return shapes.box_at(pile.center + offset, 44, 44)


def may_browse(table: Table) -> bool:
    """Whoever has switched pile browsing off may look again once the hand is over."""
    over = table.view.result is not None or isinstance(table.session, Replay)
    return table.player.pile_browsing or over


def draw_board(
    canvas: Canvas, table: Table, lit: set[Hashable], lifted: Hashable, beat: float
) -> None:
    """`lit` names the places that glow, and `lifted` the one whose top tile is being dragged."""
    _draw_stock(canvas, table, "stock" in lit, lifted == "stock", beat)
    _draw_middle(canvas, table, "middle" in lit, beat)
    for seat in range(table.view.rules.players):
        name = "pile", seat
        hidden = table.flights.bound_for(name) + (lifted == name)
        _draw_pile(canvas, table, seat, hidden, beat if name in lit else 0)


def _draw_stock(canvas: Canvas, table: Table, lit: bool, lifted: bool, beat: float) -> None:
    box = table.layout["stock"]
    zoom = table.layout.zoom_of(box)
    left = table.view.stock - lifted
    layers = min(_STOCK_LAYERS, left, 2 + left // 10)
    if lit:
        shapes.glow(canvas, box.union(box.move(0, -4 * zoom * (layers - 1))), alpha=beat)
    if layers:
        canvas.draw(_stack(canvas, layers, zoom), box.center)
    else:
        shapes.plate(canvas, box, Plate(theme.DEEP_WATER, radius=9, edge=None, opacity=0.4))
    draw_stock_count(canvas, table)
    _caption(canvas, box, _("Stock"), lit)


def draw_stock_count(canvas: Canvas, table: Table) -> None:
    count = table.layout["stock.count"]
    shapes.plate(canvas, count, Plate(theme.IVORY, radius=16, weight=2))
    text.write(canvas, str(table.view.stock), count, _COUNT)


def _stack(canvas: Canvas, layers: int, zoom: float) -> Sprite:
    def make() -> Sprite:
        whole = Sprite.centred(canvas.blank((70 * zoom, 130 * zoom)))
        back = tile_art.tile_sprite(canvas, None, None, zoom)
        for layer in range(layers):
            whole.stamp(back, 0, -4 * layer * zoom * canvas.scale)
        return whole.trimmed()

    return canvas.cached(("stock", layers, zoom), make)


def _draw_middle(canvas: Canvas, table: Table, lit: bool, beat: float) -> None:
    view, layout = table.view, table.layout
    if lit:
        shapes.glow(canvas, layout["middle"], alpha=beat, radius=20)
    for name, tile, caption in (
        ("indicator", view.indicator, _("Indicator")),
        ("okey", view.okey, _("Okey")),
    ):
        box = layout[name]
        tile_art.draw_tile(canvas, tile, view.okey, box.center, layout.zoom_of(box))
        text.write(canvas, caption, layout[f"{name}.label"], text.ON_FELT)


def draw_last_tile(canvas: Canvas, table: Table) -> None:
    view, layout = table.view, table.layout
    finishing: Tile | None = view.result.tile if view.result else None
    if finishing and not (view.rules.variant.lays_sets or table.flights.bound_for("middle")):
        tile_art.draw_tile(canvas, finishing, view.okey, layout["middle"].center, 1.2)


def _draw_pile(canvas: Canvas, table: Table, seat: int, hidden: int, glow: float) -> None:
    box = table.layout.pile(seat)
    zoom = table.layout.zoom_of(box)
    pile = table.view.piles[seat]
    if (result := table.view.result) and result.finisher == seat and result.tile:
        pile += (result.tile,) * table.view.rules.variant.lays_sets
    pile = pile[: max(0, len(pile) - hidden)]
    blank = canvas.svg("tiles/face.svg", zoom)
    for _tile, (offset, angle) in zip(pile[:-1], _UNDER_TILES, strict=False):
        canvas.draw(blank, box.center + Vector2(offset), angle=angle)
    if glow:
        shapes.glow(canvas, box, alpha=glow)
        if seat == table.view.seat:
            _caption(canvas, box, _("Throw here"), lit=True)
        elif "take" in table.view.can:
            _caption(canvas, box, _("Take"), lit=True)
    if pile:
        tile_art.draw_tile(canvas, pile[-1], table.okey, box.center, zoom)
    if len(pile) > 1 and may_browse(table):
        badge = history_box(table, seat).inflate(-10, -12)
        shapes.plate(canvas, badge, Plate(theme.PAPER, radius=16, weight=2))
        text.write(canvas, str(len(pile)), badge, text.Style(18, bold=True))


def _caption(canvas: Canvas, under: FRect, words: str, lit: bool) -> None:
    box = shapes.box_at((under.centerx, under.bottom + 20), 108, 28)
    if lit:
        width = min(box.width, text.width_of(words, _CALL) * canvas.text_zoom) + 18
        shapes.plate(canvas, shapes.box_at(box.center, width, 27), Plate(theme.TOUCH, weight=2))
    text.write(canvas, words, box, _CALL if lit else text.ON_FELT)
