"""What each recipe promises. test_recipes.py runs these, once it has followed the recipe."""

import json
from random import Random
from urllib.request import urlopen

import pytest
from pygame import Vector2

from okey.bots.levels import bot_for
from okey.engine import Reason, Refused, Rules, Show, view_for
from okey.mascots import MASCOTS
from okey.play.host import Host
from okey.play.lessons import lessons
from okey.play.rack import Slot
from okey.play.record import Record, header_line, read_record, write_record
from okey.play.rule_book import pages_at
from okey.play.seating import Player, against_mascots
from okey.progress.career import match_seating
from okey.progress.stakes import Stakes
from okey_scenes.ui import audio
from tools.soak import some_rules
from tools.support.far_learner import FarLearner
from tools.support.in_memory import in_memory
from tools.support.phone import Phone, chromium
from tools.support.phone_positions import WINNING, one_round_on, played
from tools.support.serving import serving
from tools.support.tours.desktop import menus


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


@pytest.fixture
def phone():
    with chromium() as browser:
        phone = Phone(browser)
        phone.dim()
        yield phone
        assert phone.errors == []


def test_a_house_rule_has_its_effect_and_is_kept_in_the_record(tmp_path):
    rack = "B6 R1 R3 R5 R7 R9 R11 Y2 Y4 Y6 Y8 Y10 Y12 K5 K13"
    with pytest.raises(Refused) as refused:
        Host(one_round_on(rack), Random(0)).play(0, Show())
    assert refused.value.reason is Reason.TOO_LATE_TO_SHOW
    host = Host(one_round_on(rack, Rules(late_show=True)), Random(0))
    host.play(0, Show())
    write_record(tmp_path / "late.jsonl", host.record)
    assert read_record(tmp_path / "late.jsonl") == host.record


def test_a_house_rule_that_is_left_alone_is_not_written():
    assert "late_show" not in header_line(Rules())
    assert "late_show" not in header_line(Rules(game="101", late_show=True))


def test_a_house_rule_is_in_the_book_where_it_holds():
    assert "Show it on any turn." in str(pages_at(Rules(late_show=True)))
    assert "Show it on any turn." not in str(pages_at(Rules()))


def test_a_house_rule_is_soaked():
    soaked = some_rules(400, seed=0)
    assert {rules.late_show for rules in soaked if rules.game == "classic"} == {False, True}


def test_a_house_rule_is_chosen_on_the_desktop_and_remembered(games):
    game = games.open()
    for spot in ("setup", "house rules", "late_show True", "done", "start"):
        game.click(spot)
    assert game.table.view.rules.late_show
    games.close()
    assert games.open().app.settings.last_rules.late_show


def test_a_house_rule_is_chosen_on_a_phone(server, phone):
    code = phone.host(server.url, "Ada")
    phone.press("house")
    phone.see('[data-key="late_show:false"][aria-pressed="true"]')
    phone.press("late_show:true")
    phone.see('[data-key="late_show:true"][aria-pressed="true"]')
    assert server.table(code).rules.late_show


@pytest.mark.parametrize("game", ["classic", "101"])
def test_a_mascot_plays_to_its_taste(game):
    host = Host(Record(Rules(game=game, hands=1)), Random(0))
    host.deal()
    while host.state.in_play:
        view = view_for(host.state, host.state.hand.turn)
        move = bot_for("easy", "dot")(view)
        assert move == bot_for("easy", "pip")(view)
        host.play(view.seat, move)


def test_a_mascot_sits_and_speaks_on_the_desktop_and_is_remembered(games):
    game = games.open(size=(480, 270), draws=True)
    for spot in ("setup", "mascot 1 True", "right 3", "start"):
        game.click(spot)
    game.until_my_move()
    game.click(Vector2(game.table.cast.puppets[3].box.center))
    assert game.table.cast.speech.seat == 3
    assert len(list(audio.FOLDER.glob("dot*.ogg"))) == 9
    games.close()
    seating = games.open().app.settings.last_seating
    assert [player.mascot for player in seating.players] == [None, "pip", "hops", "dot"]


def test_a_mascot_is_a_partner_and_keeps_its_hat(games):
    for partner in (None, *MASCOTS):
        seating = match_seating(Player(), partner, 1)
        assert len(seating.players) == 4 and seating.players[2].mascot == (partner or "hops")
    game = games.open(size=(480, 270), draws=True)
    won = played(WINNING, "0 finish B2", rules=Rules(hands=1))
    game.app.store.profiles.count(won, against_mascots(4, game.app.store.profiles.me), Stakes())
    for spot in ("mine", "looks", "place dot", "look party"):
        game.click(spot)
    assert games.open().app.store.profiles.current.outfit.hat_of("dot") == "party"


def test_a_mascot_sits_at_a_phones_table(server, phone):
    code = phone.host(server.url, "Ada")
    phone.press("seat:3")
    phone.press("mascot:dot")
    phone.see('[data-key="mascot:dot"][aria-pressed="true"]')
    phone.press("close")
    phone.start()
    assert server.table(code).seats[3].mascot == "dot"


def test_a_lesson_is_listed_within_the_window_and_can_be_done(games):
    game = games.open()
    game.app.change_settings(lessons_offered=True)
    game.click("learn")
    assert game.scene.box.top >= 0 and game.scene.box.bottom <= 720
    assert all(game.scene.box.contains(button.box) for button in game.scene.buttons())
    game.click(lessons()[-1].name)
    game.wait(1)
    game.drag(game.piece("B7"), Slot(0, 3))
    game.until(lambda: "long-runs" in game.app.store.profiles.current.lessons)


def test_a_lesson_is_listed_for_browsers_and_can_be_done_over_the_protocol(server):
    with urlopen(f"{server.url}/lessons/en.json") as answer:
        assert json.load(answer)["lessons"][-1]["title"] == "Long runs"
    with in_memory() as rooms:
        assert FarLearner(rooms, "long-runs", (3, 8)).learn().tutor["finished"]


def test_a_screen_is_reached_by_its_tour(games):
    shown = {name: type(games.current.scene).__name__ for name in menus(games.open)}
    assert shown["thanks"] == "Thanks"


def test_a_language_is_offered_by_both_clients(games, server):
    game = games.open()
    game.click("language")
    game.click("de")
    assert game.app.settings.language == "de"
    with urlopen(f"{server.url}/about.json") as reply:
        languages = json.load(reply)["languages"]
    assert {"id": "de", "words": "Deutsch", "direction": "ltr"} in languages
