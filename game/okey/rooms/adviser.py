"""Answers Teach me, and thinks ahead for a person who uses it while they look at their tiles."""

import asyncio
from contextlib import suppress
from weakref import WeakKeyDictionary

from okey.engine import View
from okey.i18n import speaking
from okey.rooms import teaching
from okey.rooms.ports import Services
from okey.rooms.table import Peer, Table

LULL = 0.25
"""Seconds. A page that advises unasked has asked by then, and a run of moves has gone on."""
_Question = tuple[int, str]
"""The game's step, and the language."""


class Adviser:
    def __init__(self, table: Table, services: Services) -> None:
        self._table, self._services = table, services
        self._asked_in: WeakKeyDictionary[Peer, tuple[int, int]] = WeakKeyDictionary()
        """The game and the hand in which each last asked."""
        self._ready: tuple[_Question, teaching.Advice] | None = None
        self._task: asyncio.Task[None] | None = None

    async def advice(self, peer: Peer, view: View, step: int) -> teaching.Advice:
        """For the seat that is to move. It does not wait for the bots' slower workers."""
        self.cancel()
        self._asked_in[peer] = self._table.games, view.hand_number
        if self._ready and self._ready[0] == (step, peer.language):
            return self._ready[1]
        return await self._services.hints.think(teaching.advice, view)

    def think_ahead(self) -> None:
        """After each move, for a mover who has asked in this hand or the last."""
        self.cancel()
        table, game = self._table, self._table.game
        if not (self._services.advises_ahead and game):
            return
        for peer, (games, hand) in self._asked_in.items():
            if games == table.games and (seat := table.seat_of(peer)) is not None:
                view = game.view(seat)
                if view.can and view.hand_number <= hand + 1:
                    self._task = asyncio.create_task(self._prepare(view, game.step, peer.language))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def _prepare(self, view: View, step: int, language: str) -> None:
        await asyncio.sleep(LULL)
        async with self._services.bot_queue.turn_ahead() as in_time:
            if not in_time:
                return
            # A failure is met again, and reported, if they ask.
            with speaking(language), suppress(Exception):
                advice = await self._services.bots.think(teaching.advice, view)
                self._ready = (step, language), advice
