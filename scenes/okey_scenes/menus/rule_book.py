"""The book of rules, reachable at any time."""

from functools import partial

from pygame import FRect

from okey.engine import Rules
from okey.engine.variants import Game
from okey.i18n import _
from okey.play.names import game_names
from okey.play.rule_book import is_wide, pages_at, pages_of, room_for
from okey.play.rule_book.points import OKEY, Page, Point
from okey_scenes.app import App
from okey_scenes.menus import help_art, rules_in_force
from okey_scenes.panel import Panel
from okey_scenes.speech.names import tile_names
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Action, Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate

_PICTURE_WIDTH = 370
_ART = 76
_TALLEST = 166
_FELT = Plate(theme.FELT, radius=12, edge=None)


class RuleBook(Panel):
    box = FRect(130, 24, 1020, 668)
    public = True
    still = True

    def __init__(self, app: App, rules: Rules | None, in_force: bool = False) -> None:
        """With a table's `rules` it gives what holds there, and may open at those `in_force`."""
        super().__init__(app)
        self._rules = rules
        self._open(rules.game if rules else "classic", -1 if in_force else 0)

    @property
    def _count(self) -> int:
        return len(self._pages) + (self._rules is not None)

    @property
    def _page(self) -> Page | None:
        """None for the last page during a game, which gives the rules in force."""
        return self._pages[self._at] if self._at < len(self._pages) else None

    def heading(self) -> str:
        return self._page.title if self._page else _("At this table")

    def spoken(self) -> str:
        lines = []
        for point in self._page.points if self._page else ():
            lines.append(point.words)
            if point.claim and self.app.devices.keyed:
                lines += [tile_names(block, OKEY) for block in point.blocks]
        if self._rules and not self._page:
            lines = [rules_in_force.spoken(self._rules)]
        return joined(self.heading(), *lines)

    def first_focus(self) -> str:
        return "next page"

    def buttons(self) -> list[Button]:
        done = self.foot()[0]
        before, after = (shapes.box_at((640 + x, done.centery), 110, 58) for x in (-190, 190))
        last = self._at == self._count - 1
        aside, label, go = self._aside()
        done_look, on_look = (Look.GO, Look.PLAIN) if last else (Look.PLAIN, Look.GO)
        turn_back, turn_on = (partial(self._open, self._game, self._at + step) for step in (-1, 1))
        return [
            Button(aside, FRect(self.box.x + 28, done.y, 210, 58), label, go, size=22),
            Button(
                "previous page",
                before,
                "",
                turn_back,
                picture=icon("left"),
                spoken=_("Previous page"),
            ),
            Button("done", done, _("Done"), self.back, done_look),
            Button(
                "next page",
                after,
                "",
                turn_on,
                on_look,
                picture=icon("right"),
                spoken=_("Next page"),
            ),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        count = _("{page} of {pages}").format(page=self._at + 1, pages=self._count)
        corner = FRect(self.box.right - 160, self.box.bottom - 76, 120, 40)
        text.write(canvas, count, corner, text.Style(20, theme.SOFT_INK, align="right"))
        if self._page:
            self._draw_points(canvas, self._page.points)
        elif self._rules:
            rules_in_force.draw(canvas, self._rules, self.inside(70, 496))

    def _draw_points(self, canvas: Canvas, points: tuple[Point, ...]) -> None:
        unit, top = min(_TALLEST, 496 / sum(map(room_for, points))), 76.0
        for point in points:
            height = unit * room_for(point)
            _draw_point(canvas, point, self.inside(top, height - 10))
            top += height

    def _aside(self) -> tuple[str, str, Action]:
        """The corner's button leads to and from the rules in force, or to the other game."""
        if self._rules and not self._page:
            return "book", _("How to play"), partial(self._open, self._game, 0)
        if self._rules:
            return "in force", _("At this table"), partial(self._open, self._game, -1)
        other: Game = "101" if self._game == "classic" else "classic"
        return "other game", game_names()[other], partial(self._open, other, 0)

    def _open(self, game: Game, at: int) -> None:
        self._game = game
        self._pages = pages_at(self._rules) if self._rules else pages_of(game)
        self._at = at % self._count
        self.arrive()


def _draw_point(canvas: Canvas, point: Point, box: FRect) -> None:
    shapes.plate(canvas, box, shapes.CARD)
    inside = box.inflate(-20, -18)
    if is_wide(point):
        picture = FRect(inside.x, inside.bottom - 92, inside.width, 92)
        words = FRect(inside.x + 12, inside.y, inside.width - 24, inside.height - 96)
    else:
        picture = FRect(inside.topleft, (_PICTURE_WIDTH, inside.height))
        words = FRect(
            picture.right + 22, inside.y, inside.right - picture.right - 30, inside.height
        )
    shapes.plate(canvas, picture, _FELT)
    if point.picture:
        tile_art.draw_blocks(canvas, point.blocks, OKEY, picture.inflate(-36, -8))
    else:
        cells = shapes.centred_row(picture.center, len(point.art), (_ART, _ART))
        for name, cell in zip(point.art, cells, strict=True):
            canvas.draw(help_art.fitted(canvas, name, _ART), cell.center)
    if point.claim:
        mark = "cross" if point.claim == "not sets" else "tick"
        canvas.draw(canvas.svg(f"icons/{mark}.svg", 1.15), (picture.right - 6, picture.y + 10))
    text.write(canvas, point.words, words, text.Style(25, align="left"))
