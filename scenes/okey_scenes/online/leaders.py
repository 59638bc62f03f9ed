"""The leaderboard that a server keeps for its own tables."""

from pygame import FRect

from okey.engine.rules import Game
from okey.i18n import _
from okey.play.names import AVATARS, own_name
from okey.play.seating import Player
from okey_scenes import people
from okey_scenes.menus.rules_form import game_names
from okey_scenes.online.visit import Visit
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice
from okey_scenes.ui.panel import Panel

_ROWS = 7
_HEAD = text.Style(19, theme.SOFT_INK, bold=True)
_NAME = text.Style(24, bold=True, align="left", clips=True)


class Leaders(Panel):
    box = FRect(290, 30, 700, 660)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self._client = visit.client
        self._choose(visit.lobby.rules.game)

    def heading(self) -> str:
        return _("Leaderboard")

    def buttons(self) -> list[Button]:
        games = Choice("game", "", game_names(), self._game, self._choose)
        line = shapes.box_at((self.box.centerx, self.box.y + 100), 480, 48)
        return [*games.buttons(line), self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        room = FRect(self.box.x + 28, self.box.y + 164, self.box.width - 56, 396)
        leaders = self._client.leaders
        if leaders == ():
            line = _("Nobody has finished such a game here yet.")
            text.write(canvas, line, room.inflate(-80, 0), text.Style(26))
        for at, (leader, row) in enumerate(
            zip(leaders or (), shapes.column(room, _ROWS, 4), strict=False)
        ):
            shapes.plate(canvas, row, shapes.CARD)
            avatar = leader.avatar if leader.avatar in AVATARS else Player().avatar
            player = Player(name=leader.name, avatar=avatar)
            canvas.draw(people.face_of(canvas, player, 48), (row.x + 34, row.centery))
            text.write(canvas, own_name(player), FRect(row.x + 70, row.y, 320, row.height), _NAME)
            for x, head, count in ((230, _("Wins"), leader.wins), (120, _("Games"), leader.games)):
                cell = FRect(row.right - x, row.y, 110, row.height)
                text.write(canvas, str(count), cell, text.Style(26, bold=True))
                if at == 0:
                    text.write(canvas, head, FRect(cell.x, cell.y - 30, cell.width, 28), _HEAD)

    def _choose(self, game: Game) -> None:
        self._game = game
        self._client.ask_for_leaders(game)
