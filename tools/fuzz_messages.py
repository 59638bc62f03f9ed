"""Damage the protocol's messages in both directions: python -m tools.fuzz_messages [--tries N]

The rooms must answer every message, log no error, change nothing when they refuse, and
find their tables again afterwards. A far guest must reach nothing but their one table, and the
desktop's client must survive whatever a host sends.
"""

import argparse
import json
import logging
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from logging.handlers import BufferingHandler
from pathlib import Path
from queue import SimpleQueue
from random import Random
from typing import Any
from unittest import mock

import msgspec

from okey.engine import Deal, Rules, shuffled_deal
from okey.errors import BadInput
from okey.net import Client
from okey.play.lessons import lessons
from okey.rooms import client_messages, server_messages
from okey.rooms.limits import MOST_BYTES, PROTOCOL
from okey.rooms.versions import LATER_RULES
from tools.support.far_learner import FarLearner, repacked, unpacked
from tools.support.in_memory import BRISK, ROOMY, InMemory, RawClient, in_memory
from tools.support.mutation import mutated
from tools.support.on_device import on_device
from tools.support.serving import on_disk
from tools.support.signals import CANDIDATE, OFFER

Fields = dict[str, Any]
TRIES_A_TABLE = 150
TRIES_A_LESSON = 30
TRIES_A_DOOR = 30
TRIES_A_CLAIM = 15
SHAPES = ((2, 12), (2, 14), (2, 16), (3, 11), (3, 12), (4, 8))
# Nothing moves by itself, so any change is the work of the last message.
STILL = replace(BRISK, bot=1e6, grace=3600, turn=3600, results=3600, offer_bots=3600)
BOUNDLESS = replace(ROOMY, wrong_codes=ROOMY.messages)
ODD_VALUES = (
    *(None, True, -1, 0, 1, 3, 4, 99, 2**53, 2**64, 0.5, [], {}, [[]], [None], {"move": []}),
    *(
        "",
        " ",
        "R1",
        "F",
        "R14",
        "R6=K12",
        "F=F",
        "101",
        "classic",
        "\0",
        "\ud800",
        "İ٣",
        "x" * 300,
    ),
)


def damaged(value: Any, random: Random) -> Any:
    """A copy in which one part, at any depth, is changed, missing or doubled."""
    if not isinstance(value, dict | list) or not value or random.random() < 0.1:
        return random.choice(ODD_VALUES)
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if random.random() < 0.15:
        del copy[key]
    elif isinstance(copy, list) and random.random() < 0.2:
        copy.append(copy[key])
    else:
        copy[key] = damaged(copy[key], random)
    return copy


def valid_messages(code: str, token: str, update: Fields, random: Random) -> dict[str, Fields]:
    rack = update["view"]["rack"] or ["R1"]
    tile, step, seat = random.choice(rack), update["step"], random.randrange(3)
    rules = {"game": random.choice(("classic", "101")), "players": 2, "hands": 1}
    hello = {"version": PROTOCOL, "name": "Ada", "avatar": "heron", "language": "en", "guide": True}
    hello |= {"who": random.choice("abc") * 20, "attempt": random.choice("12")}
    hello |= {"knows": random.choice(([], LATER_RULES))}
    moves = [
        *({"move": kind} for kind in ("draw", "take", "give_back", "show")),
        *({"move": kind, "tile": tile} for kind in ("throw", "finish")),
        *({"move": kind, "set": 0, "tile": tile} for kind in ("add", "swap")),
        {"move": "lay", "sets": [rack[:3], rack[3:6]]},
    ]
    sorts = ("runs", "groups", "pairs", "colours", "opening", "tidy")
    talk = [("phrase", "hello"), ("emote", "wow"), ("gift", "tea"), ("chat", "Çay?")]
    fields: dict[str, Fields] = {
        "create": {**hello, "rules": rules, "clock": True, "level": "easy", "seated": True}
        | {"voice": True, "alone": random.random() < 0.3},
        "quick": {**hello, "rules": rules},
        "join": {**hello, "code": code},
        "watch": {**hello, "code": code},
        "resume": {**hello, "code": code, "token": token},
        "lesson": {**hello, "lesson": "sets", "shape": {"tiers": 3, "columns": 8}, "place": "1."},
        "setup": {"rules": rules, "clock": False, "chat": True, "voice": seat > 0},
        "mascot": {"seat": seat, "mascot": "pip", "level": "easy"},
        "swap_seats": {"seat": seat, "other": 1},
        "remove": {"seat": seat, "person": random.choice((None, "0" * 16))},
        "hand_over": {"number": 417, "yes": seat > 0},
        "rack": {"rows": [" ".join(rack), "."]},
        "touch": {"tile": tile},
        "slip": {"words": "No."},
        "go_on": {"done": seat},
        "profile": {"name": "Bo", "avatar": "snail"},
        "language": {"language": "en"},
        "leaders": {"game": "101", "level": "easy"},
        "move": {"step": step, "move": random.choice(moves)},
        "undo": {"step": step},
        "take_back": {"step": step},
        "poke": {"seat": seat},
        "hurry": {"step": step},
        "pace": {"speed": "fast", "take_back": True},
        "rematch": {"level": "easy"},
        "add_all": {"step": step},
        "keep": {"hand": 1, "text": " ".join(rack)},
        "sort": {"by": random.choice(sorts), "blocks": [rack[:4], rack[4:]]},
        "tally": {"blocks": [rack[:3], rack[3:5], rack[5:]]},
        "call": {"joined": random.random() < 0.9, "muted": random.random() < 0.5},
        "signal": {"to": random.randint(1, 3), "leg": 1}
        | random.choice(({"sdp": OFFER}, {"candidates": [CANDIDATE]})),
        "say": dict(zip(("kind", "what", "to"), (*random.choice(talk), seat), strict=True)),
    }
    return {kind: {"type": kind, "id": 1, **fields.get(kind, {})} for kind in client_messages.KINDS}


