"""The turn clock, stand-ins, quick matches and the leaderboard."""

import json
from dataclasses import replace

from tools.support.clients import fetched
from tools.support.positions import SETS, deal_with
from tools.support.serving import BRISK

TWO = {"players": 2}


def test_when_the_clock_runs_out_a_bot_plays_that_turn_and_the_seat_is_kept(serve, table):
    server = serve(pace=replace(BRISK, turn=0.05), deals=[deal_with(players=2)])
    host, _guest = table(server, rules=TWO, clock=True)
    host.watch_for("update", lambda update: update["view"]["turns_played"] >= 3)
    assert [seat["stand_in"] for seat in host.latest("table")["seats"]] == [False, False]


def test_a_bot_stands_in_after_the_grace_until_the_person_is_back(serve, table, back):
    server = serve(pace=replace(BRISK, grace=0.05), deals=[deal_with(players=2, starter=1)])
    host, guest = table(server, rules=TWO)
    guest.close()
    host.watch_for("update", lambda update: update["view"]["can"])
    assert host.latest("table")["seats"][1]["stand_in"]
    guest = back(server, guest)
    assert not host.latest("table")["seats"][1]["stand_in"]
    assert len(guest.latest("update")["view"]["rack"]) == 14


def test_a_quick_match_seats_those_who_want_the_same_game(serve, bare):
    server = serve()
    clients = [bare(server) for _client in range(3)]
    wishes = TWO, {**TWO, "game": "101"}, TWO
    first, other, second = (
        client.arrive("quick", rules=rules)["code"]
        for client, rules in zip(clients, wishes, strict=True)
    )
    assert first == second != other
    assert [client.latest("table")["phase"] for client in clients] == [
        "playing",
        "lobby",
        "playing",
    ]
    assert clients[0].ask("say", kind="chat", what="hello")["why"] == "no_chat"
    assert clients[1].ask("start")["why"] == "not_now"


def test_a_quick_match_offers_mascots_after_a_wait(serve, bare):
    alone = bare(serve(pace=replace(BRISK, offer_bots=0.05)))
    alone.arrive("quick")
    alone.watch_for("table", lambda table: table["bots_offered"])
    assert alone.ask("start") is None
    assert [seat["person"] for seat in alone.latest("table")["seats"]] == [
        True,
        False,
        False,
        False,
    ]


def test_a_full_table_a_started_one_and_another_version_are_each_explained(serve, table, bare):
    server = serve()
    full, started = table(server, start=False, rules=TWO)[0], table(server)[0]
    tries = {"code": full.code}, {"code": started.code}, {"code": full.code, "version": 2}
    assert [bare(server).arrive("join", **fields)["words"] for fields in tries] == [
        "That table is full.",
        "That table's game has already started.",
        "This game and the host's are different versions. Update the older one.",
    ]


def test_a_finished_game_is_counted_once_on_the_leaderboard(serve, table, tidy):
    server = serve(deals=[deal_with(f"{SETS} B2", players=2)])
    host, _guest = table(server, rules={**TWO, "hands": 1})
    host.move(move="finish", tile="B2")
    tidy.close()
    url = f"{serve().url}/leaders.json?game=classic"
    rows = json.loads(fetched(url)[2])["rows"]
    assert [(row["name"], row["games"], row["wins"]) for row in rows] == [
        ("Ada", 1, 1),
        ("Bo", 1, 0),
    ]
    assert json.loads(fetched(f"{url}&level=hard")[2])["rows"] == []
