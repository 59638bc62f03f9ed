"""The way from the title to a table of 101, and on to its house rules."""

import json
from dataclasses import replace

import pygame
import pytest

from okey.engine import CAFE, CAFE_PENALTIES, Rules
from okey.engine.rules import house_rules
from okey.play.rule_choices import topics
from okey.progress.next_steps import WINS_FOR_A_STEP
from okey_scenes.games import first_game
from okey_scenes.menus.sheet_101 import Sheet101
from okey_scenes.ui.button import Look
from tools.support.menus import levels, opened, press

CEZALI = Rules(game="101", hands=3, **CAFE_PENALTIES)


def chosen(game):
    return {button.name for button in game.scene.buttons() if button.look is Look.CHOSEN}


@pytest.mark.parametrize(
    ("language", "rules"), [("en", Rules(game="101", hands=3)), ("tr", CEZALI)]
)
def test_the_first_table_suits_the_language(games, language, rules):
    game = games.open(language=language)
    press(game, "101", "start")
    assert game.table.view.rules == rules


def test_the_usual_table_is_two_presses_away_in_any_language(games):
    game = games.open()
    press(game, "101", "rising_opening True", "preset cafe", "teams True", "length 7 hands")
    assert {"preset cafe", "rising_opening True"} <= chosen(game)
    press(game, "level hard", "back")
    assert "About 20 minutes" in game.scene.name_of("101")
    games.close()
    game = games.open(language="tr")
    press(game, "101", "start")
    usual = Rules(game="101", teams=True, hands=7, **CAFE | {"rising_opening": True})
    assert (game.table.view.rules, levels(game)) == (usual, {"hard"})


@pytest.mark.parametrize("pause", [0, 0.5])
def test_a_second_tap_on_the_titles_button_changes_nothing(games, pause):
    game = games.open()
    card = game.scene.spots()["101"]
    at = game.where("101")
    for _tap in range(2):
        game.press(at)
        game.release(at)
        game.wait(pause)
    assert isinstance(game.scene, Sheet101) and game.app.settings.last_101 is None
    assert not card.collideobjects(list(game.scene.spots().values()))


def test_hops_asks_first_so_that_the_sheet_has_the_last_word_on_the_level(games):
    game = opened(games)
    press(game, "101", "new")
    assert "level easy" in chosen(game)
    press(game, "level medium", "start")
    assert levels(game) == {"medium"}


def test_a_next_step_is_offered_before_the_sheet_and_not_again(games):
    game = opened(games, "played", WINS_FOR_A_STEP)
    press(game, "101", "yes", "start")
    assert not game.table.player.auto_sort


def test_the_lessons_lead_to_the_game_that_they_taught(games):
    game = games.open(language="tr")
    first_game(game.app, "101")
    game.wait(0.5)
    assert game.table.view.rules == Rules(game="101", hands=1)
    assert game.app.settings.table_101 == CEZALI


def test_a_family_table_that_changes_to_101_starts_from_the_usual_one(games):
    game = games.open(language="tr")
    press(game, "setup", "seats 3", "game 101")
    assert game.scene.rules == replace(CEZALI, players=3)


def test_every_house_rule_is_reached_by_keys_and_remembered(games):
    game = games.open(step=0.1)
    game.app.change_settings(last_101=Rules(game="101", teams=True))
    game.by_keys = True
    game.choose("101")
    game.choose("house rules")
    wanted = CAFE_PENALTIES | {"rising_opening": True, "rising_over_partner": False}
    assert set(wanted) == set(house_rules("101"))
    for name, topic in topics("101").items():
        game.choose(f"topic {name}")
        for key in topic.rules:
            game.choose(f"{key} {wanted[key]}")
    game.key(pygame.K_ESCAPE)
    assert "preset penalties" in chosen(game)
    assert game.app.settings.last_101 == Rules(game="101", teams=True, **wanted)


def test_a_rule_that_means_nothing_offers_no_choice_and_says_why(games):
    game = games.open(language="en")
    press(game, "101", "preset penalties", "house rules")
    assert "rising_over_partner True" not in game.scene.spots()
    assert "Only with partners and a rising opening." in game.scene.spoken()
    press(game, "topic adding", "okey_swap off", "topic penalties")
    assert chosen(game) == {"topic penalties", "feed_penalty True"}
    press(game, "topic adding", "okey_swap keep")
    assert {"preset penalties", "group_swap full"} <= chosen(game)


def test_a_value_that_no_menu_offers_is_shown_and_kept(games):
    game = games.open()
    odd = Rules(game="101", hands=4, add_limit=3)
    game.app.change_settings(last_101=odd)
    press(game, "101", "house rules", "topic adding")
    assert "add_limit 3" in chosen(game)
    press(game, "done", "start")
    assert game.table.view.rules == odd


def test_stored_rules_hold_a_new_rule_only_where_it_differs(games):
    game = games.open()
    press(game, "setup", "game 101", "house rules", "big_opening 150", "done", "start")
    stored = json.loads((game.app.store.folder / "settings.json").read_text("utf-8"))["last_rules"]
    assert stored["big_opening"] == 150 and not {"add_limit", "head_start"} & set(stored)


def test_an_expert_switches_the_aids_off_for_good_and_a_newcomer_has_them_back(games):
    aids = ("fit_marks", "throw_warning", "pile_browsing")
    game = games.open()
    game.click("short")
    game.until_my_move()
    press(game, "menu", "help", *(f"{aid} False" for aid in aids), "expert")
    assert not any(getattr(game.table.player, aid) for aid in aids)
    games.close()
    game = games.open()
    press(game, "101", "start")
    assert not any(getattr(game.table.player, aid) for aid in aids)
    game.until_my_move()
    press(game, "menu", "help", "new")
    assert all(getattr(game.table.player, aid) for aid in aids)