def spoilt(message: Fields, random: Random) -> str:
    if random.random() < 0.25:
        return mutated(json.dumps(message).encode(), random).decode(errors="replace")
    return json.dumps(damaged(message, random) if random.random() < 0.7 else message)


def snapshot(server: InMemory) -> dict[str, object]:
    def look() -> dict[str, object]:
        return {
            code: (
                (table.rules, table.clock, table.chat, table.game and table.game.state),
                (table.alone, table.took_back, table.voice),
                [
                    (seat.level, seat.mascot, seat.person and seat.person.name)
                    for seat in table.seats
                ],
            )
            for code in server.rooms
            if (table := server.table(code))
        }

    return dict(server.inside(look))


def callers(server: InMemory) -> list[object]:
    """Apart from the snapshot, since they do not outlast a restart."""
    return [caller for room in server.rooms.values() for caller in room.table.callers.values()]


def check_signals(clients: list[RawClient]) -> None:
    """Each went from one member of the call to another, and offered nothing but a voice."""
    for client in clients:
        members, own = {}, None
        for message in client.heard:
            if message["type"] == "table":
                seats = enumerate(message["seats"])
                members = {at: seat["call"]["id"] for at, seat in seats if seat["call"]}
                own = members.pop(message["seat"], None)
            elif message["type"] == "signal":
                assert own and message["from"] in members.values(), f"{message} went astray"
                sdp = message.get("sdp", OFFER)["sdp"]
                assert re.findall(r"(?m)^m=\S*", sdp) == ["m=audio"], f"{message} was passed on"


def answers(client: RawClient, text: str) -> list[Fields]:
    """All that comes back before a ping is answered, or the connection is ended."""
    heard: list[Fields] = []
    client.send_text(text)
    client.send("ping", id=7777)
    while not heard or (heard[-1].get("reply_to") != 7777 and heard[-1]["type"] != "ended"):
        message = client.next()
        assert message, f"the server hung up without a word after {text!r}"
        heard.append(message)
    return heard


def play_a_move(server: InMemory, code: str, clients: list[RawClient]) -> None:
    table = server.table(code)
    if table.game is None:
        clients[0].ask("start")
    for client in clients:
        if (advice := client.ask("teach"))["type"] == "advice":
            client.ask("move", step=advice["step"], move=advice["move"])
            return


def fuzz_a_table(server: InMemory, rules: Rules, random: Random, tally: Counter[str]) -> list[str]:
    """Send damaged messages to one table, between legal moves. Returns what its host heard."""
    alone = random.random() < 0.25
    clients = [server.connect() for _client in range(1 if alone else 3)]
    fields = {"game": rules.game, "players": 2, "hands": 1}
    welcome = clients[0].arrive(
        "create", rules=fields, chat=True, voice=True, guide=True, alone=alone
    )
    code, token = welcome["code"], welcome["token"]
    if not alone:
        token = clients[1].arrive("join", code=code, guide=True)["token"]
        clients[2].arrive("watch", code=code)
        for client in clients[:2]:
            client.ask("call", joined=True)
    for _try in range(TRIES_A_TABLE):
        if random.random() < 0.4:
            play_a_move(server, code, clients[:2])
        sender = random.choice(clients)
        updates = (heard for heard in reversed(sender.heard) if heard["type"] == "update")
        update = next(updates, {"step": 0, "view": {"rack": []}})
        valid = valid_messages(code, token, update, random)
        kind = random.choice([*valid, *["move"] * 8, "tally", "say", "signal", "signal"])
        if kind in ("leave", "close", "remove", "resume") and random.random() < 0.8:
            continue
        if stranger := issubclass(client_messages.KINDS[kind], client_messages.Arrival):
            sender = server.connect()
        before, text = (snapshot(server), callers(server)), spoilt(valid[kind], random)
        heard = answers(sender, text[: 3 * MOST_BYTES])
        refusal = next((one["why"] for one in heard if one["type"] == "refused"), None)
        if stranger and heard[0]["type"] == "ended":
            refusal = heard[0]["why"]
        tally[refusal or "accepted"] += 1
        assert not refusal or (snapshot(server), callers(server)) == before, (
            f"{text!r} changed a table"
        )
        if stranger:
            sender.close()
        if not all(still_there(client) for client in clients):
            break
    check_signals(clients)
    for client in clients:
        client.close()
    return list(clients[0].bytes)


