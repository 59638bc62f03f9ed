"""With more tables than the workers can think for, Hard thinks less and nobody stalls."""

import asyncio
from random import Random

import pytest

from okey.bots.levels import bot_for, hasty
from okey.engine import GiveBack, Rules, view_for
from okey.play.host import Host
from okey.play.record import Record
from okey.rooms.bot_queue import BotQueue
from okey.rooms.limits import Pace
from tools.support.in_memory import InlineWorkers
from tools.support.positions import deal_with

HARD = bot_for("hard")


class SlowWorker:
    """It takes this long over any bot but the hasty one. It plays as Easy, to spare the test."""

    def __init__(self, seconds):
        self.asked, self._seconds, self._busy = [], seconds, asyncio.Lock()

    async def think(self, bot, view):
        async with self._busy:
            self.asked.append(bot)
            await asyncio.sleep(0.01 if bot is hasty(HARD) else self._seconds)
        return bot_for("easy")(view)


def a_round(serve, table, tables, seconds, level="hard"):
    """Three mascots play at each table. Gives how long that took, and how often they were hasty."""
    worker, queue = SlowWorker(seconds), BotQueue(1)
    deals = [deal_with(starter=1)] * tables
    server = serve(pace=Pace(deal=0), bots=worker, bot_queue=queue, deals=deals)
    people = [table(server, 1, level=level, guide=False)[0] for _table in range(tables)]
    took = 0
    while any(server.state(one.code).hand.turn for one in people):
        server.wait(0.1)
        took += 0.1
    assert (queue.moves, queue.hasty_moves) == (len(worker.asked), worker.asked.count(hasty(HARD)))
    return took / (queue.moves / tables), queue.hasty_moves / queue.moves


def test_overloaded_mascots_keep_their_pace_and_think_as_much_as_they_can(serve, table):
    pause, share = a_round(serve, table, tables=16, seconds=0.2)
    assert pause < 1.5 * Pace().bot and 0.5 < share < 0.9


@pytest.mark.parametrize(
    ("tables", "seconds", "level"),
    [(4, 0.2, "hard"), (1, 2.5, "hard"), (8, 0.2, "medium")],
    ids=["enough time", "one slow table", "no quicker bot"],
)
def test_otherwise_no_move_is_hasty(serve, table, tables, seconds, level):
    assert a_round(serve, table, tables, seconds, level)[1] == 0


def test_the_move_due_first_goes_first_and_one_that_is_called_off_keeps_no_place(serve):
    server, queue, order = serve(), BotQueue(1), []

    async def move(due):
        async with queue.turn(due, may_hurry=True):
            order.append(due)
            await asyncio.sleep(1)
        # The next has just been called, and has yet to run.
        moves[2].cancel()

    moves = server.inside(lambda: {due: asyncio.create_task(move(due)) for due in (9, 4, 1, 2, 3)})
    server.inside(moves[1].cancel)
    server.wait(5)
    server.inside(lambda: asyncio.create_task(move(5)))
    assert order == [9, 3, 4, 5]


def test_hints_do_not_wait_for_bots(serve, table):
    deals = [deal_with(starter=1)] * 3 + [deal_with()]
    server = serve(bots=SlowWorker(1e6), hints=InlineWorkers(), bot_queue=BotQueue(1), deals=deals)
    *_waiting, (ada,) = [table(server, 1, level="hard") for _table in deals]
    assert ada.ask("teach")["type"] == "advice"


@pytest.mark.parametrize("game", ["classic", "101"])
def test_hard_and_its_hasty_self_can_share_any_turn(game):
    host, random = Host(Record(Rules(game=game)), Random(1)), Random(2)
    host.deal()
    while host.state.in_play:
        view = view_for(host.state, seat := host.state.hand.turn)
        move = random.choice([HARD, hasty(HARD), hasty(HARD)])(view)
        assert not isinstance(move, GiveBack)
        host.play(seat, move)
