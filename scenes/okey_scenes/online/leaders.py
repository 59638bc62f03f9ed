"""The leaderboard that a server keeps for its own tables."""

from pygame import FRect

from okey.engine.variants import Game
from okey.i18n import N_, _
from okey.play.names import own_name
from okey.play.seating import Player
from okey_scenes.menus.ranking import Ranked, draw_ranking, game_tabs
from okey_scenes.online.visit import Visit
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas


class Leaders(Panel):
    title = N_("Leaderboard")
    box = FRect(290, 30, 700, 660)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self._client = visit.client
        self._choose(visit.lobby.rules.game)

    def buttons(self) -> list[Button]:
        return [*game_tabs(self.box, self._game, self._choose), self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        if self._client.leaders is not None:
            draw_ranking(canvas, self._rows(), self.inside(164, 396))

    def spoken(self) -> str:
        lines = [f"{own_name(row.player)}, {_('Wins')}: {row.wins}" for row in self._rows()]
        return joined(self.heading(), *lines)

    def _rows(self) -> list[Ranked]:
        return [
            Ranked(rank, Player(name=each.name, avatar=each.avatar), each.wins, each.games)
            for rank, each in enumerate(self._client.leaders or (), 1)
        ]

    def _choose(self, game: Game) -> None:
        self._game = game
        self._client.ask_for_leaders(game)
