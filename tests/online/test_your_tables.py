"""Seats at online tables, through the game's own screens: kept, listed, gone back to, given up."""

import json
import os
import socket
import time
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from msgspec import UNSET

from okey.engine import Rules
from okey.net import Client, Why
from okey.net.links import may_have_moved
from okey.play.seating import Player
from okey.storage import Store
from okey.storage.kept_seat import KeptSeat
from okey_scenes.menus.title import Title
from okey_scenes.online.friends import Friends
from okey_scenes.online.holding import Holding
from okey_scenes.online.leaving import Leaving, stay_or_go
from okey_scenes.online.reopened import Reopened
from okey_scenes.online.table import OnlineTable
from okey_scenes.saved.unfinished import YourTables
from tools.support.desks import cut_off, join_through, until_dealt
from tools.support.guests import company_for
from tools.support.serving import serving

SEAT = Path(__file__).parents[1] / "samples" / "seat-v1.json"
WEEKS = 6 * 7 * 86_400


def press(game, *spots):
    for spot in spots:
        game.click(spot)


def in_a_game(company, line, served):
    host = join_through(company, line, served)
    host.start()
    until_dealt(company)
    return host


def until_told(company, words):
    company.until(lambda: words in company.game.scene.spoken())
    company.game.wait(0.6)


def host_a_game(company, guest_name):
    press(company.game, "friends", "host")
    company.until_seated()
    guest = company.join(company.visit.link, guest_name)
    company.until(lambda: company.visit.lobby.seats[1].person)
    company.game.click("start")
    company.until(lambda: isinstance(company.game.scene, OnlineTable) and guest.session)
    return guest


