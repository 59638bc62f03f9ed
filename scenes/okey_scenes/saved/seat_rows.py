"""A seat at an online table in one row: whose it is, the game, where, when and with whom."""

from dataclasses import dataclass

from pygame import FRect

from okey.direction import Name
from okey.i18n import _
from okey.play.names import own_name
from okey.play.seating import Player, Seating
from okey.storage import Store
from okey.storage.kept_seat import KeptSeat
from okey_scenes.menus.rules_form import summary
from okey_scenes.saved.rows import draw_seats
from okey_scenes.saved.words import scores_aloud, when
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.ui import text, theme
from okey_scenes.ui.canvas import Canvas

_GAME = text.Style(22, bold=True, align="left", clips=True)
_NOTE = text.Style(19, theme.SOFT_INK, align="left", clips=True)
_STATE = text.Style(19, bold=True, align="left", clips=True)
_WORDS_WIDTH = 392


def sitter(store: Store, seat: KeptSeat) -> Player:
    """Whose seat it is, whoever has the pond now. A ticket of release 1.0.0 names no profile."""
    profiles, sat = store.profiles, None if seat.own is None else seat.players[seat.own]
    name = sat.name if sat else ""
    if not seat.profile:
        return ((name and profiles.named(name)) or profiles.current).player
    owner = profiles.find(seat.profile) or (profiles.named(name) if name else None)
    return owner.player if owner else sat or Player()


@dataclass(frozen=True, slots=True)
class SeatRow:
    seat: KeptSeat
    whose: Player
    in_another_copy: bool

    @staticmethod
    def of(store: Store, seat: KeptSeat) -> "SeatRow":
        return SeatRow(seat, sitter(store, seat), store.seats.is_in_another_copy(seat.path))

    @property
    def is_waiting(self) -> bool:
        return not self._state()

    def spoken(self) -> str:
        seat = self.seat
        company = listed(*map(own_name, seat.players))
        if seat.scores:
            company = scores_aloud(Seating(seat.players), seat.scores)
        return joined(company, self._game(), self._where(), self._state() or self._when())

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.draw(canvas.svg("games/friends.svg", 0.6), (box.x + 44, box.centery))
        line = FRect(box.x + 84, box.centery - 39, _WORDS_WIDTH, 28)
        text.write(canvas, self._game(), line, _GAME)
        text.write(canvas, self._where(), line.move(0, 25), _NOTE)
        state = self._state()
        text.write(canvas, state or self._when(), line.move(0, 49), _STATE if state else _NOTE)
        room = FRect(line.right + 6, box.centery - 35, box.right - line.right - 10, 70)
        draw_seats(canvas, Seating(self.seat.players), self.seat.scores, room, compact=True)

    def _game(self) -> str:
        seat = self.seat
        return summary(seat.rules) if seat.rules else _("Table {code}").format(code=seat.code)

    def _where(self) -> str:
        seat, name = self.seat, own_name(self.whose)
        if seat.is_tv:
            name = _("TV")
        if seat.folder:
            return _("{name}, on this computer").format(name=name)
        address = Name(seat.site.partition("://")[2])
        return _("{name}, at {address}").format(name=name, address=address)

    def _when(self) -> str:
        phase = {"lobby": _("Not started"), "over": _("Game finished")}.get(self.seat.phase)
        return " · ".join(filter(None, (when(self.seat.played), phase)))

    def _state(self) -> str:
        if self.seat.leaving:
            return _("To be left when the connection is back")
        return _("Open in another window") if self.in_another_copy else ""
