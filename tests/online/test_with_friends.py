import socket

import pygame
import pytest

from okey.engine import Rules
from okey.net import Why
from okey.play.rack import Slot
from okey_scenes.ask import Ask
from okey_scenes.menus.title import Title
from okey_scenes.online.endings import OnlinePodium, OnlineResult
from okey_scenes.online.friends import Join
from okey_scenes.online.table import OnlineTable
from tools.support.guests import company_for, join_a_friend
from tools.support.reading import written


def start(company, host):
    host.start()
    company.until(lambda: isinstance(company.game.scene, OnlineTable))
    company.until(lambda: not company.game.scene.busy)


def message(company):
    company.until(lambda: isinstance(company.game.scene, Ask))
    return company.game.scene._detail


@pytest.mark.parametrize("game", ["classic", "101"])
def test_a_game_is_played_checked_against_its_seal_and_played_again(company, served, game):
    host = join_a_friend(company, served, Rules(game=game, players=2, hands=1))
    start(company, host)
    company.play_hand()
    desk, first = company.game, company.game.table_scene
    assert isinstance(desk.scene, OnlineResult)
    assert desk.table.view.scores == served.state(host.lobby.code).scores
    company.until(lambda: first.session.opened)
    assert first.session.opened[1].fair
    desk.until_the_scores()
    corner = [line for line in written(desk) if "the seal" in line or "highest score" in line]
    assert corner == ["The deal matches the seal that was sent before it."]
    assert "review" in desk.scene.spots()
    desk.click("next")
    assert isinstance(desk.scene, OnlinePodium)
    desk.click("again")
    company.until(lambda: "again" not in desk.scene.spots())
    company.plays = False
    host.rematch()
    company.until(lambda: isinstance(desk.scene, OnlineTable))
    assert desk.table.view.results == ()


def test_the_next_hand_waits_for_everyone_and_then_clears_whatever_is_open(company, served):
    host = join_a_friend(company, served)
    start(company, host)
    company.play_hand()
    company.plays, desk = False, company.game
    desk.click("next")
    assert isinstance(desk.scene, OnlineResult)
    assert "next" not in desk.scene.spots()
    desk.key(pygame.K_ESCAPE)
    host.session.next_hand()
    company.until(lambda: desk.table.view.hand_number == 2)
    assert desk.app.scenes == [desk.table_scene]


def test_the_game_goes_on_under_the_menu(company, served):
    host = join_a_friend(company, served)
    start(company, host)
    desk = company.game
    while desk.table.my_turn:
        desk.play_move()
        company.until(lambda: not desk.scene.busy and not desk.scene.session._sent)
    desk.click("menu")
    company.plays = True
    company.until(lambda: desk.table.my_turn or desk.table.view.result)
    assert desk.table.view.turns_played == host.session.view.turns_played


def test_a_tile_dragged_from_the_stock_lands_in_its_slot_when_the_server_answers(company, served):
    start(company, join_a_friend(company, served))
    desk, company.plays = company.game, True
    while company.until_my_move() or not desk.table.view.must_draw:
        before = desk.table.view
        desk.play_move()
        company.until(lambda before=before: desk.table.view is not before)
    desk.drag("stock", Slot(0, 15))
    company.until(lambda: not desk.table.view.must_draw)
    assert desk.table.rack[Slot(0, 15)].tile is desk.table.view.rack[-1]


def test_closing_the_game_keeps_the_seat_and_the_rack_as_it_stood(games, served):
    with company_for(games.open()) as company:
        host = join_a_friend(company, served)
        start(company, host)
        company.game.click("pairs")
        tiers = company.game.tier(0), company.game.tier(1)
        with company_for(games.open()) as again:
            again.game.click("friends")
            again.game.click("rejoin")
            again.until(lambda: isinstance(again.game.scene, OnlineTable))
            assert (again.game.tier(0), again.game.tier(1)) == tiers


def test_leaving_gives_the_seat_up(company, served):
    start(company, host := join_a_friend(company, served))
    for spot in ("menu", "leave", "answer 2"):
        company.game.click(spot)
    company.until(lambda: not company.game.app.store.seats.all())
    assert served.table(host.lobby.code).seats[1].person.gone


def test_a_wrong_code_says_so_and_keeps_what_was_typed(company, served):
    company.go_to_join(served.url)
    company.fill_in("code", "100000")
    company.game.click("join")
    assert message(company) == Why.NO_SUCH_TABLE.words
    company.game.wait(0.6)
    company.game.click("answer 0")
    assert isinstance(company.game.scene, Join)
    assert (company.game.scene.address, company.game.scene.code) == (served.url, "100000")


def test_a_host_that_is_not_there_and_an_address_that_is_none_are_explained(company, monkeypatch):
    monkeypatch.setattr("okey.net.client.connection_thread.FIRST_CALL_SECONDS", 0.5)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        company.go_to_join(f"127.0.0.1:{unheard.getsockname()[1]}/t/123456")
        company.game.click("join")
        assert message(company) == Why.UNREACHABLE.words
    company.game.wait(0.6)
    company.game.click("answer 0")
    company.game.scene.address = "my house"
    company.game.click("join")
    assert "not a link or an address" in message(company)


def test_someone_who_is_removed_is_told_on_the_title(company, served):
    host = join_a_friend(company, served)
    host.remove(company.visit.lobby.seat)
    assert message(company) == Why.REMOVED.words
    assert isinstance(company.game.app.scenes[0], Title)


def test_phrases_gifts_and_chat_go_both_ways_and_can_be_muted(company, served):
    host = join_a_friend(company, served, chat=True)
    start(company, host)
    desk, heard, talk = company.game, [], company.game.scene.talk
    for spot in ("talk", "tea 0", "talk", "phrase hello", "talk"):
        desk.click(spot)
    company.fill_in("chat", "<b>{name}</b> %s")
    company.until(lambda: heard.extend(host.take_said()) or len(heard) == 3)
    assert [said.what for said in heard] == ["tea", "hello", "<b>{name}</b> %s"]
    host.say("emote", "love")
    company.until(lambda: 0 in talk.words)
    assert list(talk.gifts) == [0]
    desk.picture()
    desk.click("mute")
    desk.wait(5)
    host.say("phrase", "oops")
    company.until(lambda: host.take_said()[-1:] and not host.take_said())
    desk.click("phrase thanks")
    company.until(lambda: 1 in talk.words)
    assert 0 not in talk.words


def test_hosting_listens_only_from_the_click_until_the_table_is_closed(games):
    with company_for(games.open()) as company:
        desk = company.game
        desk.click("friends")
        assert not (desk.app.store.folder / "hosted").exists()
        desk.click("tv")
        company.until_seated()
        server = company.visit.server
        guest = company.join(company.visit.link, "Deniz")
        company.until(lambda: company.visit.lobby.can_start)
        desk.click("start")
        company.until(lambda: isinstance(desk.scene, OnlineTable) and guest.session)
        assert (desk.table.view.rack, len(guest.session.view.rack) >= 14) == ((), True)
        desk.wait(6)
        desk.picture()
        for spot in ("menu", "leave", "answer 2"):
            desk.click(spot)
        company.until(lambda: guest.why)
        assert (guest.why, server.running) == (Why.CLOSED, False)
