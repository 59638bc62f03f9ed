"""In the lobby a press counts once and shows at once, or says that it did not."""

from dataclasses import replace

import pytest

from okey.engine import Rules
from okey.net import Client, Why
from okey.net.client.requests import unsent
from okey.play.seating import Player
from okey_scenes.online.friends import join
from okey_scenes.online.lobby import LobbyScene
from okey_scenes.online.removing import RemoveQuestion
from okey_scenes.ui.button import Look
from tools.support.desks import (
    cut_off,
    guest_at,
    host_through,
    join_through,
    reconnect,
    settle,
    until_dealt,
)
from tools.support.guests import company_for
from tools.support.in_memory import BRISK
from tools.support.reading import written
from tools.support.serving import serving


def button(game, name):
    return next(each for each in game.scene.buttons() if each.name == name)


def seats(lobby):
    return [(place.name, place.level) for place in lobby.seats]


def test_quick_clicks_on_a_slow_line_all_count_and_show_before_any_answer(company, served, line):
    game, code = company.game, host_through(company, line)
    guest = guest_at(company, served, code, "Deniz")
    line.round_trip, before = 0.3, company.visit.lobby
    line.go_silent()
    game.click("level 2", times=2)
    for spot in ("move 0", "move 1", "clock True", "chat True", "clock False"):
        game.click(spot)
    for choice in ("seats 3", "length 1 hands"):
        for spot in ("rules", choice, "done"):
            game.click(spot)
    shown = game.scene.wishes.lobby
    assert company.visit.lobby is before
    assert seats(shown) == [("Deniz", "medium"), ("Hops", "easy"), ("Otter", "medium")]
    assert (button(game, "level 1").label, button(game, "chat True").look) == ("Easy", Look.CHOSEN)
    line.mend()
    # While the answers come in, one after another, the screen never goes back on a click.
    while game.scene.wishes.lobby is not company.visit.lobby:
        assert seats(game.scene.wishes.lobby) == seats(shown)
        game.tick()
    assert company.visit.lobby == shown
    company.until(lambda: guest.lobby.rules.hands == 1)
    assert (seats(guest.lobby), guest.lobby.chat, guest.lobby.clock) == (seats(shown), True, False)


def test_a_change_that_the_server_refuses_is_taken_back_and_explained(company, served, line):
    game, code = company.game, host_through(company, line)
    for name in ("Deniz", "Cem"):
        guest_at(company, served, code, name)
    for spot in ("rules", "seats 2", "done"):
        game.click(spot)
    settle(company)
    assert game.scene.wishes.lobby.rules.players == 4
    assert Why.TOO_MANY_PEOPLE.words in written(game)


def test_start_pressed_three_times_starts_once_and_nothing_is_refused(company, served, line):
    game, code = company.game, host_through(company, line)
    line.go_silent()
    game.click("start", times=3)
    assert button(game, "start").label == "Starting…"
    line.mend()
    until_dealt(company)
    settle(company)
    assert (served.table(code).games, game.table.notice) == (1, "")


def test_every_press_while_cut_off_says_so_and_changes_nothing(company, served, line):
    game, code = company.game, host_through(company, line)
    guest_at(company, served, code, "Deniz")
    before = company.visit.lobby
    cut_off(company, line)
    presses = ["start", "move 0", "level 2", "clock True", "chat True"]
    for spots in [*zip(presses), ("remove 1", "answer 1"), ("rules", "seats 3", "done")]:
        game.tick(6)
        assert unsent().words not in game.scene.spoken()
        for spot in spots:
            game.click(spot)
        assert unsent().words in game.scene.spoken(), spots
        assert game.scene.wishes.lobby == before
    reconnect(company, line)
    assert company.visit.lobby == before


def test_the_question_removes_its_own_person_wherever_they_sit_and_they_can_be_let_back(
    company, served, line
):
    game, code = company.game, host_through(company, line)
    deniz, cem = (guest_at(company, served, code, name) for name in ("Deniz", "Cem"))
    game.click("remove 1")
    served.inside(lambda: served.table(code).seats.swap(1, 2))
    game.click("answer 1")
    company.until(lambda: deniz.why and "readmit" in game.scene.spots())
    assert (deniz.why, cem.why) == (Why.REMOVED, None)
    game.click("readmit")
    assert "readmit" not in game.scene.spots()
    settle(company)
    assert company.join(f"{served.url}/t/{code}", "Deniz").lobby


def test_the_question_goes_when_its_person_does_though_a_namesake_takes_the_seat(
    company, served, line
):
    game, code = company.game, host_through(company, line)
    deniz = guest_at(company, served, code, "Deniz")
    game.click("remove 1")
    assert isinstance(game.scene, RemoveQuestion)
    line.go_silent()
    deniz.leave()
    company.until(lambda: len(served.table(code).seats.people) == 1)
    other = company.join(f"{served.url}/t/{code}", "Deniz")
    line.mend()
    company.until(lambda: isinstance(game.scene, LobbyScene))
    assert other.why is None


def test_a_guest_is_told_when_the_hosts_role_is_lent_to_them_and_can_start(games, tmp_path):
    server = serving(tmp_path, pace=replace(BRISK, grace=0.05))
    with server as served, company_for(games.open()) as company:
        game = company.game
        served.link = lambda code: f"{served.url}/t/{code}"
        join_through(company, served, served).disconnect()
        company.until(lambda: "so you are the host for now" in game.scene.spoken())
        assert "You, Host" in written(game)
        game.click("start")
        until_dealt(company)


@pytest.mark.parametrize("offered", [False, True])
def test_quick_match_says_how_many_have_come(games, tmp_path, offered):
    server = serving(tmp_path, pace=replace(BRISK, offer_bots=0.01 if offered else 600))
    with server as served, company_for(games.open()) as company:
        game = company.game
        join(game.app, lambda: Client.quick(served.url, Rules(), game.app.store.profiles.me))
        company.until_seated()
        first = "Nobody else has come yet." if offered else "Looking for others"
        company.until(lambda: first in game.scene.spoken())
        then = "Wait on, or let the mascots fill the seats." if offered else "Looking for more…"
        for come in ("1 other has come.", "2 others have come."):
            company.add(Client.quick(served.url, Rules(), Player()))
            company.until(lambda words=f"{come} {then}": words in game.scene.spoken())
            assert "Nobody" not in game.scene.spoken()
