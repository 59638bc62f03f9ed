"""Nobody hears of a change before it is written, and no other table waits for that."""

import asyncio
import io
import json
import os
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from okey.net.server import table_store
from okey.net.server.table_folder import TableFolder
from okey.net.server.table_store import FileStore
from okey.play.record import read_record, replay
from okey.rooms.limits import Limits, Pace
from tools.support.in_memory import BRISK, NoLeaderboard, in_memory
from tools.support.positions import SETS, deal_with

TWO = {"players": 2}
SLEEPY = replace(BRISK, idle=60, sweep=1)


class Disk:
    """Stalls the folder's methods that it is told to, for one lane. Time goes on meanwhile."""

    def __init__(self, monkeypatch):
        self.stuck, self._stalled, self._moving = set(), set(), threading.Event()
        for method in ("write_record", "write_table", "make_dormant", "surplus"):
            monkeypatch.setattr(TableFolder, method, self._gated(method))

    def stall(self, method, lane):
        self._stalled.add((method, lane))

    def _gated(self, method):
        real = getattr(TableFolder, method)

        def gated(folder, first, *rest):
            lane = "dormant" if method == "surplus" else first
            if (method, lane) in self._stalled and not self._moving.is_set():
                self.stuck.add(lane)
                self._moving.wait()
            return real(folder, first, *rest)

        return gated

    def recover(self):
        self._moving.set()
        self.stuck.clear()


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.fixture
def serve(tidy, tmp_path, disk):
    def start(**changes):
        store = tidy.enter_context(closing(FileStore(tmp_path)))
        changes = {"deals": [deal_with(SETS, players=2)] * 2, **changes}
        server = tidy.enter_context(
            in_memory(store=store, busy=lambda: store.lanes._lanes.keys() - disk.stuck, **changes)
        )
        tidy.callback(disk.recover)
        return server

    return start


def post(server, client, kind, /, **fields):
    """Sends a message, and waits for no answer."""
    receiving = client.connection.handler.receive(json.dumps({"type": kind, **fields}))
    server.inside(lambda: asyncio.create_task(receiving))


def news(client):
    return [client.next()["type"] for _unread in list(client.connection.unread)]


def throw(server, client, move="throw", tile=None):
    update = client.latest("update")
    move = {"move": move, "tile": tile or update["view"]["rack"][0]}
    post(server, client, "move", step=update["step"], move=move)


def written(folder, code):
    return replay(read_record(folder / f"tables/{code}-1.jsonl"))


def test_a_move_is_told_only_once_it_is_written_and_other_tables_play_on(
    serve, table, disk, tmp_path
):
    server = serve()
    (ada, bo), (cem, _dev) = table(server, rules=TWO), table(server, rules=TWO)
    news(bo)
    disk.stall("write_record", ada.code)
    throw(server, ada)
    post(server, bo, "say", kind="emote", what="no such emote")
    post(server, bo, "ping")
    throw(server, cem)
    server.wait(5)
    assert (news(ada), news(bo), news(cem)) == ([], [], ["update"])
    assert written(tmp_path, cem.code) == server.state(cem.code)
    assert written(tmp_path, ada.code).hand.turns_played == 0
    disk.recover()
    server.wait(0.1)
    assert (news(ada), news(bo)) == (["update"], ["update", "refused", "pong"])
    assert written(tmp_path, ada.code).hand.turns_played == 1


def test_someone_who_comes_back_is_not_shown_an_unwritten_move(serve, table, bare, disk):
    server = serve()
    ada, bo = table(server, rules=TWO)
    disk.stall("write_record", ada.code)
    throw(server, ada)
    post(server, again := bare(server), "resume", version=1, code=bo.code, token=bo.token)
    assert news(again) == []
    disk.recover()
    assert again.latest("update")["view"]["turns_played"] == 1
    assert bo.next("ended")["why"] == "replaced"


@pytest.mark.parametrize("removed", [False, True])
def test_nobody_is_sent_away_before_their_seat_is_freed_on_the_disk(serve, table, disk, removed):
    server = serve()
    ada, bo = table(server, rules=TWO, start=False)
    news(bo)
    disk.stall("write_table", ada.code)
    if removed:
        post(server, ada, "remove", seat=1)
    else:
        post(server, bo, "leave")
    assert disk.stuck and news(bo) == []
    disk.recover()
    server.wait(0.1)
    assert bo.next("ended")["why"] == ("removed" if removed else "left")


