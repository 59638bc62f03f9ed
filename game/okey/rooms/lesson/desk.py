"""The tutor's desk for a learner at the far end of a connection: what was last heard of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from okey import i18n
from okey.coach.advice import Advice
from okey.engine import View
from okey.play.pointing import pointing_at
from okey.play.rack import Rack
from okey.play.teaching import Teaching
from okey.rooms.client_messages import Learner
from okey.rooms.game import Game
from okey.tutor.classmates import LEARNER
from okey.tutor.desk import Sound


class FarDesk:
    cramped = True
    half = None
    """A half-made swap is the client's own affair."""

    def __init__(self, game: Game, rack: Rack, learner: Learner, think: Callable[[], None]) -> None:
        """`think` sets going whatever will give it the advice for its `position`."""
        self.rack, self.learner = rack, learner
        self.rows: list[str] = []
        """As the client wrote them. Empty until it has said how its rack stands."""
        self.teaching: Teaching | None = None
        self.notice: str | None = None
        self.unheard: Sound | None = None
        self.advised: tuple[tuple[int, str], Advice] | None = None
        self._game, self._think = game, think

    @property
    def position(self) -> tuple[int, str]:
        return self._game.step, i18n.language()

    @property
    def thinking(self) -> bool:
        if self.advised and self.advised[0] == self.position:
            return False
        self._think()
        return True

    @property
    def view(self) -> View:
        return self._game.view(LEARNER)

    @property
    def my_turn(self) -> bool:
        return bool(self.view.can)

    @property
    def waiting(self) -> bool:
        """Whether the table is ready for the learner. Only they know where a new tile stands."""
        return self.my_turn and bool(self.rows) and self._is_theirs(self.rack)

    @property
    def speaking(self) -> bool:
        return self.learner.speaking

    @property
    def keyed(self) -> bool:
        return self.learner.keys

    def stand(self, rack: Rack) -> bool:
        """False for a rack from before the last move, or of tiles that are not theirs."""
        if not self._is_theirs(rack):
            return False
        self.rack, self.rows = self.rack.standing_as(rack), rack.rows()
        return True

    def advice(self) -> Teaching:
        assert self.advised is not None
        return pointing_at(self, self.advised[1])

    def teach(self, teaching: Teaching | None) -> None:
        self.teaching = teaching

    def correct(self, why: str) -> None:
        self.teaching = replace(self.teaching, words=why) if self.teaching else Teaching(why)
        self.sound("refuse")

    def drop_notice(self) -> None:
        self.notice = None

    def sound(self, name: Sound) -> None:
        self.unheard = name

    def _is_theirs(self, rack: Rack) -> bool:
        return Counter(rack.tiles) == Counter(self.view.rack)
