"""Continue: the unfinished games, each of which can be played on or given up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from okey.i18n import N_, _
from okey.storage import Summary
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.saved.game_list import GameList
from okey_scenes.saved.rows import GameRow
from okey_scenes.saved.words import give_up_question, when
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text
from okey_scenes.ui.button import Button, Look, art, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Press

_BIN_WIDTH = 64
_ARROW_WIDTH = 52
_SETTLING_SECONDS = 0.5
_HOME, _BIN = art("menu/home", 0.8), art("menu/bin", 0.85)


def say_it_is_taken(app: App) -> None:
    detail = _("Another Pond Okey window has it open, or has just ended it.")
    app.routes.inform(_("That game is not free"), detail)


def _row(game: Summary) -> GameRow:
    return GameRow(game.rules, game.seating, game.scores, game.stakes, when(game.played))


class UnfinishedGames(GameList[Summary]):
    title = N_("Which game?")

    def __init__(self, app: App, resume: Callable[[Path], bool]) -> None:
        super().__init__(app, app.store.saved_games())
        self._resume = resume
        self._changed_at = -_SETTLING_SECONDS

    def read(self, path: Path) -> Summary | None:
        return self.app.store.describe(path)

    def spoken(self) -> str:
        if not self.paths:
            return _("There are no unfinished games.")
        return joined(self.heading(), _("Press the one with your face. The latest is at the top."))

    def buttons(self) -> list[Button]:
        buttons = []
        for at, (game, row) in enumerate(self.rows()):
            look = Look.GO if game.path == self.paths[0] else Look.PLAIN
            play, give_up = partial(self._play, game), partial(self._ask, game)
            bin_box = shapes.box_at((row.right - _BIN_WIDTH / 2, row.centery), _BIN_WIDTH, 60)
            question = give_up_question(game.seating)
            buttons += [
                Button(f"game {at}", _main(row), "", play, look, spoken=_row(game).spoken()),
                Button(f"give up {at}", bin_box, "", give_up, picture=_BIN, spoken=question),
            ]
        back = Button("done", self.foot()[0], _("Back"), self.back, picture=_HOME)
        return [*buttons, *self.page_buttons(), back]

    def handle(self, event: Input) -> None:
        # When a game is given up the next moves into its place, perhaps under a second tap.
        if not (isinstance(event, Press) and self.age < self._changed_at + _SETTLING_SECONDS):
            super().handle(event)

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for game, row in self.rows():
            face = _main(row).move(0, -3)
            face.width -= _ARROW_WIDTH
            _row(game).draw(canvas, face)
            canvas.draw(icon("play", 1.2)(canvas), (face.right + 22, face.centery))
        if not self.paths:
            self.draw_in_place_of_rows(canvas, self.spoken())

    def _play(self, game: Summary) -> None:
        if not self._resume(game.path):
            self._missed(game)

    def _ask(self, game: Summary) -> None:
        self.app.push(GiveUp(self.app, game, partial(self._give_up, game), self._settle))

    def _give_up(self, game: Summary) -> None:
        if not self.app.store.give_up(game.path):
            self._missed(game)
            return
        self.forget(game.path)
        if not self.paths:
            self.back()

    def _missed(self, game: Summary) -> None:
        if self.read(game.path) is None:
            self.forget(game.path)
        say_it_is_taken(self.app)

    def _settle(self) -> None:
        self._changed_at = self.age


def _main(row: FRect) -> FRect:
    return FRect(row.x, row.y, row.width - _BIN_WIDTH - 20, row.height)


class GiveUp(Panel):
    box = FRect(110, 170, 1060, 340)

    def __init__(
        self, app: App, game: Summary, give_up: Callable[[], None], closed: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._game, self._give_up, self._closed = game, give_up, closed

    def heading(self) -> str:
        return give_up_question(self._game.seating)

    def spoken(self) -> str:
        choices = _("The tick keeps it. The bin gives it up.")
        return joined(self.heading(), self._detail(), choices)

    def buttons(self) -> list[Button]:
        keep, give_up = self.foot(2, 280)
        return [
            Button("keep", keep, _("Keep the game"), self.back, Look.GO, picture=icon("tick")),
            Button("give up", give_up, _("Give it up"), self._agree, picture=_BIN),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        card = self.inside(80, 86)
        shapes.plate(canvas, card, shapes.CARD)
        _row(self._game).draw(canvas, card)
        text.write(canvas, self._detail(), self.inside(174, 72))

    def close(self) -> None:
        self._closed()

    def _agree(self) -> None:
        self.app.pop()
        self._give_up()

    def _detail(self) -> str:
        game = self._game
        if not game.begun:
            return _("Nobody has played in it yet.")
        if game.stakes and game.stakes.day:
            return _("It goes to Past games. Only the first try at a daily deal wins pearls.")
        return _("It goes to Past games. Nobody wins it, and it cannot be played on.")
