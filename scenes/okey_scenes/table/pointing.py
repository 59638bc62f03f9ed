"""Hops' marks on the table: the pointer, the tiles that belong together, and where a drag ends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from okey_scenes.table import board
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, theme, tile_art, tile_pictures
from okey_scenes.ui.canvas import STAGE, Canvas

_LENGTH, _BREADTH = 50, 44
"""Of art/table/pointer.svg."""
_DOWN, _UP, _RIGHT, _LEFT = (0, 1), (0, -1), (1, 0), (-1, 0)
_FITS = ((0.85, 6, 7), (0.7, 8, 4), (0.56, 10, 2))
"""A pointer's zoom, how far its tip lies on the thing, and how far it bobs: the best first."""
_DOT = shapes.Plate(theme.MEANT, radius=6, edge=theme.WHITE, weight=2)
_DOT_PITCH = 26
_TOGETHER = shapes.Plate(theme.FITS, radius=7, edge=theme.DEEP_LEAF, opacity=0, weight=4)


@dataclass(frozen=True, slots=True)
class Pointer:
    heading: tuple[int, int]
    zoom: float
    depth: float
    bob: float

    def tip(self, target: FRect) -> Vector2:
        heading = Vector2(self.heading)
        edge = target.center - heading.elementwise() * Vector2(target.size) / 2
        return edge + heading * self.depth

    def box(self, target: FRect) -> FRect:
        """All that it covers as it bobs."""
        length, breadth = _LENGTH * self.zoom + self.bob, _BREADTH * self.zoom
        middle = self.tip(target) - Vector2(self.heading) * length / 2
        return shapes.box_at(middle, *((length, breadth) if self.heading[0] else (breadth, length)))

    def draw(self, canvas: Canvas, target: FRect, bobbed: float) -> None:
        at = self.tip(target) - Vector2(self.heading) * self.bob * bobbed
        arrow = canvas.svg("table/pointer.svg", self.zoom, anchor=(0, 0))
        canvas.draw(arrow, at, angle=Vector2(_DOWN).angle_to(self.heading))


def pointer_for(target: FRect, things: Sequence[FRect]) -> Pointer:
    """The largest that touches the target and nothing else. Hemmed in, it lies on the target."""
    others = neighbours(target, things)
    for fit in _FITS:
        for heading in (_DOWN, _UP, _RIGHT, _LEFT):
            box = (pointer := Pointer(heading, *fit)).box(target)
            if STAGE.contains(box) and box.collidelist(others) < 0:
                return pointer
    zoom = _FITS[-1][0]
    return Pointer(_RIGHT if target.width > 2 * target.height else _DOWN, zoom, _LENGTH * zoom, 0)


def neighbours(target: FRect, things: Sequence[FRect]) -> list[FRect]:
    """The things that are neither the target nor a part of it."""
    return [
        box
        for box in things
        if not box.collidepoint(target.center) and not target.collidepoint(box.center)
    ]


def things_on(table: Table) -> Iterator[FRect]:
    """Every tile in sight and every label, which the marks keep off."""
    view, layout = table.view, table.layout
    for slot, _piece in table.rack:
        yield tile_art.tile_box(layout.slot(slot), layout.zoom)
    for seat in range(view.rules.players):
        pile = layout.pile(seat)
        yield from (pile, _caption_of(pile), layout.nameplate(seat))
        if len(view.piles[seat]) > 1:
            yield board.history_box(table, seat).inflate(-10, -12)
    for name in ("stock", "stock.count", "indicator", "indicator.label", "okey", "okey.label"):
        yield layout[name]
    yield _caption_of(layout["stock"])
    if view.rules.variant.lays_sets:
        yield layout["side"]
        yield from filter(None, map(table.sets.box, range(len(view.sets))))
    elif table.player.helper:
        yield layout["helper"]
    if table.has_notice:
        yield layout["prompt"]


def _caption_of(box: FRect) -> FRect:
    return shapes.box_at((box.centerx, box.bottom + 20), 108, 28)


def draw_together(canvas: Canvas, tiles: Sequence[FRect]) -> None:
    """One green rim round each row of them that stands side by side."""
    rows: list[FRect] = []
    for box in sorted(tiles, key=lambda box: box.x):
        for row in rows:
            if abs(row.y - box.y) < 1 and box.left - row.right < 8:
                row.width = max(row.right, box.right) - row.left
                break
        else:
            rows.append(box.copy())
    for row in rows:
        shapes.glow(canvas, row.inflate(-4, -4), theme.FITS, radius=7)
        shapes.plate(canvas, row.inflate(-4, -4), _TOGETHER)


def draw_drop(canvas: Canvas, start: FRect | None, end: FRect, things: Sequence[FRect]) -> None:
    """The place where a drag ends, and a trail to it. Over other things its dots are small."""
    tile_pictures.draw_dashes(canvas, end.inflate(4, 4), theme.MEANT)
    if start is None:
        return
    first, last = Vector2(start.center), Vector2(end.center)
    bend = first.lerp(last, 0.5) - Vector2(0, min(110, abs(last.x - first.x) / 4))
    count = int(first.distance_to(last) / _DOT_PITCH)
    numerals = [FRect(box.x + 6, box.y + 8, box.width - 12, box.height * 0.42) for box in things]
    for step in range(1, count):
        share = step / count
        dot = shapes.box_at(first.lerp(bend, share).lerp(bend.lerp(last, share), share), 10, 10)
        # A trail with a break in it would seem to start from the tile where it comes out.
        if dot.collidelist([start, end.inflate(10, 10), *numerals]) < 0:
            shapes.plate(canvas, dot.inflate(-3, -3) if dot.collidelistall(things) else dot, _DOT)
