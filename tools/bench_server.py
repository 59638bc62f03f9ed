"""Load `okey serve` on loopback with tables of four phones: python -m tools.bench_server

Half the tables play classic and half 101. Like the browser client, each phone takes the guide,
has its rack counted and kept whenever it changes, and pings. Memory and CPU are read from /proc.
"""

import argparse
import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import aiohttp
import msgspec

from okey.net.server.listening import allow_many_connections
from okey.rooms.limits import PROTOCOL
from tools.support.serving import okey_serve

Fields = dict[str, Any]
Timings = defaultdict[str, list[float]]
TARGET_MS = 50
PATIENCE = 60
PING_SECONDS = 10
MOST_HEAD_START = 80


class Phone:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, timings: Timings) -> None:
        self.last: Fields = {}
        self._socket, self._timings = socket, timings
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[Fields]] = {}
        self._updated = asyncio.Event()

    async def arrive(self, kind: str, **fields: object) -> str:
        await self.send(kind, version=PROTOCOL, guide=True, **fields)
        welcome = await self._socket.receive_json()
        if welcome["type"] != "welcome":
            sys.exit(welcome["words"])
        return str(welcome["code"])

    async def listen(self) -> None:
        async for frame in self._socket:
            message = msgspec.json.decode(frame.data)
            if message["type"] in ("refused", "ended"):
                raise RuntimeError(message["words"])
            if message["type"] == "update":
                self.last = message
                self._updated.set()
            if waiting := self._waiting.pop(message.get("reply_to"), None):
                waiting.set_result(message)
        raise RuntimeError("the server hung up")

    async def ping(self, after: float) -> None:
        await asyncio.sleep(after)
        while True:
            await self.ask("ping")
            await asyncio.sleep(PING_SECONDS)

    async def send(self, kind: str, **fields: object) -> None:
        text = msgspec.json.encode({"type": kind, **fields})
        await self._socket.send_frame(text, aiohttp.WSMsgType.TEXT)

    async def ask(self, kind: str, **fields: object) -> Fields:
        number, began = next(self._ids), time.perf_counter()
        answer = self._waiting[number] = asyncio.get_running_loop().create_future()
        await self.send(kind, id=number, **fields)
        reply = await asyncio.wait_for(answer, PATIENCE)
        self._timings[kind].append(time.perf_counter() - began)
        return reply

    async def moves_on_from(self, step: int | None) -> None:
        while self.last.get("step") == step:
            self._updated.clear()
            await asyncio.wait_for(self._updated.wait(), PATIENCE)

    async def choose(self, random: Random) -> Fields:
        view, guide = self.last["view"], self.last["guide"]
        if view["must_draw"]:
            return {"move": "draw"}
        if guide["finishes"]:
            return {"move": "finish", "tile": guide["finishes"][0]["tile"]}
        if adds := [play["move"] for plays in guide["plays"].values() for play in plays]:
            return dict(adds[0])
        if "lay" in view["can"]:
            blocks = (await self.ask("sort", by="opening"))["blocks"]
            if offers := (await self.ask("tally", blocks=blocks))["offers"]:
                return dict(offers[0]["move"])
        return {"move": "throw", "tile": random.choice(view["rack"])}


class Table:
    def __init__(self, phones: list[Phone], timings: Timings, random: Random) -> None:
        self.phones, self._timings, self._random = phones, timings, random

    async def move(self) -> None:
        view, step = self.phones[0].last["view"], self.phones[0].last["step"]
        if view["result"]:
            for phone in self.phones[: 1 if view["winners"] else None]:
                await phone.send("rematch" if view["winners"] else "next")
            return await self.all_see_past(step)
        mover = self.phones[view["turn"]]
        move = await mover.choose(self._random)
        began = time.perf_counter()
        view = (await mover.ask("move", step=step, move=move))["view"]
        await self.all_see_past(step)
        self._timings["move, seen by all four"].append(time.perf_counter() - began)
        await mover.ask("tally", blocks=[view["rack"]])
        return await mover.send("keep", hand=view["hand"], text=" ".join(view["rack"]))

    async def all_see_past(self, step: int | None) -> None:
        for phone in self.phones:
            await phone.moves_on_from(step)

    async def head_start(self) -> None:
        """So that the tables are at different stages, and hands end while they are timed."""
        for _move in range(self._random.randrange(MOST_HEAD_START)):
            await self.move()
            await asyncio.sleep(0.2)

    async def play(self, seconds: float, every: float) -> None:
        first = time.monotonic() + self._random.uniform(0, every)
        for move in range(round(seconds / every)):
            await asyncio.sleep(first + move * every - time.monotonic())
            await self.move()


