"""Keeps a table's game moving: the deals, the turn clock, and the bots."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from okey.bots import Bot
from okey.bots.levels import bot_for, hasty
from okey.engine import Draw, Event, GiveBack, Move, Throw, View, queries
from okey.rooms.adviser import Adviser
from okey.rooms.broadcast import Broadcaster, Sender
from okey.rooms.game import Game
from okey.rooms.missed import Missed
from okey.rooms.ports import Services, now, wait_for
from okey.rooms.seats import Person
from okey.rooms.table import Table

_log = logging.getLogger(__name__)
_Plan = tuple[Callable[..., Coroutine[Any, Any, None]], tuple[object, ...]]
_STAND_IN = "medium"
_NOTICEABLE = 0.5
"""Seconds of waiting for the disk."""


class Scheduler:
    """It waits for at most one thing, which `reschedule` chooses after each change."""

    def __init__(self, table: Table, broadcast: Broadcaster, services: Services) -> None:
        self.out_of_time = False
        self.adviser = Adviser(table, services)
        self._table, self._broadcast, self._services = table, broadcast, services
        self._turn: tuple[int, int, int] | None = None
        self._began = 0.0
        self._position: tuple[int, float] | None = None
        """The game's step, and since when someone has been there to see it."""
        self._decided: tuple[int, Move] | None = None
        """A bot's move and its step, so that a change of pace does not make it think again."""
        self._plan: _Plan | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def _game(self) -> Game:
        assert self._table.game is not None
        return self._table.game

    def deal(self) -> None:
        for person in self._table.seats.people:
            person.ready, person.kept = False, ""
        events = self._game.deal()
        self._broadcast.table()
        self._announce(events)

    def play(self, seat: int, move: Move, sender: Sender | None = None) -> tuple[Event, ...]:
        if self._table.seats[seat].person:
            self._game.note_who_plays(seat, person=sender is not None)
        self._announce(events := self._game.play(seat, move), sender)
        if self._game.state.over:
            if not self._table.took_back:
                self._services.once_written(self._table.code, partial(self._count, self._game))
            self._broadcast.table()
        return events

    def undo(self, sender: Sender) -> None:
        self._game.take_back()
        self._announce((), sender)

    def reschedule(self) -> None:
        """To be called when people come or go, or the table's settings change."""
        deadline = self._table.deadline
        self._replan()
        if self._table.deadline != deadline and self._table.game:
            self._broadcast.clock()

    def restart_turn(self) -> None:
        self._turn = None

    def restart_waits(self) -> None:
        """A bot at work is left to it, or one that thinks for long might never get to move."""
        if not self.out_of_time:
            self.restart_turn()
        if self._plan and self._plan[0] == self._deal_in:
            self.cancel()
        self.reschedule()

    def cancel(self) -> None:
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        self._plan = self._task = None

    def _count(self, game: Game) -> None:
        """Not before its end is written, or a kill could leave it counted and still in play."""
        if self._table.game is game:
            self._services.leaders.count(self._table)

    def _announce(self, events: tuple[Event, ...], sender: Sender | None = None) -> None:
        self._replan()
        self._broadcast.game(events, sender)
        self.adviser.think_ahead()

    def _replan(self) -> None:
        self._table.deadline = None
        plan = self._next_plan()
        if plan != self._plan:
            self.cancel()
            if plan:
                self._plan, self._task = plan, asyncio.create_task(plan[0](*plan[1]))

    def _next_plan(self) -> _Plan | None:
        table, pace, present = self._table, self._services.pace, self._table.present
        # With nobody there the game waits, or a family back from tea would find it over.
        if table.phase != "playing" or not present:
            self._turn = self._position = None
            return None
        view = self._game.view(None)
        if view.result or table.seats[view.turn].person:
            table.tempo.hurried = False
        if view.result:
            awaited = [one for one in table.seats.people if now() < one.awaited_until]
            ready = [person.ready for person in present + awaited]
            if all(ready):
                return self._deal_in, (0,)
            return (self._deal_in, (pace.results,)) if table.clock or any(ready) else None
        if (turn := (table.games, view.hand_number, view.turns_played)) != self._turn:
            self._turn, self.out_of_time = turn, False
            self._began = now() + (pace.deal if len(view.history) == 1 else 0)
        person = table.seats[view.turn].person
        if table.alone:
            return None if person else self._mascots_move(view.turn, present[0])
        if person is None or person.gone or person.stand_in or self.out_of_time:
            return self._play_a_bot, (view.turn, self._game.step)
        if not table.is_here(person) and now() < person.awaited_until:
            self.restart_turn()
            back_by = max(person.awaited_until, person.away_since + pace.grace)
            return self._stand_in_at, (back_by, person)
        ends = self._began + pace.turn
        if table.clock:
            table.deadline = view.turn, ends
        missed = max(self._began, person.away_since) + pace.grace
        if pace.idle is None and person in table.unclaimed:
            missed = max(missed, table.opened_at + pace.regroup)
        if not table.is_here(person) and not (table.clock and ends < missed):
            return self._stand_in_at, (missed, person)
        return (self._time_up_at, (ends,)) if table.clock else None

    def _mascots_move(self, at: int, person: Person) -> _Plan:
        table, game = self._table, self._game
        seat, mascot = table.seats.of(person), table.seats[at].mascot
        assert seat is not None and mascot is not None
        if self._position is None or self._position[0] != game.step:
            self._position = game.step, now()
        due = self._position[1] + table.tempo.pause(game, seat, mascot, self._services.pace)
        return self._play_a_bot, (at, game.step, due)

    def _bot_at(self, at: int) -> Bot:
        seat = self._table.seats[at]
        return bot_for(_STAND_IN) if seat.person else bot_for(seat.level, seat.mascot)

    async def _deal_in(self, seconds: float) -> None:
        await self._services.sleep(seconds)
        self.deal()

    async def _time_up_at(self, moment: float) -> None:
        """Nobody's time runs out for a slow disk, which keeps the table's news from them."""
        if not await self._held_up():
            await self._services.sleep(moment - now())
            self.out_of_time = not await self._held_up()
        if not self.out_of_time:
            self.restart_turn()
        self.reschedule()

    async def _held_up(self) -> bool:
        began = now()
        await wait_for(self._services.writing(self._table.code))
        return now() - began > _NOTICEABLE

    async def _stand_in_at(self, moment: float, person: Person) -> None:
        await self._services.sleep(moment - now())
        person.stand_in = True
        self._broadcast.table()
        self.reschedule()

    async def _play_a_bot(self, at: int, step: int, due: float | None = None) -> None:
        seat, view = self._table.seats[at], self._game.view(at)
        if due is None:
            due = max(self._began, now()) + self._services.pace.bot
        if self._decided is None or self._decided[0] != step:
            self._decided = step, await self._decide(at, view, due)
        await self._services.sleep(due - now())
        await wait_for(self._services.writing(self._table.code))
        events = self.play(at, self._decided[1])
        if person := seat.person:
            person.missed = person.missed or Missed(at, away=not self._table.is_here(person))
            person.missed.add(view, events)
            if not self._game.view(at).can:
                self._broadcast.missed(person)

    async def _decide(self, at: int, view: View, due: float) -> Move:
        try:
            quicker = hasty(bot := self._bot_at(at))
            async with self._services.bot_queue.turn(due, quicker is not bot) as late:
                move = await self._services.bots.think(quicker if late else bot, view)
            if reason := queries.why_not(view, move):
                raise ValueError(f"{move} is refused: {reason}")
        except Exception:
            _log.exception("A bot failed at table %s, and a plain move was made.", self._table.code)
            return _plain_move(view)
        return move


def _plain_move(view: View) -> Move:
    if view.must_draw:
        return Draw()
    if view.taken:
        return GiveBack()
    return Throw(min(view.rack, key=lambda tile: queries.throw_penalty(view, tile)))
