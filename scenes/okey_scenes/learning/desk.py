"""The desktop's table, as the tutor's desk."""

from okey.engine import View
from okey.play.half_swap import HalfSwap
from okey.play.rack import Rack
from okey.play.teaching import Teaching
from okey.tutor.desk import Sound
from okey_scenes.table.advising import advice_for
from okey_scenes.table.state import Table


class TableDesk:
    cramped = False

    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def view(self) -> View:
        return self._table.view

    @property
    def rack(self) -> Rack:
        return self._table.rack

    @property
    def half(self) -> HalfSwap | None:
        return self._table.half

    @property
    def my_turn(self) -> bool:
        return self._table.my_turn

    @property
    def teaching(self) -> Teaching | None:
        return self._table.teaching

    @property
    def notice(self) -> str | None:
        table = self._table
        if not table.notice:
            return None
        return table.notice if table.app.time < table.notice_until else ""

    @property
    def speaking(self) -> bool:
        return self._table.app.voice.speaking

    @property
    def keyed(self) -> bool:
        return bool(self._table.app.devices.keyed)

    @property
    def thinking(self) -> bool:
        return self._table.counsel.about(self.view) is None

    def advice(self) -> Teaching:
        return advice_for(self._table)

    def teach(self, teaching: Teaching | None) -> None:
        self._table.teach(teaching)

    def correct(self, why: str) -> None:
        self._table.correct(why)

    def drop_notice(self) -> None:
        self._table.drop_notice()

    def sound(self, name: Sound) -> None:
        self._table.app.audio.play(name)
