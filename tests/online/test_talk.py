"""Nothing that is typed is lost, and nothing that is said is missed."""

from dataclasses import replace

import pygame
import pytest

from okey.net import Why
from okey.net.client.requests import unsent
from okey.rooms.limits import Rate
from okey_scenes.online.chat_panel import ChatPanel
from tools.support.desks import cut_off, join_through, reconnect, settle, until_dealt
from tools.support.in_memory import ROOMY
from tools.support.positions import deal_with
from tools.support.reading import drawn_order, written
from tools.support.serving import serving


@pytest.fixture
def served(tmp_path):
    limits = replace(ROOMY, talk=Rate(4, 1e-9))
    with serving(tmp_path, limits=limits, deals=[deal_with(players=2, starter=1)]) as server:
        yield server


@pytest.fixture
def friend(company, served, line):
    host = join_through(company, line, served, chat=True)
    host.start()
    until_dealt(company)
    return host


def log(company):
    return [(line.name, line.what) for line in company.visit.talk.lines]


def says(company, friend, *what):
    request = friend.say(*what)
    company.until(lambda: request.done)


def test_a_line_refused_as_too_fast_is_kept_with_the_reason(company, friend):
    game = company.game
    game.click("talk")
    for words in ("a", "b", "c", "d", "çok hızlı"):
        company.fill_in("chat", words)
    settle(company)
    assert {"Not sent", "çok hızlı", Why.TALK_SLOWER.words} <= {*written(game)}
    game.click("chat")
    assert game.scene.text == "çok hızlı"


def test_a_line_typed_while_cut_off_is_kept_and_can_be_sent_afterwards(company, friend, line):
    game = company.game
    game.click("talk")
    cut_off(company, line)
    company.fill_in("chat", "hâlâ buradayım")
    assert unsent().words in game.scene.spoken()
    reconnect(company, line)
    game.click("chat")
    game.key(pygame.K_ESCAPE)
    game.click("chat")
    game.click("done")
    settle(company)
    assert (log(company), company.visit.talk.unsent) == ([("Fish", "hâlâ buradayım")], [])


def test_a_line_whose_answer_was_lost_is_not_offered_again(company, friend, line):
    company.game.click("talk")
    line.go_silent(answers_only=True)
    company.fill_in("chat", "once")
    assert {"Sending…", "once"} <= {*written(company.game)}
    company.until(friend.take_said)
    cut_off(company, line)
    assert company.visit.talk.unsent == ["once"]
    reconnect(company, line)
    assert (log(company), company.visit.talk.unsent) == ([("Fish", "once")], [])


def test_a_half_typed_line_outlasts_the_panel_being_swept_away(company, friend):
    game = company.game
    for spot in ("talk", "chat"):
        game.click(spot)
    game.post(pygame.TEXTINPUT, text="yarım")
    game.tick()
    assert isinstance(game.scene, ChatPanel) and "Your turn!" in written(game)
    game.table_scene._uncover()
    for spot in ("talk", "chat"):
        game.click(spot)
    assert game.scene.text == "yarım"


def test_what_was_said_meanwhile_comes_back_once_and_is_marked_until_it_is_read(
    company, friend, line
):
    game = company.game
    says(company, friend, "phrase", "hello")
    says(company, friend, "chat", "one")
    settle(company)
    assert game.scene.name_of("talk") == "Say something, 1 unread."
    cut_off(company, line)
    says(company, friend, "chat", "two")
    reconnect(company, line)
    assert log(company) == [("Ayşe", "hello"), ("Ayşe", "one"), ("Ayşe", "two")]
    assert "2" in written(game)
    game.click("talk")
    assert "Ayşe: one. Ayşe: two." in game.scene.spoken()
    game.click("done")
    assert game.scene.name_of("talk") == "Say something."


def test_phrases_gifts_and_the_whole_of_a_long_line_are_seen_in_the_open_panel(company, friend):
    game, long = company.game, " ".join(f"word{number}" for number in range(29))
    game.click("talk")
    for what in (("phrase", "good_luck"), ("gift", "tea", 1)):
        says(company, friend, *what)
    settle(company)
    assert {"Good luck!", "Ayşe sends Fish a glass of tea."} <= {*written(game)}
    for _twice in range(2):
        says(company, friend, "chat", long)
    settle(company)
    assert long in " ".join(filter(None, written(game))) and "Good luck!" not in written(game)
    game.click("earlier")
    assert "Good luck!" in written(game)


def test_a_gift_from_an_arabic_name_reads_from_the_left_in_turkish(company, served, line):
    host = join_through(company, line, served)
    host.change_profile(replace(host.me, name="ليلى"))
    company.visit.client.change_profile(replace(host.me, name="سلمى"))
    company.game.app.change_language("tr")
    settle(company)
    says(company, host, "gift", "tea", 1)
    company.until(lambda: company.visit.talk.lines)
    (words,) = drawn_order(company.game, company.visit.talk.lines[0].words)
    assert words[0] == "ليلى" and words.index("سلمى") > 0
