"""The list of past games, each of which opens in the replay viewer."""

import time
from functools import partial

from pygame import FRect

from okey.i18n import N_, _
from okey.storage.past_games import PastGame, past_games, read_past
from okey.words import number
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus.rules_form import summary
from okey_scenes.panel import Panel
from okey_scenes.replay.viewer import open_replay
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas

_ON_A_PAGE = 5
_NOTE = text.Style(19, theme.SOFT_INK, align="left", clips=True)


class PastGames(Panel):
    title = N_("Past games")
    box = FRect(160, 30, 960, 656)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths = past_games(app.store.folder)
        self._games: list[PastGame] = []
        self._first = 0

    def update(self, seconds: float) -> None:
        # Checking a record's every move is slow, so one is read a frame, and only when it is near.
        if self._paths and len(self._games) <= self._first + _ON_A_PAGE:
            self._games += filter(None, [read_past(self._paths.pop(0))])

    def first_focus(self) -> str:
        return "game 0" if self._games else "done"

    def buttons(self) -> list[Button]:
        buttons = [
            Button(f"game {at}", row, "", partial(open_replay, self.app, game.path))
            for at, (game, row) in enumerate(self._rows())
        ]
        done = self.done_button()
        for name, side in (("left", -1), ("right", 1)):
            if 0 <= (first := self._first + side * _ON_A_PAGE) < len(self._games):
                box = shapes.box_at((done.box.centerx + side * 170, done.box.centery), 64, 58)
                turn = partial(setattr, self, "_first", first)
                buttons.append(Button(name, box, "", turn, picture=icon(name)))
        return [*buttons, done]

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for game, row in self._rows():
            _draw_game(canvas, game, row)
        if not self._games and not self._paths:
            empty = _("Games that you finish will be here, to watch again with every rack face up.")
            text.write(canvas, empty, self.box.inflate(-300, -300), text.Style(28))
        tip = _("You can also drop a record file on this window.")
        room = FRect(self.box.x + 28, self.box.bottom - 122, self.box.width - 56, 30)
        text.write(canvas, tip, room, text.Style(19, theme.SOFT_INK))

    def _rows(self) -> list[tuple[PastGame, FRect]]:
        room = self.inside(76, 452)
        rows = shapes.column(room, _ON_A_PAGE, 8)
        return list(zip(self._games[self._first :], rows, strict=False))


def _draw_game(canvas: Canvas, game: PastGame, row: FRect) -> None:
    left = FRect(row.x + 18, row.y + 8, 290, 36)
    text.write(canvas, summary(game.rules), left, text.Style(23, bold=True, align="left"))
    played = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.ended))
    text.write(canvas, played, FRect(left.x, left.bottom - 2, left.width, 28), _NOTE)
    cells = shapes.row(FRect(left.right + 8, row.y + 4, row.right - left.right - 16, 70), 4, 4)
    for seat, (score, cell) in enumerate(zip(game.scores, cells, strict=False)):
        face = people.face_of(canvas, game.seating.players[seat], 50)
        canvas.draw(face, (cell.x + 26, cell.centery + 4))
        if seat in game.winners:
            canvas.draw(canvas.svg("table/crown.svg", 0.45), (cell.x + 24, cell.y + 10), angle=-8)
        who, points = shapes.column(FRect(cell.x + 54, cell.y + 6, cell.width - 54, 60), 2, 0)
        text.write(canvas, people.name_of(game.seating, seat), who, _NOTE)
        text.write(canvas, number(score), points, text.Style(24, bold=True, align="left"))
