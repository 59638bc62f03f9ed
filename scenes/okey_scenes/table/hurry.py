"""A tap hurries the mascots' turns, until a person is to move."""

from pygame import Vector2

from okey.i18n import _
from okey.play.pacing import HURRIED
from okey_scenes.table.director import Director
from okey_scenes.table.state import Table
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.input import Input, Key, Press

_KEYS = (Key.DRAW, Key.THROW)
_STILL_TAPPING_SECONDS = 0.8
_SAME_PLACE = 60


class Hurry:
    def __init__(self, table: Table, director: Director) -> None:
        self.on = False
        self._table, self._director = table, director
        self._last: tuple[float, Press | Key] | None = None

    @property
    def speed(self) -> float:
        return HURRIED if self.on else 1

    @property
    def offered(self) -> bool:
        """Online, the server keeps one pace for everybody."""
        table, director = self._table, self._director
        if not table.is_local or table.view.result or director.dealing:
            return False
        return table.view.turn not in table.session.seating.people or director.may_take_back

    def buttons(self) -> list[Button]:
        if not self.offered or self._director.may_take_back:
            return []
        box, picture = self._table.layout.action_boxes()[1], icon("hurry", 0.9)
        look = Look.CHOSEN if self.on else Look.PLAIN
        return [Button("hurry", box, _("Hurry"), self.start, look, 22, False, Key.DRAW, picture)]

    def start(self) -> None:
        self.on = True
        self._director.stop_waiting_for_take_back()

    def takes(self, event: Input, on_nothing: bool) -> bool:
        """Whether this input only hurries. Taps that outlast the wait must not make a move."""
        if not (isinstance(event, Press) or event in _KEYS):
            return False
        assert isinstance(event, Press | Key)
        if not self.offered:
            return self._is_still_tapping(event)
        if isinstance(event, Press) and not on_nothing:
            return False
        # The rest of the double press that threw a tile is no wish to hurry.
        doubled = event is Key.THROW and self._table.may_take_back
        if self.on or not (doubled or (isinstance(event, Press) and event.clicks > 1)):
            self._last = self._table.app.time, event
            self.start()
        return True

    def update(self) -> None:
        view, people = self._table.view, self._table.session.seating.people
        if view.result or (view.turn in people and not self._director.busy):
            self.on = False

    def _is_still_tapping(self, event: Press | Key) -> bool:
        if self._last is None or self._table.app.time - self._last[0] > _STILL_TAPPING_SECONDS:
            return False
        last = self._last[1]
        if isinstance(event, Press) and isinstance(last, Press):
            return Vector2(event.at).distance_to(last.at) < _SAME_PLACE
        return event is last
