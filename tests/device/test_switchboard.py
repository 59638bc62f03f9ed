"""The worker's Python, under this Python, on a clock that moves only while a test waits."""

import asyncio
import gc
import json
import subprocess
import sys
import weakref
from functools import wraps

import pytest

from okey.device import ports
from okey.play.record import parse_record
from okey.rooms import teaching
from tools.support.device_page import Page
from tools.support.in_memory import FakeClock


def on_a_fake_clock(test):
    @wraps(test)
    def run(**fixtures):
        clock = FakeClock()
        with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(clock)) as runner:
            runner.get_loop().time = lambda: clock.now
            runner.run(test(**fixtures))

    return run


def entries(page, seat):
    return len(parse_record(page.shelf[seat["code"]]["record"]).entries)


@on_a_fake_clock
async def test_every_move_is_written_before_it_is_told():
    page = Page()
    line, _seat, update = await page.play_alone("101", level="easy")
    while update["view"]["can"]:
        update = await page.follow_advice(line)
    await page.my_turn()
    written = told = 0
    for news in page.news:
        if "write" in news:
            written = len(parse_record(news["write"]["files"]["record"]).entries)
        elif "text" in news and json.loads(news["text"]).get("events"):
            told += 1
            assert told <= written
    assert told == written >= 8


@on_a_fake_clock
async def test_a_new_worker_goes_on_from_the_shelf_with_the_rack_as_it_stood():
    first = Page()
    line, seat, update = await first.play_alone()
    first.send(line, "keep", hand=update["view"]["hand"], text="my rack")
    await first.until("write")
    second = Page(dict(first.shelf))
    await second.arrive("resume", **seat)
    resumed = await second.next("update")
    assert (resumed["view"], resumed["kept"]) == (update["view"], "my rack")


@on_a_fake_clock
async def test_a_table_that_is_let_go_leaves_memory_and_is_read_afresh():
    here = Page()
    line, seat, _update = await here.play_alone()
    table = weakref.ref(here.rooms[seat["code"]].table)
    await here.close(line)
    assert here.news[-2:] == [{"gone": seat["code"]}, {"closed": line}]
    await asyncio.sleep(0)
    gc.collect()
    assert table() is None

    other_tab = Page(here.shelf)
    line, _welcome = await other_tab.arrive("resume", **seat)
    played_on = await other_tab.follow_advice(line)
    await other_tab.close(line)
    await here.arrive("resume", **seat)
    assert (await here.next("update"))["view"] == played_on["view"]


@on_a_fake_clock
async def test_a_table_stays_while_another_line_is_at_it():
    page = Page()
    first, seat, _update = await page.play_alone()
    second, _welcome = await page.arrive("resume", **seat)
    assert await page.until("closed") == {"closed": first}
    assert not any("gone" in news for news in page.news)
    before = entries(page, seat)
    await page.follow_advice(second)
    assert entries(page, seat) > before


@on_a_fake_clock
async def test_a_line_that_is_turned_away_gives_the_table_back_untouched():
    page = Page()
    line, seat, _update = await page.play_alone()
    await page.close(line)
    stored = dict(page.shelf)
    _line, ended = await page.arrive("resume", code=seat["code"], token="not-the-token")
    assert (ended["why"], ended["server"]) == ("bad_token", ports.SERVER_ID)
    assert await page.until("gone") == {"gone": seat["code"]}
    assert page.shelf == stored


@on_a_fake_clock
async def test_what_is_said_just_before_closing_is_still_done():
    page = Page()
    line, _seat, _update = await page.play_alone()
    page.send(line, "teach")
    page.send(line, "leave")
    await page.close(line)
    assert page.shelf == page.rooms == {}


@on_a_fake_clock
async def test_neither_a_long_sleep_nor_a_burst_ends_a_line():
    page = Page(pace=ports.PACE)
    line = page.open()
    await asyncio.sleep(600)
    page.send(line, "create", version=1, alone=True)
    await page.my_turn()
    await asyncio.sleep(2 * 3600)
    for number in range(500):
        page.send(line, "ping", id=number)
    assert [(await page.next("pong", "ended"))["reply_to"] for _ in range(500)] == [*range(500)]


@on_a_fake_clock
async def test_the_loop_runs_between_two_jobs():
    done = []
    workers = ports.OneThread(lambda: done.append("warned"))

    def job(name):
        done.append(name)
        asyncio.get_running_loop().call_soon(done.append, "heard")

    await asyncio.gather(workers.think(job, "bot"), workers.think(job, "hint"))
    assert done == ["warned", "bot", "heard", "warned", "hint", "heard"]


@pytest.mark.parametrize(("error", "fault"), [(KeyError, "bug"), (MemoryError, "memory")])
@on_a_fake_clock
async def test_an_exception_closes_the_line_and_loses_nothing(error, fault, monkeypatch):
    def fail(_view):
        raise error

    page = Page()
    line, seat, update = await page.play_alone()
    monkeypatch.setattr(teaching, "advice", fail)
    page.send(line, "teach")
    assert await page.until("fault") == {"fault": fault}
    assert await page.until("closed") == {"closed": line}
    assert page.rooms == {}
    await page.arrive("resume", **seat)
    assert (await page.next("update"))["view"] == update["view"]


def test_the_worker_imports_nothing_that_only_a_desktop_needs():
    listing = "import sys, okey.device.switchboard; print(*sys.modules)"
    said = subprocess.run([sys.executable, "-c", listing], capture_output=True, check=True).stdout
    heavy = ("okey.net", "okey.storage", "okey.arena", "okey.cli", "multiprocessing", "sqlite3")
    assert [name for name in said.decode().split() if name.startswith(heavy)] == []
