"""Tables of phones, with or without mascots."""

import asyncio
import time
from random import Random

from okey.rooms.limits import Pace
from okey.rooms.tempo import DEAL_SECONDS, usual_pause
from tools.bench_server.phone import Fields, Phone, Timings

MOST_HEAD_START = 80
HINTS = 0.25


class PeoplesTable:
    """Four people, who move to a timetable, so that a slow server is given no less to do."""

    hints = 0.0

    def __init__(self, phones: list[Phone], timings: Timings, random: Random, every: float) -> None:
        self.phones, self._timings, self._random, self._every = phones, timings, random, every

    async def start(self) -> None:
        await self.phones[0].send("start")
        await self.all_see_past(None)

    async def head_start(self) -> None:
        """So that the tables are at different stages, and hands end while they are timed."""
        for _move in range(self._random.randrange(MOST_HEAD_START)):
            await self.move()
            await asyncio.sleep(0.2)

    async def play(self, seconds: float) -> None:
        first = time.monotonic() + self._random.uniform(0, self._every)
        for move in range(round(seconds / self._every)):
            await asyncio.sleep(first + move * self._every - time.monotonic())
            await self.move()

    async def move(self) -> None:
        view, step = self.phones[0].last["view"], self.phones[0].last["step"]
        if view["result"]:
            for phone in self.phones[: 1 if view["winners"] else None]:
                await phone.send("rematch" if view["winners"] else "next")
            return await self.all_see_past(step)
        mover = self.phones[view["turn"]]
        move = await mover.choose(self._random, self.hints)
        began = time.perf_counter()
        view = (await mover.ask("move", step=step, move=move))["view"]
        await self.all_see_past(step)
        if len(self.phones) > 1:
            self._timings["move, seen by all"].append(time.perf_counter() - began)
        await mover.ask("tally", blocks=[view["rack"]])
        return await mover.send("keep", hand=view["hand"], text=" ".join(view["rack"]))

    async def all_see_past(self, step: int | None) -> None:
        for phone in self.phones:
            await phone.moves_on_from(step)


class MascotsTable(PeoplesTable):
    """People in the first seats, who think before each move, and mascots in the others."""

    hints = HINTS

    def __init__(
        self,
        phones: list[Phone],
        timings: Timings,
        random: Random,
        every: float,
        alone: bool,
        waits: list[float],
    ) -> None:
        """`waits` is given the time that each mascot's move took to arrive, in usual pauses."""
        super().__init__(phones, timings, random, every)
        self._alone, self._waits = alone, waits
        self._awaited: tuple[float, float] | None = None
        phones[0].on_update = self._note

    async def start(self) -> None:
        await (self.all_see_past(None) if self._alone else super().start())

    async def play(self, seconds: float) -> None:
        """A move that is awaited when the time is up is still waited for, and counted."""
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            if self._awaited:
                await self.all_see_past(self.phones[0].last["step"])
            else:
                thinking = self._every * self._random.uniform(0.5, 1.5)
                await asyncio.sleep(min(thinking, left))
                if thinking < left:
                    await self.move()

    def _note(self, update: Fields) -> None:
        now, view = time.perf_counter(), update["view"]
        if self._awaited:
            since, pause = self._awaited
            self._waits.append((now - since) / pause)
        waiting = not view["result"] and view["turn"] >= len(self.phones)
        self._awaited = (now, self._usual_pause(update)) if waiting else None

    def _usual_pause(self, update: Fields) -> float:
        view, pace = update["view"], Pace()
        dealt = any(event["event"] == "dealt" for event in update["events"])
        if not self._alone:
            return pace.bot + pace.deal * dealt
        mascot = self.phones[0].seats[view["turn"]]["mascot"]
        pause = usual_pause(mascot, view["must_draw"], update["step"], pace)
        return max(pause, DEAL_SECONDS * dealt)