def fuzz_a_door(rules: Rules, random: Random, tally: Counter[str]) -> None:
    """Guests of a browser's table send anything, with the codes and tokens of the host's games."""
    with on_device(pace=STILL) as device:
        host, fields = device.connect(), {"game": rules.game, "players": 3, "hands": 1}
        shared = host.arrive("create", rules=fields, chat=True, voice=True)
        other = device.connect().arrive("create", alone=True)
        code, guests = shared["code"], [device.guest(shared["code"])]
        guests[0].arrive("join", code="", guide=True, name="Ada")
        untouched = device.page.shelf[other["code"]]
        for _try in range(TRIES_A_DOOR):
            if random.random() < 0.2:
                play_a_move(
                    device, code, [host, *(one for one in guests[:1] if not one.said("ended"))]
                )
            sender, seat = random.choice(guests), random.choice((shared, other))
            update = (sender.said("update") or [{"step": 0, "view": {"rack": []}}])[-1]
            valid = valid_messages(seat["code"], seat["token"], update, random)
            message = random.choice([*valid.values()])
            if sender.said("ended") or "version" in message:
                guests.append(sender := device.guest(code, random.choice(("", "192.0.2.1"))))
            heard = answers(sender, spoilt(message, random)[: 3 * MOST_BYTES])
            tally[next((m["why"] for m in heard if "why" in m), "accepted")] += 1
            assert not device.news("fault") and host.latest("table")["hosting"]
            assert device.page.shelf.keys() == {code, other["code"]}
            assert device.page.shelf[other["code"]] == untouched
        for guest in guests:
            assert all(welcome["code"] == code for welcome in guest.said("welcome"))
            assert not any(table["hosting"] for table in guest.said("table"))


def fuzz_a_claim(rules: Rules, random: Random, tally: Counter[str]) -> None:
    """Strangers ask for an away guest's seat, and none is shown a tile unless the host says yes."""
    with on_device(pace=STILL, limits=BOUNDLESS) as device:
        host = device.connect()
        code = host.arrive("create", rules={"game": rules.game, "players": 2})["code"]
        away = device.guest(code)
        bo = away.arrive("join", code="", name="Bo", who="b" * 20)["you"]
        host.ask("start")
        away.close()
        device.wait(60)
        askers, answered = [], False
        for attempt in range(TRIES_A_CLAIM):
            valid = valid_messages(code, "", {"step": 0, "view": {"rack": []}}, random)
            claims = host.ask("ping") and host.said("table")[-1].get("claims")
            if not claims:
                askers.append(sender := device.guest(code, f"192.0.2.{attempt + 1}"))
                wish = random.choice(({"name": "Bo"}, {"claim": bo}))
                message = valid["join"] | wish | {"who": f"asker {attempt:20}"}
            elif random.random() < 0.3 or askers[-1].said("ended"):
                sender, answered = host, True
                message = valid["hand_over"] | {"number": claims[0]["number"]}
            else:
                sender, valid["hand_over"]["number"] = askers[-1], claims[0]["number"]
                message = valid[random.choice((*valid, *["hand_over"] * 20))]
            heard = answers(sender, spoilt(message, random)[: 3 * MOST_BYTES])
            why = next((m["why"] for m in heard if "why" in m), "accepted")
            tally["asked for a seat" if heard[0]["type"] == "asked" else why] += 1
            assert not device.news("fault")
            if any(asker.said("update") for asker in askers):
                assert answered, "a seat was handed over unasked"
                tally["handed a seat"] += 1
                return
            if host.said("ended"):
                return


