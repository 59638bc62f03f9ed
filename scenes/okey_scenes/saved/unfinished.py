"""Continue: the unfinished games, each of which can be played on or given up."""

from collections.abc import Callable
from functools import partial
from heapq import merge
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from okey.i18n import N_, _
from okey.storage import Summary
from okey.storage.disk import stamp
from okey.storage.kept_seat import KeptSeat
from okey_scenes.app import App
from okey_scenes.saved import give_up
from okey_scenes.saved.game_list import GameList
from okey_scenes.saved.give_up import BIN, GiveUp, Wording
from okey_scenes.saved.rows import GameRow
from okey_scenes.saved.seat_rows import SeatRow
from okey_scenes.saved.words import when
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Press

_BIN_WIDTH = 64
_ARROW_WIDTH = 52
_SETTLING_SECONDS = 0.5
_BETWEEN_LOOKS = 0.5


def say_it_is_taken(app: App) -> None:
    detail = _("Another Pond Okey window has it open, or has just ended it.")
    app.routes.inform(_("That game is not free"), detail)


class Entry(NamedTuple):
    path: Path
    row: GameRow | SeatRow
    wording: Wording
    play: Callable[[], None]
    give_up: Callable[[], None]


class YourTables(GameList[Entry]):
    """The seats that are kept at online tables."""

    title = N_("Your tables")
    when_empty = N_("No seat is kept for you at any table.")

    def __init__(self, app: App, paths: list[Path]) -> None:
        super().__init__(app, paths)
        self._changed_at = -_SETTLING_SECONDS
        self._looked_at, self._gave_one_up = 0.0, False

    def read(self, path: Path) -> Entry | None:
        seat = self.app.store.seats.read(path)
        return self._entry(seat) if seat else None

    def spoken(self) -> str:
        if not self.paths:
            return _(self.when_empty)
        return joined(self.heading(), _("Press the one with your face. The latest is at the top."))

    def buttons(self) -> list[Button]:
        buttons = []
        for at, (entry, row) in enumerate(self.rows()):
            look = Look.GO if entry.path == self.paths[0] else Look.PLAIN
            if isinstance(entry.row, SeatRow) and not entry.row.is_waiting:
                look = Look.RESTING
            ask, question = partial(self._ask, entry), entry.wording.question
            bin_box = shapes.box_at((row.right - _BIN_WIDTH / 2, row.centery), _BIN_WIDTH, 60)
            buttons += [
                Button(f"game {at}", _main(row), "", entry.play, look, spoken=entry.row.spoken()),
                Button(f"give up {at}", bin_box, "", ask, picture=BIN, spoken=question),
            ]
        return [*buttons, *self.page_buttons(), self.back_button(name="done")]

    def handle(self, event: Input) -> None:
        # When a game is given up the next moves into its place, perhaps under a second tap.
        if not (isinstance(event, Press) and self.age < self._changed_at + _SETTLING_SECONDS):
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age > self._looked_at + _BETWEEN_LOOKS:
            self._look_again()
        if self._gave_one_up and not self.paths:
            self.back()

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for entry, row in self.rows():
            face = _main(row).move(0, -3)
            face.width -= _ARROW_WIDTH
            entry.row.draw(canvas, face)
            canvas.draw(icon("play", 1.2)(canvas), (face.right + 22, face.centery))
        if not self.paths:
            self.draw_in_place_of_rows(canvas, self.spoken())

    def _entry(self, seat: KeptSeat) -> Entry:
        routes, row = self.app.routes, SeatRow.of(self.app.store, seat)
        back, leave = partial(routes.go_back_to, seat), partial(routes.give_up_seat, seat)
        return Entry(seat.path, row, give_up.of_a_seat(seat), back, leave)

    def _look_again(self) -> None:
        """A seat changes when its table answers, or in another copy of the game."""
        self._looked_at, before = self.age, len(self.paths)
        for entry, _row in self.rows():
            if isinstance(entry.row, SeatRow):
                self.read_again(entry.path)
        if len(self.paths) < before:
            self._settle()

    def _ask(self, entry: Entry) -> None:
        def agreed() -> None:
            self._gave_one_up = True
            entry.give_up()
            self._look_again()

        self.app.push(GiveUp(self.app, entry.row, entry.wording, agreed, self._settle))

    def _settle(self) -> None:
        self._changed_at = self.age


class UnfinishedGames(YourTables):
    """The saves, and among them the games with friends that this computer hosts."""

    title = N_("Which game?")
    when_empty = N_("There are no unfinished games.")

    def __init__(self, app: App, resume: Callable[[Path], bool]) -> None:
        self._resume = resume
        self._hosted = [seat.path for seat in app.store.seats.all() if seat.is_saved_game]
        paths = merge(app.store.saved_games(), self._hosted, key=_written, reverse=True)
        super().__init__(app, list(paths))

    def heading(self) -> str:
        return _("Go on with this game?") if len(self.paths) == 1 else super().heading()

    def read(self, path: Path) -> Entry | None:
        if path in self._hosted:
            return super().read(path)
        if (game := self.app.store.describe(path)) is None:
            return None
        # A game that was started by mistake is the latest, and looks like the one that was meant.
        note = when(game.played) if game.begun else _("Not played yet")
        row = GameRow(game.rules, game.seating, game.scores, game.stakes, note)
        play, leave = partial(self._play, game), partial(self._give_up, game)
        return Entry(path, row, give_up.of_a_game(game), play, leave)

    def _play(self, game: Summary) -> None:
        if not self._resume(game.path):
            self._missed(game)

    def _give_up(self, game: Summary) -> None:
        if self.app.store.give_up(game.path):
            self.forget(game.path)
        else:
            self._missed(game)

    def _missed(self, game: Summary) -> None:
        if self.read(game.path) is None:
            self.forget(game.path)
        say_it_is_taken(self.app)


def _main(row: FRect) -> FRect:
    return FRect(row.x, row.y, row.width - _BIN_WIDTH - 20, row.height)


def _written(path: Path) -> float:
    """What has yet to reach the disk is the latest."""
    return written[0] if (written := stamp(path)) else float("inf")
