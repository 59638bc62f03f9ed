"""The list of past games, each of which opens in the replay viewer."""

from functools import partial
from pathlib import Path

from okey.i18n import N_, _
from okey.storage.past_games import PastGame, past_games, read_past
from okey_scenes.app import App
from okey_scenes.replay.viewer import open_replay
from okey_scenes.saved.game_list import GameList
from okey_scenes.saved.rows import GameRow
from okey_scenes.saved.words import when
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas


class PastGames(GameList[PastGame]):
    title = N_("Past games")

    def __init__(self, app: App) -> None:
        super().__init__(app, past_games(app.store.folder))

    def read(self, path: Path) -> PastGame | None:
        return read_past(path)

    def spoken(self) -> str:
        return joined(self.heading(), self._if_empty())

    def buttons(self) -> list[Button]:
        buttons = [
            Button(f"game {at}", row, "", partial(self._watch, game), spoken=_row(game).spoken())
            for at, (game, row) in enumerate(self.rows())
        ]
        return [*buttons, *self.page_buttons(), self.done_button()]

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for game, row in self.rows():
            _row(game).draw(canvas, row.move(0, -3))
        self.draw_in_place_of_rows(canvas, self._if_empty())
        tip = _("You can also drop a record file on this window.")
        text.write(
            canvas, tip, self.inside(self.box.height - 124, 30), text.Style(19, theme.SOFT_INK)
        )

    def _if_empty(self) -> str:
        empty = _("Games that you finish will be here, to watch again with every rack face up.")
        return "" if self.paths else empty

    def _watch(self, game: PastGame) -> None:
        open_replay(self.app, game.path, given_up=not game.winners)


def _row(game: PastGame) -> GameRow:
    note = when(game.ended)
    if not game.winners:
        note = _("{when}: given up").format(when=note)
    elif game.ended_early:
        note = _("{when}: ended early").format(when=note)
    return GameRow(game.rules, game.seating, game.scores, game.stakes, note, game.winners)
