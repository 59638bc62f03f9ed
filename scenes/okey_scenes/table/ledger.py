"""Shows the points that are scored during a hand, and keeps the scores on show true to them."""

from dataclasses import dataclass

from pygame import Vector2

from okey.engine import Penalty, View
from okey.engine.okey101.penalties import penalties_in, penalty_of
from okey.play.watching import Replay
from okey_scenes.table.penalty_banner import PenaltyBanner
from okey_scenes.table.seats import score_box
from okey_scenes.table.state import News, Table

_BETWEEN_UNDONE = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class _Flying:
    seat: int
    points: int


class Ledger:
    """A score on show is the view's, less whatever has yet to land on it."""

    def __init__(self, table: Table) -> None:
        self.banner = PenaltyBanner(table)
        self._table = table
        self._known = table.view
        self._owed: list[Penalty] = []
        """Those that have happened, and wait for their tiles to land."""
        self._flying: list[_Flying] = []

    def expect(self, news: News) -> None:
        self._known, self._owed = news.view, list(penalties_in(news.events))
        if self._owed and isinstance(self._table.session, Replay):
            self.banner.clear()

    def pay(self, penalty: Penalty, start: Vector2) -> None:
        self._owed.remove(penalty)
        self.banner.post(penalty)
        self.fly(penalty.seat, penalty.points, start, good=penalty.points < 0)

    def fly(self, seat: int, points: int, start: Vector2, good: bool = False) -> None:
        flying = _Flying(seat, points)
        self._flying.append(flying)

        def land() -> None:
            self._flying.remove(flying)
            self._settle(seat)

        end = score_box(self._table, seat).center
        self._table.effects.fly_points(points, start, end, land, good=good)

    def pay_all(self) -> None:
        """The animation is cut short, but a penalty is still told."""
        while self._owed:
            self.pay(self._owed[0], Vector2(self._table.layout["sets"].center))

    def jump_to(self, view: View) -> None:
        """After a deal, an Undo, a reconnection or a leap in a replay."""
        table, before = self._table, self._known
        was, now = before.penalties, view.penalties
        self._known, self._owed = view, []
        self._flying.clear()
        table.effects.drop_points()
        table.show_scores()
        if isinstance(table.session, Replay) or view.hand_number != before.hand_number:
            self.banner.clear()
            was = now[: len(now) - _of_the_last_move(view)]
        for penalty in now[len(was) :]:
            self.banner.post(penalty)
        for count, penalty in enumerate(was[len(now) :]):
            self.banner.post(penalty, undone=True)
            table.cast.hush()
            score, felt = score_box(table, penalty.seat).center, table.layout["sets"].center
            good, delay = penalty.points < 0, count * _BETWEEN_UNDONE
            table.effects.fly_points(penalty.points, score, felt, lambda: None, delay, good)

    def _settle(self, seat: int) -> None:
        view = self._known
        coming = [each.points for each in self._flying if each.seat == seat]
        coming += [each.points for each in self._owed if each.seat == seat]
        ending = view.result.changes[seat] if view.result else 0
        self._table.show_score(seat, view.scores[seat] - sum(coming) - ending)


def _of_the_last_move(view: View) -> int:
    """How many penalties it caused."""
    count = 0
    for event in reversed(view.history):
        if not isinstance(event, Penalty):
            return count + bool(penalty_of(event))
        count += 1
    return count
