"""The table's questions, put in pictures: before a finish, and before a costly throw."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from okey import words
from okey.coach.okey101.illustrations import on_a_set
from okey.coach.pictures import Picture, alone, cluster, underlined
from okey.engine import Tile, queries
from okey.i18n import _
from okey.play import hints
from okey.play.arranging import as_they_stand, set_broken_by
from okey.play.rack import Piece
from okey_scenes.ask import Answer, Ask
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Action, Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tile_pictures import draw_picture

_ROW = 100
_WORTH = shapes.Plate(theme.DEEP_LEAF, radius=22, weight=2)


class ThrowQuestion(Ask):
    """Keep it, with a tick, or throw it, with the tile."""

    def __init__(
        self, table: Table, question: str, detail: str, picture: Picture, tile: Tile, throw: Action
    ) -> None:
        answers = [Answer(_("Keep it")), Answer(_("Throw it"), throw)]
        super().__init__(table.app, question, detail, answers, [(tile,)], table.okey)
        self._picture = picture

    def spoken(self) -> str:
        if self.app.devices.keyed:
            return super().spoken()
        which = _("Press the tick to keep it, or the arrow to throw it.")
        return joined(self.heading(), self._detail, which)

    def buttons(self) -> list[Button]:
        keep, throw = super().buttons()
        return [
            replace(keep, look=Look.READY, picture=icon("tick")),
            replace(throw, picture=icon("throw")),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        draw_picture(canvas, self._picture, self._okey, self.inside(74, 82))
        text.write(canvas, self._detail, self.inside(162, self._lines, 40))


def before_a_costly_throw(table: Table, piece: Piece, throw: Action) -> Ask | None:
    """In Okey 101, unless the player has switched the warning off."""
    view, tile = table.view, piece.tile
    if not (table.player.throw_warning and (warning := hints.throw_warning(view, tile))):
        return None
    question = _("This throw costs {points} points").format(points=warning.points)
    picture: Picture = (on_a_set(view, tile) or alone(tile),)
    if warning.why == "swaps":
        laid = view.sets[queries.wins_okey(view, tile)[0]]
        picture = alone(tile), cluster([placed.tile for placed in laid.tiles], good=True)
    return ThrowQuestion(table, question, hints.warning_text(warning), picture, tile, throw)


def before_breaking_a_set(table: Table, piece: Piece, throw: Action) -> Ask | None:
    """For a player who has help on, unless it is the very throw that Hops is showing them."""
    player, teaching = table.player, table.teaching
    helped = player.helper or player.advice or player.auto_sort or player.take_back
    if not helped or (teaching and teaching.drop and piece in teaching.spots):
        return None
    if not (broken := set_broken_by(table.rack, table.view, piece)):
        return None
    at = broken.index(piece)
    whole = cluster([each.tile for each in broken], good=True)
    shown = (*whole.tiles[:at], *alone(piece.tile).tiles, *whole.tiles[at + 1 :])
    question = _("Break up this pair?") if len(broken) == 2 else _("Break up this set?")
    detail = _("The {tile} belongs with these tiles.").format(tile=words.tile_name(piece.tile))
    return ThrowQuestion(table, question, detail, (replace(whole, tiles=shown),), piece.tile, throw)


class FinishQuestion(Ask):
    """The winning rack and its last tile. Only when there is a choice does it speak of points."""

    def __init__(
        self, table: Table, tiles: Sequence[Tile], finish: Callable[[Tile], object], other: Answer
    ) -> None:
        """`tiles` are the best to finish with, and perhaps a worse one."""
        finishes = hints.finishes(table.view)
        own = partial(as_they_stand, table.rack, table.view)
        ways = ((tile, finishes[tile]) for tile in tiles)
        self._ways = [
            (tile, replace(way, sets=(*(own(way.sets) or way.sets),))) for tile, way in ways
        ]
        self._has_choice = len(tiles) > 1
        answers = [Answer(_("Finish"), partial(finish, tile)) for tile in tiles]
        detail = hints.finish_text(table.view, tiles)
        super().__init__(
            table.app, _("You can finish!"), detail, [*answers, other], okey=table.okey
        )
        size = (1160, 230 + _ROW * 2) if self._has_choice else (940, 350)
        self.box = shapes.box_at((640, 320), *size)

    def spoken(self) -> str:
        if self.app.devices.keyed:
            return super().spoken()
        if self._has_choice:
            return joined(self.heading(), self._detail, _("The top flag is the better finish."))
        return joined(self.heading(), self._detail, _("Press the big flag."))

    def buttons(self) -> list[Button]:
        *finishes, other = super().buttons()
        picture = icon("throw" if self._answers[-1].action else "undo")
        if self._has_choice:
            other = replace(other, box=self.foot()[0])
            boxes = [FRect(self.box.right - 228, self._row(at).y, 200, 76) for at in range(2)]
        else:
            other = replace(other, box=FRect(self.box.right - 238, self.box.bottom - 95, 210, 58))
            boxes = [shapes.box_at((self.box.centerx, self.box.bottom - 68), 340, 88)]
        flag, size = (icon("flag", 1.3), 28) if self._has_choice else (icon("flag", 1.9), 42)
        named = _("Finish with the {tile}")
        finishes = [
            replace(
                button,
                box=box,
                look=Look.PLAIN if at else Look.READY,
                size=size,
                lit=not at,
                picture=flag,
                spoken=named.format(tile=words.tile_name(self._ways[at][0])),
            )
            for at, (button, box) in enumerate(zip(finishes, boxes, strict=True))
        ]
        return [*finishes, replace(other, picture=picture)]

    def draw_contents(self, canvas: Canvas) -> None:
        for at, (tile, way) in enumerate(self._ways):
            row = self._row(at)
            if self._has_choice:
                row.width -= 310
            if self._has_choice and not at:
                worth = shapes.box_at((row.right + 54, row.y + 36), 72, 48)
                shapes.plate(canvas, worth, _WORTH)
                times = way.points // self._ways[1][1].points
                text.write(canvas, f"×{times}", worth, text.Style(30, theme.WHITE, bold=True))
            draw_picture(canvas, (*underlined(way.sets), alone(tile)), self._okey, row)
        text.write(canvas, self._detail, self.inside(72 + _ROW * len(self._ways), 56))

    def _row(self, at: int) -> FRect:
        return self.inside(82 + _ROW * at, 82)
