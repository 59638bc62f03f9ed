"""Valid messages of every kind, and ways to damage them."""

import json
from random import Random
from typing import Any

from okey.rooms import client_messages
from okey.rooms.limits import PROTOCOL
from okey.rooms.versions import LATER_RULES
from tools.support.mutation import mutated
from tools.support.signals import CANDIDATE, OFFER

Fields = dict[str, Any]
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
