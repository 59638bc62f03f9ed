"""The table as it is shown now. The other parts of the scene read it and change it."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from pygame import Vector2

from okey.engine import Tile, View
from okey.play.arranging import laid_out
from okey.play.rack import Piece, Rack
from okey.play.seating import Player
from okey.play.session import Session
from okey.storage import Save
from okey_scenes.app import App
from okey_scenes.pond import load_map
from okey_scenes.table.cast import Cast
from okey_scenes.table.flights import Flights
from okey_scenes.table.layout import Layout
from okey_scenes.ui.effects import Effects

_NOTICE_SECONDS = 4


@dataclass(frozen=True, slots=True)
class Gesture:
    """How the player made a move: with which of two twins, from where, and into which slot."""

    piece: Piece | None = None
    start: Vector2 | None = None
    place: tuple[int, float] | None = None


@dataclass(frozen=True, slots=True)
class Teaching:
    """What Hops says as a teacher, and the names of the spots that he points at."""

    words: str
    spots: tuple[Hashable, ...] = ()


class Table:
    def __init__(self, app: App, session: Session, save: Save | None) -> None:
        self.app = app
        self.session = session
        self.view = session.view
        self.scores = list(self.view.scores)
        """As shown: they change when the flying points land."""
        self.layout = self._layout(session.seating.people[0])
        self.cast = Cast(app, session.seating, self.layout)
        self.flights = Flights(app.audio.play)
        self.effects = Effects()
        self.gesture = Gesture()
        self.newest: Piece | None = None
        self.teaching: Teaching | None = None
        self.notice = ""
        self.notice_until = 0.0
        self.may_take_back = False
        self._save = save
        self._racks = dict(save.racks) if save else {}
        self.adopt(self.view)

    @property
    def okey(self) -> Tile:
        return self.view.okey

    @property
    def player(self) -> Player:
        return self.session.seating.players[self.layout.bottom]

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

    def keep_racks(self) -> None:
        if self._save:
            self._save.keep_racks(self._racks)

    def clear_racks(self) -> None:
        self._racks.clear()
        self.newest = None

    def adopt(self, view: View) -> None:
        """Show this view, whatever was shown before."""
        self.view = view
        bottom = self.layout.bottom if view.seat is None else view.seat
        if (bottom, self.app.settings.larger) != (self.layout.bottom, self.layout.larger):
            self.layout = self._layout(bottom)
            self.cast.sit(self.layout)
        rack = self.rack
        if rack.columns != self.layout.columns:
            rack = laid_out(rack.blocks(), self.layout.columns, view.okey)
        self.arrange(rack.holding(view.rack))

    def change_help(self, **changes: bool) -> None:
        """Switch help on or off for the person at the bottom, for this game and the next."""
        seating = self.session.seating
        players = list(seating.players)
        changed = players[self.layout.bottom] = replace(self.player, **changes)  # type: ignore[arg-type]
        self.session.seating = replace(seating, players=tuple(players))
        if self._save:
            self._save.keep_seating(self.session.seating)
        if seating == self.app.settings.last_seating:
            self.app.change_settings(last_seating=self.session.seating)
        else:
            self.app.change_settings(me=changed)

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
