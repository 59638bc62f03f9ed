"""The turn clock, stand-ins, and the waits that the docs state."""

from dataclasses import replace

import pytest

from okey.rooms.limits import Pace
from tools.support.in_memory import BRISK
from tools.support.positions import SETS, deal_with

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


def turns_played(client):
    return client.latest("update")["view"]["turns_played"]


def test_the_first_turn_has_25_seconds_after_the_deal_and_a_later_move_is_refused(serve, table):
    server = serve(pace=Pace(), deals=[deal_with(SETS, players=2)])
    host, _guest = table(server, rules=TWO, clock=True)
    server.wait(29.9)
    assert host.latest("update")["clock"] == {"seat": 0, "seconds": 30, "of": 25}
    assert host.move(move="draw")["why"] == "starter_throws"
    server.wait(0.2)
    assert host.move(move="throw", tile="R1")["why"] == "out_of_time"


@pytest.mark.parametrize(("seconds", "stand_in"), [(19.9, False), (20.1, True)])
def test_a_lost_seat_waits_20_seconds_for_its_person(serve, table, seconds, stand_in):
    server = serve(pace=Pace(deal=0), deals=[deal_with(players=2, starter=1)])
    host, guest = table(server, rules=TWO)
    server.wait(60)
    guest.close()
    server.wait(seconds)
    assert host.latest("table")["seats"][1]["stand_in"] == stand_in


def test_with_nobody_connected_the_game_waits(serve, table, back):
    server = serve(pace=Pace(), deals=[deal_with(players=2, starter=1)])
    (host,) = table(server, 1, rules=TWO, clock=True)
    host.close()
    server.wait(600)
    host = back(server, host)
    assert turns_played(host) == 0
    server.wait(10)
    assert turns_played(host) == 1


def test_the_next_hand_is_dealt_30_seconds_after_the_first_person_asks(serve, table):
    server = serve(pace=Pace(), deals=[deal_with(f"{SETS} B2", players=2)])
    host, _guest = table(server, rules=TWO)
    host.move(move="finish", tile="B2")
    server.wait(60)
    host.ask("next")
    server.wait(29.9)
    assert host.latest("seal")["hand"] == 1
    server.wait(0.2)
    assert host.latest("seal")["hand"] == 2
