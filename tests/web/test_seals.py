"""The page's check of a deal, fed with what real rooms send, and with that tampered with."""

import hashlib
import json
from copy import deepcopy
from random import Random

import pytest

from okey.engine import CAFE, Rules, shuffled_deal
from okey.rooms.seals import seal_of
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.in_memory import in_memory
from tools.support.node_cases import answers
from tools.support.positions import move_from

# A `welcome` is a reload: all that is left of the page before is what it stored.
OUTCOMES = """
import { Seals } from "#web/seals/seals.js";
function answer(messages) {
  const stored = {};
  const memory = {
    get: (part) => JSON.parse(stored[part] ?? "null"),
    set: (part, value) => (stored[part] = JSON.stringify(value)),
  };
  let seals, game;
  for (const message of messages) {
    if (message.type === "welcome") seals = new Seals(memory);
    if (message.type === "table") game = message.game;
    if (message.type === "seal") seals.offer(message);
    if (message.type === "update") seals.follow(game, message);
    if (message.type === "opened") seals.open(message);
  }
  return [...new Set([...seals.doubtsIn(game).map(({ outcome }) => outcome), seals.outcome])];
}
"""


class Sitting:
    """Seat 0 at a table, with all that it has been sent over any number of connections."""

    def __init__(self, server, **rules):
        self.server, self.client, self.earlier = server, server.connect(), []
        self.welcome = self.client.arrive("create", rules=rules, name="Ada", level="easy")
        self.code = self.welcome["code"]

    @property
    def heard(self):
        self.client.ask("ping")
        return self.earlier + self.client.heard

    def reload(self):
        self.earlier, self.client = self.heard, self.server.connect()
        self.client.arrive("resume", code=self.code, token=self.welcome["token"])

    def play(self, *moves):
        """For whoever's turn it is."""
        scheduler = self.server.rooms[self.code].scheduler
        for move in moves:
            turn = self.server.state(self.code).hand.turn
            self.server.inside(lambda t=turn, m=move: scheduler.play(t, move_from(m)))


@pytest.fixture(scope="module")
def cafe():
    """A hand with lays, an undo, a tile given back, a swap, two reloads and a finish."""
    with in_memory(deals=costly_hand().entries) as server:
        sitting = Sitting(server, game="101")
        for name in "BCD":
            server.connect().arrive("join", code=sitting.code, name=name)
        server.play_on(sitting.code, costly_hand())
        sitting.play(ONE_ROUND[0])
        sitting.client.ask("undo", step=sitting.client.latest("update")["step"])
        sitting.play(*ONE_ROUND[:6])
        sitting.reload()
        sitting.play("take", "give_back", *ONE_ROUND[6:], THE_FINISH[0])
        sitting.reload()
        sitting.play(*THE_FINISH[1:])
        heard = sitting.heard
        sitting.reload()
        again = sitting.heard[len(heard) :]
        sitting.server.inside(server.rooms[sitting.code].scheduler.deal)
        return {"hand": heard, "again": again, "next": sitting.heard[len(heard) + len(again) :]}


def test_the_digest_is_sha_256():
    texts = ["a" * length for length in range(130)] + ["çay ليلى 🐸" * 200]
    script = 'import { sha256 as answer } from "#web/seals/sha256.js";'
    assert answers(script, texts) == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_whole_hands_among_bots_are_found_fair():
    hands = []
    for rules in ({"game": "classic"}, {"game": "101", "players": 3}):
        with in_memory() as server:
            sitting = Sitting(server, **rules)
            client = sitting.client
            client.ask("start")
            while not (view := client.latest("update")["view"])["result"]:
                if not view["can"]:
                    server.wait(0.1)
                elif view["must_draw"]:
                    client.move(move="draw")
                else:
                    client.move(move="throw", tile=view["rack"][0])
            hands.append(sitting.heard)
    assert answers(OUTCOMES, hands) == [["fair"], ["fair"]]


def test_an_okey_that_is_won_and_put_back_in_one_move_is_followed():
    with in_memory(deals=costly_hand().entries) as server:
        sitting = Sitting(server, game="101", **CAFE | {"okey_swap": "replay"})
        for name in "BCD":
            server.connect().arrive("join", code=sitting.code, name=name)
        sitting.client.ask("start")
        sitting.play(*ONE_ROUND[:4], "swap 1 Y12 then add 0 B7=R9", *ONE_ROUND[5:], *THE_FINISH)
        assert answers(OUTCOMES, [sitting.heard]) == [["fair"]]


