"""This computer's leaderboard, for each game and each level of the mascots."""

from functools import partial

from pygame import FRect

from okey.i18n import N_
from okey.play.names import game_names, own_name
from okey.progress.standings import Standing, leaderboard
from okey_scenes.app import App
from okey_scenes.menus.leaders_sign import board_to_show, rival_names
from okey_scenes.menus.ranking import Ranked, draw_ranking, game_tabs
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice


class Leaderboard(Panel):
    title = N_("Leaderboard")
    box = FRect(280, 20, 720, 680)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game, self._rivals = board_to_show(app) or ("classic", app.store.profiles.me.level)

    def spoken(self) -> str:
        rows = (f"{row.rank}: {own_name(row.profile.player)}" for row in self._board)
        return joined(self.heading(), game_names()[self._game], rival_names()[self._rivals], *rows)

    def buttons(self) -> list[Button]:
        levels = Choice("vs", "", rival_names(), self._rivals, partial(setattr, self, "_rivals"))
        return [
            *game_tabs(self.box, self._game, partial(setattr, self, "_game")),
            *levels.buttons(shapes.box_at((self.box.centerx, self.box.y + 160), 664, 48)),
            self.done_button(),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        rows = [Ranked(row.rank, row.profile.player, row.wins, row.games) for row in self._board]
        draw_ranking(canvas, rows, FRect(self.box.x + 28, self.box.y + 230, 664, 344))

    @property
    def _board(self) -> list[Standing]:
        return leaderboard(self.app.store.profiles.everyone, self._game, self._rivals)
