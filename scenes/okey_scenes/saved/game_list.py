"""A list of games, a page at a time. Only the page in sight is read, so any number will do."""

from abc import ABC, abstractmethod
from functools import partial
from math import ceil
from pathlib import Path
from typing import Generic, TypeVar

from pygame import FRect

from okey.i18n import _
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas

Game = TypeVar("Game")
ON_A_PAGE = 5
_PITCH = 94


class GameList(Panel, ABC, Generic[Game]):
    def __init__(self, app: App, paths: list[Path]) -> None:
        super().__init__(app)
        self.paths = paths
        self._games: dict[Path, Game] = {}
        self._page = 0
        self._lines = min(ON_A_PAGE, len(paths) or 2)
        self.box = shapes.box_at((640, 358), 1180, 198 + _PITCH * self._lines)
        self._read_one()

    @abstractmethod
    def read(self, path: Path) -> Game | None:
        """None drops it from the list."""

    def forget(self, path: Path) -> None:
        self.paths.remove(path)
        self._page = min(self._page, self._pages - 1)

    def read_again(self, path: Path) -> None:
        if (game := self.read(path)) is None:
            self.forget(path)
        else:
            self._games[path] = game

    def update(self, seconds: float) -> None:
        self._read_one()

    def first_focus(self) -> str:
        return "game 0" if self.rows() else "done"

    def rows(self) -> list[tuple[Game, FRect]]:
        games = (self._games[path] for path in self._in_sight if path in self._games)
        room = self.inside(76, _PITCH * self._lines - 8)
        return list(zip(games, shapes.column(room, self._lines, 8), strict=False))

    def page_buttons(self) -> list[Button]:
        """They go round, so the oldest game is one press from the latest."""
        if self._pages == 1:
            return []
        turns = (("left", -1, _("Newer games")), ("right", 1, _("Older games")))
        return [
            Button(
                name,
                shapes.box_at(self._count_box.move(side * 106, 0).center, 72, 58),
                "",
                partial(setattr, self, "_page", (self._page + side) % self._pages),
                picture=icon(name),
                spoken=spoken,
            )
            for name, side, spoken in turns
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        if self._pages > 1:
            count = _("{page} of {pages}").format(page=self._page + 1, pages=self._pages)
            text.write(canvas, count, self._count_box, text.Style(22, theme.SOFT_INK, bold=True))

    def draw_in_place_of_rows(self, canvas: Canvas, line: str) -> None:
        text.write(canvas, line, self.inside(76, _PITCH * self._lines, 150), text.Style(28))

    @property
    def _count_box(self) -> FRect:
        return shapes.box_at((self.box.right - 170, self.foot()[0].centery), 132, 58)

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self.paths) / ON_A_PAGE))

    @property
    def _in_sight(self) -> list[Path]:
        return self.paths[self._page * ON_A_PAGE :][:ON_A_PAGE]

    def _read_one(self) -> None:
        # Checking a record's every move is slow, so one is read a frame.
        if path := next((path for path in self._in_sight if path not in self._games), None):
            self.read_again(path)