def of(kind, messages):
    return [message for message in messages if message["type"] == kind]


def without(kind, messages):
    return [message for message in messages if message["type"] != kind]


def reopened(messages, change, resealed=slice(None)):
    """The record's lines are changed, and these of the seals are made to match it."""
    messages = deepcopy(messages)
    [opened] = of("opened", messages)
    lines = [json.loads(line) for line in opened["record"].splitlines()]
    change(lines[1]["deal"], lines)
    opened["record"] = "".join(json.dumps(line) + "\n" for line in lines)
    for seal in of("seal", messages)[resealed]:
        seal["seal"] = seal_of(opened["salt"], json.dumps(lines[1]))
    return messages


def exchange(one, at, other, there):
    assert one[at] != other[there]
    one[at], other[there] = other[there], one[at]


def unseen_tiles(deal, _lines):
    deal["stock"][5:] = reversed(deal["stock"][5:])


def test_a_deal_is_fair_only_if_it_was_sealed_first_and_leads_to_all_that_was_seen(cafe):
    hand, again = cafe["hand"], cafe["again"]
    first_reload = hand.index(of("welcome", hand)[1], 1)
    rewritten, other_rack = deepcopy(hand), deepcopy(hand)
    events = (event for update in of("update", rewritten) for event in update["events"])
    next(event for event in events if event["event"] == "threw")["tile"] = "R1"
    of("update", other_rack)[0]["view"]["rack"][0] = "F"
    changes = {
        "own rack": lambda deal, _: exchange(deal["racks"][0], 0, deal["stock"], -1),
        "another's rack": lambda deal, _: exchange(deal["racks"][3], -1, deal["stock"], -1),
        "own draw": lambda deal, _: exchange(deal["stock"], 2, deal["stock"], -1),
        "another's draw": lambda deal, _: exchange(deal["stock"], 0, deal["stock"], -1),
        "indicator": lambda deal, _: exchange(deal, "indicator", deal["stock"], -2),
        "starter": lambda deal, _: deal.update(starter=1),
        "a third okey": lambda deal, _: deal.update(stock=[*deal["stock"][:-1], "B7"]),
        "a throw": lambda _, lines: lines[3].update(tile="R1"),
        "a move short": lambda _, lines: lines.pop(),
        "no deal": lambda deal, _: deal.clear(),
    }
    cases = {name: (reopened(hand, change), ["broken"]) for name, change in changes.items()}
    cases |= {
        "honest": (hand, ["fair"]),
        "honest, reloaded at the result": (hand + again, ["fair"]),
        "another deal, sealed from the start": (reopened(hand, unseen_tiles), ["fair"]),
        "not resealed": (reopened(hand, unseen_tiles, slice(0)), ["broken"]),
        "resealed at a reload": (reopened(hand, unseen_tiles, slice(1, None)), ["broken"]),
        "sealed late": (without("seal", hand[:first_reload]) + hand[first_reload:], ["broken"]),
        "history rewritten": (rewritten, ["broken"]),
        "another rack shown": (other_rack, ["broken"]),
        "came in mid-hand": (hand[first_reload:], ["fair_since"]),
        "came after it": (again, ["late"]),
        "never opened": (without("opened", hand) + cafe["next"], ["unopened", None]),
        "swept away": (hand[:first_reload] + cafe["next"], ["unopened", None]),
        "away at its end": (hand[: first_reload + 1] + cafe["next"], ["missed", None]),
        "the next hand": (hand + cafe["next"], [None]),
    }
    found = answers(OUTCOMES, [messages for messages, _outcomes in cases.values()])
    assert dict(zip(cases, found, strict=True)) == {name: case[1] for name, case in cases.items()}


def test_only_a_throw_that_could_still_be_taken_back_may_vanish():
    with in_memory(deals=[shuffled_deal(Rules(players=2), 0, Random(3))]) as server:
        client = server.connect()
        client.arrive("create", alone=True, guide=True, rules={"players": 2}, level="easy")
        client.ask("pace", take_back=True)
        taken_back = False
        while not (update := client.latest("update"))["view"]["result"]:
            if update["guide"]["take_back"] and not taken_back:
                taken_back = client.ask("take_back", step=update["step"])
            elif update["view"]["can"]:
                client.move(**client.ask("teach")["move"])
            else:
                client.next("update")
    unannounced = deepcopy(client.heard)
    for update in of("update", unannounced):
        update["guide"]["take_back"] = False
    assert answers(OUTCOMES, [client.heard, unannounced]) == [["fair"], ["broken"]]
