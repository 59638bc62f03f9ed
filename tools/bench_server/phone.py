"""A client that plays as the browser's does, and times each reply."""

import asyncio
import time
from collections import defaultdict
from itertools import count
from random import Random
from typing import Any

import aiohttp
import msgspec

from okey.rooms.limits import PROTOCOL

Fields = dict[str, Any]
Timings = defaultdict[str, list[float]]
PATIENCE = 15
"""Seconds, after which a table has stalled. The longest pause is the deal's, of about 6."""
PING_SECONDS = 10


class Failed(Exception):
    """The table cannot go on."""


class Phone:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, timings: Timings) -> None:
        self.last: Fields = {}
        self.seats: list[Fields] = []
        self.on_update = lambda _update: None
        self._socket, self._timings = socket, timings
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[Fields]] = {}
        self._updated = asyncio.Event()

    async def arrive(self, kind: str, **fields: object) -> str:
        await self.send(kind, version=PROTOCOL, guide=True, **fields)
        welcome = await self._socket.receive_json(timeout=PATIENCE)
        if welcome["type"] != "welcome":
            raise Failed(welcome["words"])
        return str(welcome["code"])

    async def listen(self) -> None:
        async for frame in self._socket:
            message = msgspec.json.decode(frame.data)
            if message["type"] in ("refused", "ended"):
                raise Failed(message["words"])
            if message["type"] == "table":
                self.seats = message["seats"]
            if message["type"] == "update":
                self.on_update(message)
                self.last = message
                self._updated.set()
            if waiting := self._waiting.pop(message.get("reply_to"), None):
                waiting.set_result(message)
        raise Failed("the server hung up")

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
        async with asyncio.timeout(PATIENCE):
            reply = await answer
        self._timings[kind].append(time.perf_counter() - began)
        return reply

    async def moves_on_from(self, step: int | None) -> None:
        async with asyncio.timeout(PATIENCE):
            while self.last.get("step") == step:
                self._updated.clear()
                await self._updated.wait()

    async def choose(self, random: Random, hints: float) -> Fields:
        """`hints` is how often it asks for Sort for me, and how often for Teach me."""
        view, guide = self.last["view"], self.last["guide"]
        if random.random() < hints:
            await self.ask("sort", by="tidy", blocks=[view["rack"]])
        if random.random() < hints or view["taken"]:
            return dict((await self.ask("teach"))["move"])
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
