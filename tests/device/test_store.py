"""The tables that a page keeps for its worker."""

import json
from contextlib import contextmanager
from random import Random

import pytest

from okey.device.store import DeviceStore
from okey.engine import Rules, shuffled_deal
from okey.play.record import parse_record, replay
from okey.rooms import registry
from okey.rooms.limits import Pace
from tools.support.in_memory import in_memory
from tools.support.shelves import sample

GAME = sample("game")
SEAT = {"code": GAME["seat"]["code"], "token": GAME["seat"]["token"]}


@contextmanager
def worker(files=None, **changes):
    """Yields the rooms, a client, and each post with the number of messages sent before it."""
    posts = []
    store = DeviceStore(lambda _code, posted: posts.append((posted, len(client.connection.unread))))
    if files:
        store.add(SEAT["code"], files)
    with in_memory(store=store, pace=Pace(), **changes) as server:
        client = server.connect()
        yield server, client, posts


@pytest.mark.parametrize("game", ["classic", "101"])
def test_each_change_is_posted_before_it_is_told_and_another_worker_resumes_from_it(game):
    deals = [shuffled_deal(Rules(game=game), 0, Random(3))]
    with worker(deals=deals) as (server, client, posts):
        welcome = client.arrive("create", alone=True, guide=True, rules={"game": game})
        code, rack = welcome["code"], client.latest("update")["view"]["rack"]
        before = len(posts)
        client.move(move="throw", tile=rack[0])
        files, told = posts[before]
        assert (len(parse_record(files["record"]).entries), told) == (2, 0)
        assert client.ask("take_back", step=client.latest("update")["step"])["type"] == "update"
        assert len(parse_record(posts[-1][0]["record"]).entries) == 1
        client.ask("keep", hand=1, text="R1 . R2")
        files, state = posts[-1][0], server.state(code)
    assert replay(parse_record(files["record"])) == state
    with worker() as (server, client, posts):
        server.dispatcher.services.store.add(code, files)
        client.arrive("resume", code=code, token=welcome["token"], guide=True)
        assert (client.latest("update")["kept"], server.state(code)) == ("R1 . R2", state)
        client.move(move="throw", tile=rack[1])
        assert posts[-1][0]["record"].startswith(files["record"] + '{"seat": 0')
        client.send("leave")
        assert posts[-1][0] is None


def test_version_1_resumes_with_its_rack():
    with worker(GAME) as (_server, client, _posts):
        client.arrive("resume", guide=True, **SEAT)
        update = client.latest("update")
        assert update["view"]["hand"] == 2
        assert update["kept"] == json.loads(GAME["table"])["seats"][0]["person"]["kept"] != ""
        assert client.latest("table")["alone"]


@pytest.mark.parametrize(
    ("part", "old", "new", "why", "words"),
    [
        ("table", '"version": 1', '"version": 2', "version", "newer"),
        ("record", '"version": 1', '"version": 2', "version", "newer"),
        ("table", '"seats"', '"stools"', "no_such_table", "seats"),
        ("table", "{", "", "no_such_table", "damaged"),
        ("record", '"seat": 0', '"seat": 1', "no_such_table", "line "),
    ],
)
def test_a_game_that_cannot_be_read_is_said_so_and_left_alone(part, old, new, why, words):
    with worker(GAME | {part: GAME[part].replace(old, new, 1)}) as (_server, client, posts):
        ended = client.arrive("resume", **SEAT)
        assert (ended["why"], ended["retry"], posts) == (why, False, [])
        assert words in ended["words"]


def test_a_new_table_takes_no_code_that_the_page_keeps(monkeypatch):
    monkeypatch.setattr(registry, "fresh_code", iter(["111111", "222222"]).__next__)
    with worker() as (server, client, _posts):
        server.dispatcher.services.store.reserve(["111111"])
        assert client.arrive("create", alone=True)["code"] == "222222"
