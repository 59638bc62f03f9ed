"""Damaged messages from those at a table, and from strangers."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

from okey.engine import Rules
from okey.rooms import client_messages
from okey.rooms.limits import MOST_BYTES
from tools.fuzz_messages.messages import Fields, spoilt, valid_messages
from tools.support.in_memory import BRISK, ROOMY, InMemory, RawClient
from tools.support.signals import OFFER

TRIES_A_TABLE = 150
# Nothing moves by itself, so any change is the work of the last message.
STILL = replace(BRISK, bot=1e6, grace=3600, turn=3600, results=3600, offer_bots=3600)
BOUNDLESS = replace(ROOMY, wrong_codes=ROOMY.messages)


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


def still_there(client: RawClient) -> bool:
    return (
        client.heard[-1]["type"] != "ended"
        and answers(client, '{"type": "ping"}')[-1]["type"] != "ended"
    )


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
