"""The top of the leaderboard, as a sign on the title. It waits for the first finished game."""

from pygame import FRect

from okey.engine.variants import Game
from okey.i18n import _
from okey.play.names import LEVELS, game_names, own_name
from okey.progress.results import Rivals
from okey.progress.standings import latest_board, leaderboard
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.ui import text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas

_ROWS = 3
_PITCH = 36


def rival_names() -> dict[Rivals, str]:
    return {**{level: _(name) for level, name in LEVELS.items()}, "people": _("No mascots")}


def board_to_show(app: App) -> tuple[Game, Rivals] | None:
    profiles = app.store.profiles
    return latest_board([profiles.current, *profiles.everyone])


class LeadersSign:
    def __init__(self, app: App) -> None:
        self._app = app
        self._profiles = app.store.profiles.everyone
        self._board = board_to_show(app)
        self._rows = leaderboard(self._profiles, *self._board)[:_ROWS] if self._board else []
        self._box = FRect(12, 76, 290, 52 + _PITCH * len(self._rows))

    @property
    def is_stale(self) -> bool:
        return self._app.store.profiles.everyone is not self._profiles

    def buttons(self) -> list[Button]:
        opens = self._app.routes.leaderboard
        sign = Button("leaderboard", self._box, "", opens, spoken=_("Leaderboard"))
        return [sign] if self._rows else []

    def draw(self, canvas: Canvas) -> None:
        if self._board is None:
            return
        game, rivals = self._board
        box = self._box.inflate(-24, 0)
        line = _("{game}: {level}").format(game=game_names()[game], level=rival_names()[rivals])
        head = FRect(box.x, box.y + 6, box.width, 32)
        text.write(canvas, line, head, text.Style(19, theme.SOFT_INK, bold=True, clips=True))
        for at, standing in enumerate(self._rows):
            row = FRect(box.x, head.bottom + at * _PITCH, box.width, _PITCH)
            player = standing.profile.player
            canvas.draw(people.face_of(canvas, player, 34), (row.x + 18, row.centery))
            name = FRect(row.x + 42, row.y, 146, row.height)
            style = text.Style(21, bold=True, align="left", clips=True)
            text.write(canvas, own_name(player), name, style)
            canvas.draw(canvas.svg("progress/cup.svg", 0.34), (row.right - 60, row.centery))
            wins = FRect(row.right - 44, row.y, 46, row.height)
            text.write(canvas, str(standing.wins), wins, text.Style(22, bold=True, clips=True))