def test_neither_a_clock_nor_a_mascot_runs_ahead_of_the_disk(serve, table, disk):
    server = serve(pace=Pace())
    (ada, bo), (cem,) = table(server, rules=TWO, clock=True), table(server, 1, rules=TWO)
    for client in (ada, cem):
        disk.stall("write_record", client.code)
        throw(server, client)
    server.wait(100)
    hands = [server.state(client.code).hand for client in (ada, cem)]
    assert [(hand.turn, hand.must_draw) for hand in hands] == [(1, True)] * 2
    disk.recover()
    assert bo.latest("clock")["clock"] == {"seat": 1, "seconds": 25, "of": 25}
    cem.watch_for("update", lambda update: update["view"]["can"])


def test_a_game_is_counted_only_once_its_end_is_written(serve, table, disk):
    counted, leaders = [], NoLeaderboard()
    leaders.count = counted.append
    server = serve(leaders=leaders)
    ada, _bo = table(server, rules={**TWO, "hands": 1})
    disk.stall("write_record", ada.code)
    throw(server, ada, "finish", ada.latest("update")["guide"]["finishes"][0]["tile"])
    assert server.state(ada.code).over and not counted
    disk.recover()
    assert ada.latest("table")["phase"] == "over" and len(counted) == 1


def test_stopping_writes_and_tells_all_that_was_waiting(serve, table, disk, tmp_path):
    server = serve(pace=Pace())
    ada, bo = table(server, rules=TWO)
    bo.ask("keep", hand=1, text="as I left it")
    disk.stall("write_record", ada.code)
    throw(server, ada)
    server.inside(server.dispatcher.stop)
    assert news(ada) == []
    disk.recover()
    server.dispatcher.services.store.close()
    assert written(tmp_path, ada.code).hand.turns_played == 1
    assert "as I left it" in (tmp_path / f"tables/{ada.code}.json").read_text(encoding="utf-8")
    server.wait(0.1)
    assert news(ada) == ["update", "ended"]


@pytest.mark.parametrize("method", ["write_table", "make_dormant"])
def test_a_game_that_is_still_falling_asleep_is_woken(serve, table, bare, disk, method):
    server = serve(pace=SLEEPY)
    (ada,) = table(server, 1, rules=TWO)
    before = ada.latest("update")["view"]
    ada.close()
    disk.stall(method, ada.code)
    server.wait(70)
    post(server, again := bare(server), "resume", version=1, code=ada.code, token=ada.token)
    assert not server.rooms and news(again) == []
    disk.recover()
    assert again.latest("update")["view"] == before


def test_nobody_waits_for_the_listing_of_sleeping_games(serve, table, back, disk):
    server = serve(pace=SLEEPY)
    (ada,) = table(server, 1, rules=TWO)
    ada.close()
    disk.stall("surplus", "dormant")
    server.wait(70)
    assert disk.stuck and not server.rooms
    assert back(server, ada).latest("update")["view"]["can"]


def test_a_game_that_cannot_be_put_to_sleep_stays_awake(serve, table, back, tmp_path, caplog):
    server = serve(pace=SLEEPY)
    (ada,) = table(server, 1, rules=TWO)
    ada.close()
    (tmp_path / "dormant").touch()
    server.wait(70)
    assert list(server.rooms) == [ada.code] and caplog.text.count("play goes on") == 1
    (tmp_path / "dormant").unlink()
    server.wait(70)
    assert not server.rooms
    assert back(server, ada).latest("update")["view"]["can"]


def test_a_record_that_failed_catches_up_with_no_further_move(serve, table, tmp_path):
    server = serve()
    ada, _bo = table(server, rules=TWO)
    record = tmp_path / f"tables/{ada.code}-1.jsonl"
    record.unlink()
    record.mkdir()
    throw(server, ada)
    assert news(ada) == ["update"]
    record.rmdir()
    server.wait(1)
    assert written(tmp_path, ada.code) == server.state(ada.code)


def test_the_thread_that_answers_touches_no_file(serve, table, back, tmp_path, monkeypatch):
    monkeypatch.setattr(table_store, "MOST_DORMANT", 1)
    server = serve(pace=SLEEPY, limits=Limits(tables_per_address=1))
    touched = []

    def noting(real):
        def call(path, *rest, **named):
            if str(tmp_path) in str(path):
                touched.append(threading.current_thread() is threading.main_thread())
            return real(path, *rest, **named)

        return call

    for name in ("open", "stat", "replace", "unlink", "mkdir", "listdir", "scandir"):
        monkeypatch.setattr(os, name, noting(getattr(os, name)))
    monkeypatch.setattr(io, "open", noting(io.open))
    (ada,) = table(server, 1, start=False, rules=TWO, alone=True)
    ada.close()
    (bo,) = table(server, 1, rules=TWO)
    throw(server, bo)
    bo.ask("keep", hand=1, text="mine")
    bo.close()
    server.wait(70)
    assert not server.dispatcher.services.store.holds(ada.code)
    back(server, bo).send("close")
    assert not server.rooms and set(touched) == {False}
