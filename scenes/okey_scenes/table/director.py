"""Sets the pace: when the table hears its next news, and how long each animation runs."""

from collections.abc import Callable

from okey.play.pacing import TAKE_BACK_SECONDS, thinking_seconds
from okey_scenes.mascots import Mood
from okey_scenes.table.animations import Animations, Script
from okey_scenes.table.deal import DealShow
from okey_scenes.table.state import News, Table


class Director:
    def __init__(
        self, table: Table, animations: Animations, at_rest: Callable[[], Script | None]
    ) -> None:
        """`at_rest` is asked what comes next whenever there is no news."""
        self.may_take_back = False
        self._table, self._animations, self._at_rest = table, animations, at_rest
        self._script: Script | None = None
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def dealing(self) -> DealShow | None:
        return self._animations.dealing

    def update(self, seconds: float) -> None:
        if self.dealing:
            self.dealing.update(seconds)
        self._wait -= seconds
        while self._wait <= 0 and self._step():
            pass

    def catch_up(self) -> None:
        """Show the player's own move now, cutting short whatever was being waited for."""
        while self._table.session.has_news:
            self._wait = 0
            self._step()

    def cut(self) -> None:
        """Drop whatever is being shown, and go straight to the news."""
        self._script, self.may_take_back = None, False
        self._animations.stop()
        self.catch_up()

    def skip_deal(self) -> None:
        while self.dealing:
            self._wait = 0
            self._step()

    def allow_take_back(self, allowed: bool) -> None:
        """While the table is at rest, for as long as the next person has not come."""
        self.may_take_back = allowed and self._table.may_take_back

    def stop_waiting_for_take_back(self) -> None:
        if self.may_take_back:
            self._wait = 0

    def return_throw(self, news: News) -> None:
        self._script = self._animations.of_take_back(news)
        self._wait, self.may_take_back = 0, False
        self._step()

    def _step(self) -> bool:
        """Go on to the next wait. False when there is nothing to play."""
        self._script = self._script or self._next_script()
        if self._script is None:
            self._wait = 0
            return False
        wait = next(self._script, None)
        if wait is None:
            self._script = None
        else:
            self._wait += wait
        return True

    def _next_script(self) -> Script | None:
        return self._news() if self._table.session.has_news else self._at_rest()

    def think(self, seat: int) -> Script:
        cast = self._table.cast
        self._table.session.think()
        mascot = self._table.session.seating.players[seat].mascot or "hops"
        must_draw = self._table.view.must_draw
        pause = thinking_seconds(mascot, must_draw, cast.random)
        if not must_draw:
            cast.act(seat, Mood.THINK)
        yield pause
        yield from self._news()

    def _news(self) -> Script:
        table = self._table
        while (news := table.receive()) is None:
            yield 0.03
        yield from self._animations.of(news)
        table.show(news.view)
        if table.may_take_back:
            self.may_take_back = True
            yield TAKE_BACK_SECONDS * table.app.pace
            self.may_take_back = False
