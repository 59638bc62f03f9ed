"""Load `okey serve` on loopback with tables of phones: python -m tools.bench_server

Half the tables play classic and half 101. Like the browser client, each phone takes the guide,
has its rack counted and kept whenever it changes, and pings. With --mascots, Hard mascots fill
that many seats at their real pace, and the people ask for hints too. With three, half of each
game's tables are played alone, as from the first screen, and half are begun in a lobby.
"""

import argparse
import asyncio
import gc
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import aiohttp

from okey.net.server.listening import allow_many_connections
from tools.bench_server.phone import PING_SECONDS, Failed, Fields, Phone, Timings
from tools.bench_server.tables import MascotsTable, PeoplesTable
from tools.bench_server.usage import used_by
from tools.support.serving import okey_serve

TARGET_MS = 50
TARGET_PAUSES = 2
_COUNTS = ("bot_moves", "hasty_moves")


class Load:
    def __init__(self, http: aiohttp.ClientSession, url: str, args: argparse.Namespace) -> None:
        self.timings: Timings = defaultdict(list)
        self.waits: list[float] = []
        self.failures: Counter[str] = Counter()
        self.ready = [asyncio.Event() for _table in range(args.tables)]
        self.timed = asyncio.Event()
        self._http, self._url, self._args = http, url, args
        self._entering = asyncio.Lock()
        self._finished = [asyncio.Event() for _table in range(args.tables)]
        self._warm_at = time.monotonic() + args.warm_up

    async def health(self) -> Fields:
        async with self._http.get(f"{self._url}/health") as reply:
            return dict(await reply.json())

    async def run_table(self, number: int) -> None:
        """One that fails, or falls silent, is counted as that, and the others play on."""
        try:
            async with asyncio.TaskGroup() as group:
                await self._play(number, group)
        except* TimeoutError:
            self.failures["it stalled"] += 1
        except* (Failed, aiohttp.ClientError, ConnectionError) as errors:
            self.failures[str(errors.exceptions[0])] += 1
        finally:
            self.ready[number].set()
            self._finished[number].set()

    async def _play(self, number: int, group: asyncio.TaskGroup) -> None:
        args, random = self._args, Random(f"{self._args.seed} {number}")
        if args.mascots:
            await asyncio.sleep(random.uniform(0, 0.75 * args.warm_up))
        async with self._entering:
            table, chores = await self._seat(number, random), []
            for phone in table.phones:
                chores.append(group.create_task(phone.listen()))
                chores.append(group.create_task(phone.ping(random.uniform(0, PING_SECONDS))))
            await table.start()
        if isinstance(table, MascotsTable):
            self.ready[number].set()
            await table.play(self._warm_at + args.seconds - time.monotonic())
        else:
            await table.head_start()
            self.ready[number].set()
            await self.timed.wait()
            await table.play(args.seconds)
        self._finished[number].set()
        await all_set(self._finished)
        for chore in chores:
            chore.cancel()

    async def _seat(self, number: int, random: Random) -> PeoplesTable:
        args = self._args
        # Each table is a household behind a proxy, so the usual limits are in force.
        household = {"X-Forwarded-For": f"198.18.{number // 256}.{number % 256}"}
        host, *guests = phones = [
            Phone(await self._http.ws_connect(f"{self._url}/ws", headers=household), self.timings)
            for _person in range(4 - args.mascots)
        ]
        rules, alone = {"game": ("classic", "101")[number % 2]}, not guests and number % 4 < 2
        code = await host.arrive("create", rules=rules, level="hard", alone=alone)
        for guest in guests:
            await guest.arrive("join", code=code)
        if args.mascots:
            return MascotsTable(phones, self.timings, random, args.every, alone, self.waits)
        return PeoplesTable(phones, self.timings, random, args.every)


async def all_set(events: list[asyncio.Event]) -> None:
    for event in events:
        await event.wait()