@pytest.fixture
def own_port(monkeypatch):
    """Not the usual one, which another test may have."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        monkeypatch.setattr("okey_scenes.online.hosting.PORT", free.getsockname()[1])


def test_a_second_table_keeps_the_first_and_each_goes_back_as_its_own_profile(
    company, line, served
):
    game, profiles = company.game, company.game.app.store.profiles
    first = profiles.me.profile
    host = in_a_game(company, line, served)
    press(game, "menu", "leave")
    assert "kept for 7 days" in game.scene.spoken()
    game.click("answer 1")
    profiles.choose(profiles.add(Player(name="Deniz")).profile)
    press(game, "friends")
    assert "rejoin" not in game.scene.spots()
    press(game, "join", "quick 101")
    company.until_seated()
    game.app.go_home()
    press(game, "friends", "tables")
    rows = [entry.row.spoken() for entry, _box in game.scene.rows()]
    assert ["Deniz, at 127.0.0.1" in rows[0], "Not started" in rows[0]] == [True, True]
    assert "Ayşe 20" in rows[1]
    game.click("game 1")
    company.until(lambda: isinstance(game.scene, OnlineTable))
    assert (company.visit.lobby.code, company.visit.profile) == (host.lobby.code, first)


def test_a_leave_with_no_line_says_so_and_is_delivered_after_a_restart(
    games, company, line, served, monkeypatch
):
    host = in_a_game(company, line, served)
    cut_off(company, line)
    press(company.game, "menu", "leave", "answer 2")
    assert isinstance(company.game.scene, Leaving)
    assert "has not been told" in company.game.scene.spoken()
    games.close()
    called, make = [], Client.__init__
    monkeypatch.setattr(Client, "__init__", lambda *given: called.append(make(*given)))
    with company_for(games.open()) as again:
        again.game.wait(1)
        assert (called, served.table(host.lobby.code).seats[1].person.gone) == ([], False)
        line.mend()
        again.game.click("friends")
        assert "rejoin" not in again.game.scene.spots()
        again.until(lambda: "tables" not in again.game.scene.spots())
        assert served.table(host.lobby.code).seats[1].person.gone


@pytest.mark.parametrize(
    ("kept_for", "said"),
    [(UNSET, "kept for 1 hour."), (None, "until they close it"), (1500, "kept for 25 minutes")],
    ids=["release 1.0.0", "a desktop", "a short while"],
)
def test_coming_back_later_says_how_long_the_table_is_kept(kept_for, said):
    lobby = SimpleNamespace(others=[], seat=0, kept_for=kept_for)
    assert said in stay_or_go(lobby) and "this game ends" in stay_or_go(lobby)


def test_cancelling_the_way_back_keeps_the_seat_and_the_list_can_give_it_up(company, line, served):
    game, host = company.game, in_a_game(company, line, served)
    game.app.go_home()
    line.go_silent()
    press(game, "friends", "rejoin")
    game.wait(0.3)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, Friends)
    line.mend()
    press(game, "tables", "give up 0")
    assert not served.table(host.lobby.code).seats[1].person.gone
    game.click("give up")
    company.until(lambda: not game.app.store.seats.all())
    assert served.table(host.lobby.code).seats[1].person.gone


def test_a_seat_that_another_copy_has_is_said_to_be_there_by_list_and_by_link(
    company, line, served, home
):
    game, host = company.game, in_a_game(company, line, served)
    game.app.go_home()
    other = Store(home).seats
    (path,) = other.paths()
    assert other.hold(path)
    company.go_to_join(f"/t/{host.lobby.code}")
    game.click("join")
    assert "Another Pond Okey window" in game.scene.spoken()
    game.app.go_home()
    press(game, "friends", "tables")
    assert "Open in another window" in game.scene.name_of("game 0")
    press(game, "give up 0", "give up")
    assert "Another Pond Okey window" in game.scene.spoken()
    assert [seat.leaving for seat in other.all()] == [False]
    other.release(path)


def test_another_server_at_the_address_does_not_take_the_seat_away(games, tmp_path):
    with company_for(games.open()) as company:
        game = company.game
        with serving(tmp_path / "own") as own:
            company.go_to_join(own.url)
            game.click("private")
            company.until_seated()
            game.app.go_home()
        with serving(tmp_path / "another", port=own.port):
            for answer, left in (("answer 0", 1), ("answer 1", 0)):
                game.app.go_home()
                press(game, "friends", "rejoin")
                until_told(company, "another computer may have the address")
                game.click(answer)
                assert len(game.app.store.seats.all()) == left


def test_a_hosted_game_waits_under_continue_for_weeks_and_tells_of_a_new_port(
    games, home, own_port
):
    with company_for(games.open()) as company:
        guest = host_a_game(company, "Deniz")
        assert guest.lobby.kept_for is None
        port = company.visit.server.port
        press(company.game, "menu", "leave", "answer 1")
    for file in home.rglob("*.json*"):
        os.utime(file, (time.time() - WEEKS,) * 2)
    with socket.create_server(("127.0.0.1", port)), company_for(games.open()) as company:
        game = company.game
        press(game, "continue", "game 0")
        company.until(lambda: isinstance(game.scene, Reopened))
        assert f"using port {port}" in game.scene.spoken()
        assert company.visit.link in game.scene.spoken()
        guest = company.join(company.visit.link, "Deniz")
        company.until(lambda: isinstance(game.scene, OnlineTable) and guest.session)

        assert guest.session.seat == 1
        game.app.go_home()
        press(game, "continue", "give up 0", "give up")
        assert isinstance(game.scene, Title) and "continue" not in game.scene.spots()
        assert not list(home.glob("hosted/*/[0-9]*"))


def test_a_second_copy_hosts_saved_and_a_host_who_is_replaced_keeps_the_table_up(
    games, home, own_port
):
    first_copy = Store(home).seats.free_folder()
    with company_for(games.open()) as company:
        game, guest = company.game, host_a_game(company, "Deniz")
        first_copy.release()
        visit = company.visit
        assert (home / "hosted" / "2" / "tables" / f"{visit.lobby.code}.json").exists()
        elsewhere = company.add(Client.resume(visit.client.ticket))
        company.until(lambda: isinstance(game.scene, Holding))
        said = guest.say("emote", "love")
        company.until(lambda: not said.waiting)
        assert said.done
        game.wait(0.6)
        game.click("again")
        company.until(lambda: isinstance(game.scene, OnlineTable) and elsewhere.why)
        company.add(Client.resume(visit.client.ticket))
        company.until(lambda: isinstance(game.scene, Holding))
        game.wait(0.6)
        press(game, "leave", "answer 2")
        company.until(lambda: guest.status == "ended")
        assert (guest.why, game.app.store.seats.all()) == (Why.CLOSED, [])


def test_a_table_that_cannot_be_saved_says_so_and_promises_nothing(games, home, own_port):
    (home / "hosted").write_text("in the way")
    with company_for(games.open()) as company:
        press(company.game, "friends", "host")
        until_told(company, "This table is not saved")
        assert company.game.app.store.seats.all() == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"own": 2},
        {"folder": 0, "leaving": True, "ticket": "http://127.0.0.1:99999/t/482913#a"},
        {"folder": 0, "leaving": True, "ticket": "http://[/t/482913#a"},
        {"players": [], "own": None, "scores": []},
        {"scores": [10**400, 0, 0]},
        {"link": "http://["},
    ],
    ids=["a mascot's", "no port", "no host", "nobody", "a vast score", "no link"],
)
def test_a_seats_file_with_a_mistake_in_it_stops_no_screen(games, home, wrong):
    (home / "seats").mkdir(parents=True)
    (home / "seats" / "one.json").write_text(json.dumps(json.loads(SEAT.read_bytes()) | wrong))
    game = games.open()
    game.app.routes.with_friends()
    game.wait(0.1)
    game.app.push(listed := YourTables(game.app, game.app.store.seats.paths()))
    game.picture()
    assert all("Okey 101" in entry.row.spoken() for entry, _box in listed.rows())


def test_a_link_with_the_code_of_a_seat_elsewhere_is_not_sent_that_seats_token(company, served):
    host = company.add(Client.create(served.url, Rules(), Player(name="Ayşe")))
    seats, ticket = company.game.app.store.seats, f"https://okey.example.org/t/{host.lobby.code}#a"
    seats.keep(KeptSeat(path=seats.path_for(ticket), ticket=ticket))
    company.go_to_join(f"{served.url}/t/{host.lobby.code}")
    company.game.click("join")
    company.until_seated()
    assert sorted(seat.site for seat in seats.all()) == [served.url, "https://okey.example.org"]


@pytest.mark.parametrize(
    ("was", "now", "moved"),
    [
        ("http://192.168.1.20:8101", "http://10.0.0.7:8102", True),
        ("http://den.local:8101", "http://[fd00::7]:8101", True),
        ("http://okey.example.org:8101", "https://okey.example.org", True),
        ("https://okey.example.org", "http://okey.example.org", False),
        ("http://192.168.1.20:8101", "https://okey.example.org", False),
    ],
)
def test_a_seat_follows_its_table_only_to_another_port_or_about_the_home(was, now, moved):
    assert may_have_moved(was, now) == moved


def test_nobody_waits_for_a_guest_who_has_left_for_good(games, own_port):
    with company_for(games.open()) as company:
        game, guest = company.game, host_a_game(company, "Deniz")
        guest.leave()
        company.until(lambda: company.visit.lobby.seats[1].stand_in)
        assert "this game ends" in stay_or_go(company.visit.lobby)
        game.app.go_home()
        press(game, "continue", "game 0")
        company.until(lambda: any(isinstance(it, OnlineTable) for it in game.app.scenes))
        game.wait(0.1)
        assert "Waiting for Deniz" not in game.scene.spoken()
