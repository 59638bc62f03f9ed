"""The title, the question of experience and the next step, through the controls."""

from dataclasses import replace

import pygame
import pytest

from okey.engine import Rules
from okey.play.lessons import lessons
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.experience import with_experience
from okey.progress.next_steps import STEPS
from okey.progress.stakes import Stakes
from okey_scenes.games import begin, first_game
from okey_scenes.menus import title
from okey_scenes.menus.experience_question import ExperienceQuestion
from okey_scenes.menus.next_step import NextStepOffer
from okey_scenes.menus.title import Title
from okey_scenes.table.scene import TableScene
from okey_scenes.ui.button import Look
from tools.support.driver import dealt
from tools.support.menus import helps, levels, opened, press, to_the_podium
from tools.support.positions import SETS


def gold(game):
    return [button.name for button in game.scene.buttons() if button.look is Look.GO]


def win_and_play_again(game, seating=None):
    me = game.app.store.profiles.me
    seating = seating or against_mascots(4, me, me.level)
    begin(game.app, dealt(f"{SETS} B2", rules=Rules(hands=1)), seating, Stakes())
    game.wait(0.6)
    to_the_podium(game)
    game.wait(1)
    game.click("again")


@pytest.mark.parametrize(
    ("answer", "level", "given"),
    [
        ("new", "easy", {"advice", "auto_sort", "take_back"}),
        ("played", "medium", {"auto_sort"}),
        ("expert", "hard", set()),
    ],
)
def test_one_answer_sets_the_level_and_the_help_for_good(games, answer, level, given):
    game = opened(games)
    press(game, "short", answer)
    assert (levels(game), helps(game.table.player)) == ({level}, given)
    game = opened(games)
    press(game, "101", "start")
    assert (levels(game), helps(game.table.player)) == ({level}, given)


@pytest.mark.parametrize("way", [("mine", "daily", "play"), ("mine", "career", "play"), ()])
def test_every_way_in_asks_and_carries_the_help(games, way):
    game = opened(games)
    press(game, *way)
    if not way:
        first_game(game.app, "classic")
        game.wait(0.5)
    assert "egg" in game.scene.spoken()
    game.click("new")
    assert helps(game.table.player) == {"advice", "auto_sort", "take_back"}


def test_going_back_or_pressing_twice_is_no_answer(games):
    game = opened(games)
    game.steer("short")
    game.key(pygame.K_RETURN, pygame.K_RETURN)
    game.wait(0.5)
    game.click(pygame.Vector2(8, 8))
    assert isinstance(game.scene, ExperienceQuestion)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, Title) and game.app.store.profiles.me.experience == ""


def test_help_chosen_before_the_question_is_kept_and_a_later_choice_is_exact(games):
    game = opened(games)
    profiles = game.app.store.profiles
    profiles.keep_help(replace(profiles.me, take_back=True, helper=True))
    press(game, "short", "expert")
    assert helps(game.table.player) == {"take_back"}
    game.until_my_move()
    press(game, "menu", "help", "played", "advice True")
    assert (helps(profiles.me), profiles.me.helper) == ({"auto_sort", "advice"}, True)
    assert (profiles.me.level, levels(game)) == ("medium", {"hard"})


@pytest.mark.parametrize(("reply", "advice"), [("yes", False), ("no", True)])
def test_play_again_brings_the_next_step_once(games, reply, advice):
    game = opened(games, "new", wins=2)
    win_and_play_again(game)
    assert isinstance(game.scene, NextStepOffer)
    game.click(reply)
    assert game.table.player.advice == advice
    win_and_play_again(game)
    assert isinstance(game.scene, TableScene) and game.table.player.advice == advice


def test_better_mascots_come_with_the_very_next_game(games):
    game = opened(games, "new")
    profiles = game.app.store.profiles
    profiles.answer_step(profiles.current, STEPS[0], taken=True)
    game = opened(games, wins=2)
    win_and_play_again(game)
    game.click("yes")
    assert levels(game) == {"medium"}


def test_the_guests_of_an_old_saved_table_are_asked_once_at_play_again(games):
    game = opened(games, "expert")
    seating = against_mascots(4, game.app.store.profiles.me).with_player(1, Player(avatar="fish"))
    seating = Seating(seating.players, open_racks=True)
    game.app.change_settings(last_rules=Rules(hands=1), last_seating=seating)
    win_and_play_again(game, seating)
    assert "Fish" in game.scene.heading()
    game.click("new")
    assert levels(game) == {"easy"}
    game = opened(games)
    press(game, "setup", "start")
    assert game.table.session.seating.players[1].advice


def test_the_one_gold_button_is_the_thing_to_do_next(games):
    game = opened(games)
    profiles = game.app.store.profiles
    assert gold(game) == ["learn"]
    for lesson in lessons():
        assert lesson.game != "classic" or gold(game) == ["learn"]
        profiles.finish_lesson(lesson.name)
    assert gold(game) == ["short"]
    profiles.keep_help(with_experience(profiles.me, "expert"))
    assert gold(game) == ["play"]
    game.click("play")
    game.app.go_home()
    assert gold(game) == ["continue"]


def test_a_game_is_still_ones_own_while_a_mascot_keeps_the_seat(games):
    game = opened(games, "expert")
    profiles = game.app.store.profiles
    me = profiles.me
    family = against_mascots(4, me).with_player(1, profiles.add(Player(name="Ece")))
    begin(game.app, dealt(SETS), family.with_stand_in(0), Stakes())
    game.app.go_home()
    assert profiles.me == me and gold(game) == ["continue"]


def test_the_sign_changes_whose_pond_it_is(games):
    game = opened(games, "expert")
    game.click("play")
    game.app.store.profiles.add(Player(name="Ece", avatar="snail"))
    game.app.go_home()
    press(game, "player", "player 1")
    assert isinstance(game.scene, Title) and "Ece" in game.scene.spoken()
    assert gold(game) == ["learn"]


def test_the_gold_button_moves_on_when_ones_own_game_is_given_up(games):
    game = opened(games, "expert")
    profiles = game.app.store.profiles
    other = profiles.add(Player(name="Ece"))
    for player in (other, profiles.me):
        begin(game.app, dealt(SETS), against_mascots(4, player), Stakes())
        game.app.go_home()
    assert gold(game) == ["continue"]
    press(game, "continue", "give up 0", "give up")
    game.key(pygame.K_ESCAPE)
    assert gold(game) == ["play"]


def test_the_first_offer_keeps_off_the_tops_of_the_mascots_heads(games):
    game = games.open()
    game.wait(1.5)
    tufts = [pygame.FRect(p.top_of_head - (20, 40), (40, 60)) for p in game.scene._puppets]
    assert len(tufts) == 3 and title._OFFER.collidelist(tufts) < 0
