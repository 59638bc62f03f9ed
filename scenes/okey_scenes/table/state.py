"""The table as it is shown now. The other parts of the scene read it and change it."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Vector2

from okey.engine import Tile, View
from okey.play.arranging import laid_out
from okey.play.rack import Block, Piece, Rack
from okey.play.seating import Player
from okey.play.session import TableSession
from okey.storage import Save
from okey_scenes.app import App
from okey_scenes.pond import load_map
from okey_scenes.table.cast import Cast
from okey_scenes.table.flights import Flights
from okey_scenes.table.layout import Layout
from okey_scenes.table.okey101.sets_view import SetsView
from okey_scenes.ui.effects import Effects

_NOTICE_SECONDS = 4


@dataclass(frozen=True, slots=True)
class Gesture:
    """How the player made a move: with which of two twins, from where, and into which slot."""

    pieces: Block = ()
    start: Vector2 | None = None
    place: tuple[int, float] | None = None


@dataclass(frozen=True, slots=True)
class Teaching:
    """What Hops says as a teacher, and the names of the spots that he points at."""

    words: str
    spots: tuple[Hashable, ...] = ()


class Table:
    def __init__(self, app: App, session: TableSession, save: Save | None) -> None:
        self.app = app
        self.session = session
        self.view = session.view
        self.scores = list(self.view.scores)
        """As shown: they change when the flying points land."""
        self.layout = self._layout(next(iter(session.seating.people), 0))
        self.cast = Cast(app, session.seating, self.layout)
        self.flights = Flights(app.audio.play)
        self.effects = Effects()
        self.sets = SetsView(self.flights)
        self.gesture = Gesture()
        self.newest: Piece | None = None
        self.teaching: Teaching | None = None
        self.notice = ""
        self.notice_until = 0.0
        self.may_take_back = False
        self.sorts_itself = False
        """Whether the rack is kept tidy whatever help its player has asked for."""
        self._save = save
        self._racks = dict((save or session).racks)
        self.adopt(self.view)

    @property
    def okey(self) -> Tile:
        return self.view.okey

    @property
    def player(self) -> Player:
        return self.session.seating.players[self.layout.bottom]

    @property
    def is_saved(self) -> bool:
        return self._save is not None

    @property
    def my_turn(self) -> bool:
        return bool(self.view.can)

    @property
    def rack(self) -> Rack:
        """The rack of the seat that is looking. An onlooker's is empty."""
        empty = Rack.empty(self.layout.columns)
        return empty if self.view.seat is None else self._racks.get(self.view.seat, empty)

    def rack_of(self, seat: int) -> Rack:
        """How a seat last arranged its tiles. Only for racks that are played face up."""
        return self._racks.get(seat, Rack.empty(self.layout.columns))

    def arrange(self, rack: Rack) -> None:
        if self.view.seat is not None and rack != self._racks.get(self.view.seat):
            self._racks[self.view.seat] = rack
            self.keep_racks()

    def piece_of(self, tile: Tile, gesture: Gesture) -> Piece:
        """The copy that the player touched, or else any that the rack holds."""
        standing = [piece for _, piece in self.rack if piece.tile is tile]
        return min(standing, key=lambda piece: piece not in gesture.pieces)

    def keep_racks(self) -> None:
        (self._save or self.session).keep_racks(self._racks)

    def clear_racks(self) -> None:
        self._racks.clear()
        self.newest = self.teaching = None

    def look_from(self, seat: int | None, turn_to: int | None = None) -> None:
        """Change whose eyes the screen looks through, and drop all that was theirs."""
        self.session.look_from(seat)
        self.flights.clear()
        self.teaching, self.newest, self.notice = None, None, ""
        self.adopt(self.session.view, turn_to)

    def adopt(self, view: View, turn_to: int | None = None) -> None:
        """Show this view, whatever was shown before. An onlooker's can be turned to any seat."""
        self.view = view
        bottom = next(seat for seat in (view.seat, turn_to, self.layout.bottom) if seat is not None)
        if (bottom, self.app.settings.larger) != (self.layout.bottom, self.layout.larger):
            self.layout = self._layout(bottom)
            self.cast.sit(self.layout)
        if view.rules.game == "101":
            self.sets.place(view.sets, self.layout)
        rack = self.rack
        if rack.columns != self.layout.columns:
            rack = laid_out(rack.blocks(), self.layout.columns, view.okey)
        self.arrange(rack.holding(view.rack))

    def change_help(self, changed: Player) -> None:
        """Switch help on or off for the person at the bottom, for this game and the next."""
        seating = self.session.seating
        self.session.seating = seating.with_player(self.layout.bottom, changed)
        if self._save:
            self._save.keep_seating(self.session.seating)
        if seating == self.app.settings.last_seating:
            self.app.change_settings(last_seating=self.session.seating)
        self.app.store.profiles.keep_help(changed)

    def tell(self, line: str) -> None:
        """Show a line for a few seconds, in place of the prompt."""
        self.notice, self.notice_until = line, self.app.time + _NOTICE_SECONDS

    def explain(self, why: str) -> None:
        """Say why something cannot be done."""
        self.tell(why)
        self.app.audio.play("refuse")

    def correct(self, why: str) -> None:
        """Have Hops say why a try was wrong, still pointing where he was."""
        self.teaching = Teaching(why, self.teaching.spots if self.teaching else ())
        self.app.audio.play("refuse")

    def close(self) -> None:
        if self._save:
            self._save.close()
            self._save = None

    def _layout(self, bottom: int) -> Layout:
        return Layout(load_map(), self.view.rules, bottom, self.app.settings.larger)
