"""Teach me is worked out ahead for someone who uses it, unless the mascots are late."""

import asyncio

import pytest

from okey.rooms import teaching
from okey.rooms.adviser import LULL
from okey.rooms.bot_queue import BotQueue
from okey.rooms.ports import now
from tools.support.positions import deal_with

A_WHILE = 4 * LULL


class Counted:
    """Counts the advice that it is asked for."""

    def __init__(self):
        self.advised, self.seconds, self.broken = 0, 0, False

    async def think(self, work, *given):
        if work is teaching.advice:
            self.advised += 1
            if self.broken:
                raise RuntimeError
            if self.seconds:
                await asyncio.sleep(self.seconds)
        return work(*given)


class Pair:
    """Ada and Bo at a table for two, with Ada to throw."""

    def __init__(self, serve, table, **changes):
        self.ahead, self.on_the_spot, self.queue = Counted(), Counted(), BotQueue(1)
        changes = {"bots": self.ahead, "hints": self.on_the_spot, "advises_ahead": True, **changes}
        deals = [deal_with(players=2, starter=starter) for starter in (0, 1, 0)]
        self.server = serve(bot_queue=self.queue, deals=deals, **changes)
        self.ada, self.bo = table(self.server, rules={"players": 2}, language="tr")

    @property
    def advised(self):
        return self.ahead.advised, self.on_the_spot.advised

    def move(self):
        """A draw, or a throw of the rack's first tile. Gives whether the hand goes on."""
        mover = (self.ada, self.bo)[self.ada.latest("update")["view"]["turn"]]
        view = mover.latest("update")["view"]
        move = {"move": "draw"} if view["must_draw"] else {"move": "throw", "tile": view["rack"][0]}
        return not mover.move(**move)["view"]["result"]

    def round_to_ada(self):
        for _move in range(3):
            self.move()

    def next_hand(self):
        while self.move():
            pass
        self.ada.ask("next")
        self.bo.ask("next")


@pytest.fixture
def pair(serve, table):
    return lambda **changes: Pair(serve, table, **changes)


def asked_then_a_round(pair, **changes):
    at = pair(**changes)
    at.ada.ask("teach")
    at.round_to_ada()
    return at


def test_advice_that_was_ready_is_what_would_have_been_worked_out(pair):
    given = []
    for ahead, advised in ((True, (1, 1)), (False, (0, 2))):
        at = asked_then_a_round(pair, advises_ahead=ahead)
        at.server.wait(A_WHILE)
        advice = at.ada.ask("teach")
        assert advice.pop("step") == at.ada.latest("update")["step"]
        assert at.advised == advised
        given.append(advice)
    assert given[0] == given[1]


def test_nothing_is_worked_out_for_someone_who_has_not_asked(pair):
    at = pair()
    at.ada.ask("teach")
    for _move in range(2):
        at.move()
        at.server.wait(A_WHILE)
    assert at.advised == (0, 1)


def test_nor_for_someone_who_has_not_asked_since_the_hand_before_last(pair):
    at = pair()
    at.ada.ask("teach")
    prepared = []
    for _hand in range(2):
        at.next_hand()
        while at.ada.latest("update")["view"]["turn"]:
            at.move()
        before = at.ahead.advised
        at.server.wait(A_WHILE)
        prepared.append(at.ahead.advised - before)
    assert prepared == [1, 0]


def test_a_page_that_asks_at_once_is_not_advised_twice(pair):
    at = asked_then_a_round(pair)
    at.ada.ask("teach")
    at.server.wait(A_WHILE)
    assert at.advised == (0, 2)


def test_ready_advice_is_not_given_for_the_next_move(pair):
    at = asked_then_a_round(pair)
    at.server.wait(A_WHILE)
    at.move()
    assert at.ada.ask("teach")["move"]["move"] == "throw"


def test_nor_in_the_language_that_they_have_left(pair):
    at = asked_then_a_round(pair)
    at.server.wait(A_WHILE)
    turkish = at.ada.ask("teach")
    at.ada.ask("language", language="en")
    english = at.ada.ask("teach")
    assert english["move"] == turkish["move"] and english["words"] != turkish["words"]


def test_nor_to_another_seat(pair):
    at = asked_then_a_round(pair)
    at.server.wait(A_WHILE)
    assert at.bo.ask("teach")["why"] == "not_your_turn"


@pytest.mark.parametrize("fault", [{"seconds": 1e6}, {"broken": True}], ids=["slow", "broken"])
def test_thinking_ahead_that_comes_to_nothing_holds_up_neither_the_hint_nor_a_bot(pair, fault):
    at = asked_then_a_round(pair)
    vars(at.ahead).update(fault)
    at.server.wait(A_WHILE)
    assert at.ada.ask("teach")["type"] == "advice" and at.advised == (1, 2)
    assert at.server.run(asyncio.wait_for(a_bots_move(at.queue, 0), 0.01)) is False


@pytest.mark.parametrize(("due_in", "prepared"), [(5, 1), (-1, 0)], ids=["not yet due", "overdue"])
def test_it_goes_before_the_bots_moves_unless_they_are_late(pair, due_in, prepared):
    at = asked_then_a_round(pair)
    moves = [a_bots_move(at.queue, 0.1, due_in) for _table in range(20)]
    moves = at.server.inside(lambda: list(map(asyncio.create_task, moves)))
    at.server.wait(1)
    assert at.advised == (prepared, 1) and not moves[-1].done()
    at.server.wait(2)
    assert at.advised == (prepared, 1) and moves[-1].done()
    assert at.ada.ask("teach")["type"] == "advice"


def test_it_ends_with_its_table(pair):
    at = asked_then_a_round(pair)
    at.ada.send("close")
    at.server.wait(A_WHILE)
    assert at.advised == (0, 1)


async def a_bots_move(queue, seconds, due_in=0):
    async with queue.turn(now() + due_in, may_hurry=True) as hasty:
        await asyncio.sleep(seconds)
    return hasty
