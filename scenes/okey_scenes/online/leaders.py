"""The leaderboard that a server keeps for its own tables."""

from collections import Counter
from dataclasses import replace

from pygame import FRect

from okey.engine.variants import Game
from okey.i18n import N_, _
from okey.play.names import game_names, own_name
from okey.play.seating import Player
from okey.rooms.server_messages import Leader
from okey_scenes.menus.ranking import Ranked, draw_ranking, game_tabs
from okey_scenes.online.visit import Visit
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.ui import text
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas

_ROWS = 7


class Leaders(Panel):
    title = N_("Leaderboard")
    box = FRect(290, 30, 700, 660)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self._visit = visit
        self._choose(visit.last_game or visit.lobby.rules.game)

    def keep_up(self) -> None:
        if self._visit.trouble():
            self._asked = False
        elif not self._asked:
            self._choose(self._game)

    def buttons(self) -> list[Button]:
        return [*game_tabs(self.box, self._game, self._choose), self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        room = self.inside(164, 396)
        if wait := self._why_wait():
            text.write(canvas, wait, room.inflate(-80, 0), text.Style(26))
        else:
            draw_ranking(canvas, self._rows(), room)

    def spoken(self) -> str:
        lines = (
            listed(own_name(row.player), _("You") * row.own, f"{_('Wins')}: {row.wins}")
            for row in ([] if self._why_wait() else self._rows())
        )
        return joined(self.heading(), game_names()[self._game], self._why_wait(), *lines)

    def _why_wait(self) -> str:
        answered = self._visit.client.leaders is not None
        return self._visit.trouble() or ("" if answered else _("One moment, please."))

    def _rows(self) -> list[Ranked]:
        """The best, and then the player's own row if it is not among them."""
        rows = _ranked(self._visit.client.leaders or (), self._visit.client.you)
        own = next((at for at, row in enumerate(rows) if row.own), 0)
        return rows[:_ROWS] if own < _ROWS else [*rows[: _ROWS - 1], rows[own]]

    def _choose(self, game: Game) -> None:
        self._game, self._asked = game, not self._visit.trouble()
        if self._asked:
            self._visit.client.ask_for_leaders(game)


def _ranked(leaders: tuple[Leader, ...], you: str | None) -> list[Ranked]:
    """The second person of a name is "Ada (2)"."""
    rows, namesakes = [], Counter[str]()
    for rank, each in enumerate(leaders, 1):
        player = Player(name=each.name, avatar=each.avatar)
        namesakes[each.name] += 1
        if (nth := namesakes[each.name]) > 1:
            player = replace(player, name=f"{each.name} ({nth})")
        rows.append(Ranked(rank, player, each.wins, each.games, bool(you) and each.id == you))
    return rows