def used_by(pid: int) -> tuple[float, float]:
    """Resident megabytes and CPU seconds. Not numbers on a system with no /proc."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return float("nan"), float("nan")
    ticks = int(fields[11]) + int(fields[12])
    return int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6, ticks / os.sysconf("SC_CLK_TCK")


async def measure(url: str, pid: int, args: argparse.Namespace) -> bool:
    timings: Timings = defaultdict(list)
    tables, chores = [], []
    empty, _cpu = used_by(pid)
    unlimited = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=unlimited) as http, asyncio.TaskGroup() as group:
        for number in range(args.tables):
            random = Random(f"{args.seed} {number}")
            # Each table is a household behind a proxy, so the usual limits are in force.
            household = {"X-Forwarded-For": f"198.18.{number // 256}.{number % 256}"}
            sockets = [await http.ws_connect(f"{url}/ws", headers=household) for _ in range(4)]
            host, *guests = phones = [Phone(socket, timings) for socket in sockets]
            code = await host.arrive("create", rules={"game": ("classic", "101")[number % 2]})
            for guest in guests:
                await guest.arrive("join", code=code)
            for phone in phones:
                chores.append(group.create_task(phone.listen()))
                chores.append(group.create_task(phone.ping(random.uniform(0, PING_SECONDS))))
            await host.send("start")
            tables.append(Table(phones, timings, random))
            await tables[-1].all_see_past(None)
        await asyncio.gather(*(table.head_start() for table in tables))
        timings.clear()
        began, (_memory, cpu_before) = time.monotonic(), used_by(pid)
        own_before = time.process_time()
        await asyncio.gather(*(table.play(args.seconds, args.every) for table in tables))
        seconds, (memory, cpu) = time.monotonic() - began, used_by(pid)
        own = time.process_time() - own_before
        for chore in chores:
            chore.cancel()

    print(f"{len(tables)} tables and {4 * len(tables)} clients for {seconds:.0f} s")
    print(f"{'Reply to':<24}{'count':>7}{'median':>9}{'p99':>9}{'most':>9}  (ms)")
    for kind, times in sorted(timings.items()):
        figures = (statistics.median(times), p99(times), max(times))
        print(f"{kind:<24}{len(times):>7}" + "".join(f"{1000 * one:>9.1f}" for one in figures))
    each = 1000 * (memory - empty) / len(tables)
    print(f"Memory: {empty:.0f} MB empty, {memory:.0f} MB loaded, {each:.0f} KB a table")
    shares = (cpu - cpu_before) / seconds, own / seconds
    print("CPU: {:.0%} of a core for the server, workers apart; {:.0%} for clients".format(*shares))
    return all(1000 * p99(times) < TARGET_MS for times in timings.values())


def p99(times: list[float]) -> float:
    return sorted(times)[int(0.99 * len(times))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--every", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--seed", type=int, default=1, help="for the clients; deals are unseeded")
    args = parser.parse_args()
    if args.tables < 1 or not 0 < args.every <= args.seconds:
        parser.error("there must be a table, and time for it to move")
    allow_many_connections()
    with (
        tempfile.TemporaryDirectory() as folder,
        okey_serve(Path(folder), "--behind-proxy") as server,
    ):
        met = asyncio.run(measure(server.url, server.process.pid, args))
    print(f"Every kind of reply under {TARGET_MS} ms at p99: {'yes' if met else 'NO'}")
    sys.exit(not met)


if __name__ == "__main__":
    main()