def lesson_messages(learner: FarLearner, random: Random) -> list[Fields]:
    valid = valid_messages("", "", learner.update, random)
    cells = " ".join(learner.rack.rows()).split()
    random.shuffle(cells)
    rows = [" ".join(cells[tier :: learner.rack.shape[0]]) for tier in range(learner.rack.shape[0])]
    own = [
        {"type": "rack", "rows": rows, "sorted": random.choice((None, None, "runs", "opening"))},
        {"type": "touch", "tile": random.choice(cells)},
        {"type": "slip", "words": "No."},
        {"type": "go_on", "done": learner.tutor["done"]},
        {"type": "step_back"},
        {"type": "learner", "keys": True, "speaking": random.random() < 0.5, "paused": False},
    ]
    others = [message for kind, message in valid.items() if kind not in ("leave", "close")]
    return [*own, *own, *[valid["move"]] * 6, valid["add_all"], random.choice(others)]


def fuzz_a_lesson(server: InMemory, random: Random, tally: Counter[str]) -> None:
    """Whatever is sent, a true place opens, and the hand leads to the end from any that does."""
    name = random.choice(lessons()).name
    learner = FarLearner(server, name, random.choice(SHAPES))
    for _try in range(TRIES_A_LESSON):
        message = random.choice(lesson_messages(learner, random))
        text = spoilt(message, random) if random.random() < 0.5 else json.dumps(message)
        since = len(learner.client.heard)
        learner.client.send_text(text)
        learner.wait(random.choice((0, 0, 0, 30)))
        heard = learner.client.heard[since:]
        tally[next((m["why"] for m in heard if m["type"] == "refused"), "accepted")] += 1
        place = learner.tutor["place"]
        if forged := random.random() < 0.1:
            place = repacked(damaged(unpacked(place), random))
        if forged or learner.client.connection.handler.ended or random.random() < 0.1:
            learner.client.close()
            learner = FarLearner(server, name, random.choice(SHAPES), place=place)
            assert forged or not learner.heard("notice"), f"{unpacked(place)} did not open"
        if random.random() < 0.3:
            learner.collect_yourself()
            learner.until_asked()
            if not learner.tutor["over"]:
                learner.copy_the_hand()
    learner.collect_yourself()
    learner.learn()


def still_there(client: RawClient) -> bool:
    return (
        client.heard[-1]["type"] != "ended"
        and answers(client, '{"type": "ping"}')[-1]["type"] != "ended"
    )


def fuzz_a_client(transcript: list[str], random: Random) -> str:
    """Play a host's messages to the desktop's client with one of them damaged."""
    said = [json.loads(text) for text in transcript]
    at = random.randrange(len(said))
    spoiled = damaged(said[at], random)
    said[at] = spoiled if isinstance(spoiled, dict) else {"type": spoiled}
    with mock.patch("okey.net.client.client.Connection") as connection:
        connection.return_value.inbox = heard = SimpleQueue[server_messages.Message]()
        client = Client("http://127.0.0.1", {})
    for message in said[: at + 20]:
        try:
            if read := server_messages.read(json.dumps(message)):
                heard.put(read)
        except (BadInput, KeyError, msgspec.ValidationError):
            assert message is said[at], "a valid message was refused"
            return "client ended"
        client.poll()
    return f"client {client.status}"


@contextmanager
def nothing_logged() -> Iterator[None]:
    handler = BufferingHandler(capacity=10_000)
    handler.setLevel(logging.WARNING)
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
        assert not handler.buffer, handler.format(handler.buffer[0])


def first_deal(servers: list[InMemory], random: Random) -> Iterator[Deal]:
    """Made only when it is asked for, since a message may have changed the rules by then."""
    game = next(room.table.game for room in servers[0].rooms.values() if room.table.game)
    yield shuffled_deal(game.state.rules, 0, random)


def fuzz(tries: int, seed: int = 1) -> Counter[str]:
    """How often each answer came. Raises at the first fault."""
    random, tally = Random(seed), Counter[str]()
    while tally.total() < tries:
        rules = Rules(game=random.choice(("classic", "101")), players=2)
        servers: list[InMemory] = []
        deals = first_deal(servers, random)
        with tempfile.TemporaryDirectory() as name, nothing_logged():
            with on_disk(Path(name), pace=STILL, limits=BOUNDLESS, deals=deals) as server:
                servers.append(server)
                transcript = fuzz_a_table(server, rules, random, tally)
                kept = snapshot(server)
            with on_disk(Path(name), pace=STILL) as server:
                assert snapshot(server) == kept, "a table was not resumed as it was"
            with in_memory(limits=BOUNDLESS) as server:
                fuzz_a_lesson(server, random, tally)
            fuzz_a_door(rules, random, tally)
            fuzz_a_claim(rules, random, tally)
        tally.update(fuzz_a_client(transcript, random) for _try in range(len(transcript) // 8))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    tally = fuzz(args.tries, args.seed)
    for answer, times in tally.most_common():
        print(f"{times:>8}  {answer}")
    print(f"No fault in {tally.total():,} tries.")


if __name__ == "__main__":
    main()