async def measure(url: str, pid: int, args: argparse.Namespace) -> bool:
    empty = used_by(pid)[0].megabytes
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        load = Load(http, url, args)
        tables = asyncio.gather(*map(load.run_table, range(args.tables)))
        await asyncio.sleep(args.warm_up if args.mascots else 0)
        await all_set(load.ready)
        health_before, before = await load.health(), used_by(pid)
        # A collection here would be taken for the server's slowness.
        gc.freeze()
        load.timings.clear()
        load.waits.clear()
        load.timed.set()
        began, own = time.monotonic(), time.process_time()
        await tables
        seconds, own = time.monotonic() - began, time.process_time() - own
        after, health = used_by(pid), await load.health()

    print(
        f"{args.tables} tables and {(4 - args.mascots) * args.tables} clients for {seconds:.0f} s"
    )
    met = report_replies(load.timings)
    if args.mascots:
        counts = (health.get(key, 0) - health_before.get(key, 0) for key in _COUNTS)
        met &= report_mascots(load.waits, *counts)
    server, workers = after
    each = 1000 * (server.megabytes - empty) / args.tables
    print(
        f"Memory: {server.megabytes:.0f} MB for the server and "
        f"{workers.megabytes:.0f} MB for its {workers.processes} other processes, "
        f"{server.megabytes + workers.megabytes:.0f} MB in all. "
        f"The server began at {empty:.0f} MB, and grew by {each:.0f} KB a table"
    )
    shares = [
        (now.seconds - then.seconds) / seconds for now, then in zip(after, before, strict=True)
    ]
    print(
        f"CPU, of one core: {shares[0]:.0%} for the server and {shares[1]:.0%} for its workers, "
        f"{sum(shares):.0%} in all; {own / seconds:.0%} for the clients"
    )
    for why, tables_lost in load.failures.items():
        print(f"FAILED at {tables_lost} of the tables: {why}")
    return met and not load.failures


def report_replies(timings: Timings) -> bool:
    print(f"{'Reply to':<24}{'count':>7}{'median':>9}{'p99':>9}{'most':>9}  (ms)")
    for kind, times in sorted(timings.items()):
        print(row(kind, [1000 * one for one in times], ".1f"))
    met = "move" in timings and all(1000 * p99(times) < TARGET_MS for times in timings.values())
    print(f"Every kind of reply under {TARGET_MS} ms at p99: {'yes' if met else 'NO'}")
    return met


def report_mascots(waits: list[float], moves: int, hasty: int) -> bool:
    if waits:
        print(row("a mascot's move", waits, ".2f") + "  (usual pauses)")
    print(f"Thought less about: {hasty} of {moves} mascots' moves, {hasty / max(1, moves):.1%}")
    met = bool(waits) and p99(waits) <= TARGET_PAUSES
    print(f"Mascots within {TARGET_PAUSES} usual pauses at p99: {'yes' if met else 'NO'}")
    return met


def row(name: str, values: list[float], form: str) -> str:
    figures = (statistics.median(values), p99(values), max(values))
    return f"{name:<24}{len(values):>7}" + "".join(f"{one:>9{form}}" for one in figures)


def p99(times: list[float]) -> float:
    return sorted(times)[int(0.99 * len(times))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--tables", type=int, default=250)
    add("--mascots", type=int, choices=range(4), default=0, help="Hard ones at each table")
    add("--seconds", type=float, default=120)
    add("--warm-up", type=float, default=40, help="untimed seconds, in which mascots' tables open")
    add("--every", type=float, default=2, help="seconds for a person's move")
    add("--seed", type=int, default=1, help="for the clients; deals are unseeded")
    args = parser.parse_args()
    if args.tables < 1 or args.warm_up < 0 or not 0 < args.every <= args.seconds:
        parser.error("there must be a table, and time for it to move")
    allow_many_connections()
    with (
        tempfile.TemporaryDirectory() as folder,
        okey_serve(Path(folder), "--behind-proxy") as server,
    ):
        met = asyncio.run(measure(server.url, server.process.pid, args))
    sys.exit(not met)


if __name__ == "__main__":
    main()
