"""A profile's help and level, through lessons, saves and changes of seat."""

from dataclasses import replace

import pygame
import pytest

from okey.engine import Rules
from okey.play.lessons import lessons
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.experience import with_experience
from okey.progress.next_steps import wins_of
from okey.progress.results import Result
from okey.progress.stakes import Stakes
from okey_scenes.games import begin
from okey_scenes.learning.menu import start_lesson
from okey_scenes.menus.podium import Podium
from tools.support.driver import dealt
from tools.support.positions import SETS
from tools.support.speech import heard, listen

PIP, HOPS = Player(mascot="pip"), Player(mascot="hops")


def as_someone(games, experience, **help):
    game = games.open()
    profiles = game.app.store.profiles
    profiles.keep_help(replace(with_experience(profiles.me, experience), **help))
    return game, profiles


def press(game, *spots):
    game.wait(1)
    for spot in spots:
        game.click(spot)
        game.wait(0.3)


def test_an_answer_given_in_a_lesson_keeps_the_profiles_other_help(games):
    game, profiles = as_someone(games, "new", helper=True)
    start_lesson(game.app, lessons()[1])
    press(game, "menu", "help", "played")
    me = profiles.me
    assert (me.experience, me.advice, me.hints, me.helper) == ("played", False, True, True)


def test_a_saved_game_takes_up_the_profiles_help_and_name(games):
    game, profiles = as_someone(games, "new")
    begin(game.app, dealt(), against_mascots(4, profiles.me, "easy"), Stakes())
    game.app.go_home()
    profiles.keep_help(with_experience(profiles.me, "expert"))
    profiles.rename(profiles.me.profile, "Ayla")
    press(game, "continue", "game 0")
    assert game.table.player == profiles.me and not game.table.player.advice
    assert game.table.session.seating.players[1].level == "easy"


@pytest.mark.parametrize("between", [("resume",), ("leave", "continue", "game 0")])
def test_play_again_follows_a_level_that_was_chosen_in_the_game(games, between):
    game, profiles = as_someone(games, "played")
    begin(game.app, dealt(), against_mascots(4, profiles.me), Stakes())
    press(game, "menu", "help", "level easy", "done", *between)
    press(game, "menu", "end", "end now")
    press(game, "again")
    assert {player.level for player in game.table.session.seating.players} == {"easy"}


def test_a_win_that_is_owed_to_a_head_start_alone_leads_to_no_next_step(games):
    profile = games.open().app.store.profiles.current
    win = Result(id="1", profile="", game="classic", rivals="easy", teams=False, place=1, pearls=35)
    ahead = replace(win, ranked=False)
    counts = [
        wins_of(replace(profile, results=(r,))) for r in (win, ahead, replace(ahead, plain=1))
    ]
    assert counts == [1, 0, 1]


def test_a_table_from_before_the_question_keeps_its_mascots(games):
    game = games.open()
    profiles = game.app.store.profiles
    table = against_mascots(4, profiles.me)
    game.app.change_settings(last_rules=Rules(), last_seating=table)
    profiles.keep_help(replace(profiles.me, level="hard"))
    press(game, "setup")
    assert game.scene.seating.players[1:] == table.players[1:]


def test_face_up_is_forgotten_when_only_one_person_sits_down(games):
    game, _profiles = as_someone(games, "expert")
    press(game, "setup", "open True", "mascot 1 True", "start")
    assert not game.table.session.seating.open_racks


def test_a_latecomer_is_chosen_aloud_at_a_table_with_hidden_racks(games):
    game = games.open()
    ada, bora = (game.app.store.profiles.add(Player(name=name)) for name in ("Ada", "Bora"))
    begin(game.app, dealt(), Seating((ada, bora, PIP, HOPS)), Stakes())
    speech = listen(game)
    game.lift_curtain()
    press(game, "menu", "seats", "seat 2")
    assert "Who sits here?" in heard(game, speech)
    press(game, "new")
    assert "What is your name?" in heard(game, speech)


def finished_by_ada(games, rules):
    seating = Seating((Player(name="Ada"), Player(name="Bora"), PIP, HOPS), open_racks=True)
    game = games.open()
    begin(game.app, dealt(f"{SETS} B2", rules=rules), seating, Stakes())
    game.wait(1)
    game.play_hand()
    game.until_the_scores()
    return game


def test_a_change_of_seats_on_a_result_goes_on_to_the_next_hand(games):
    game = finished_by_ada(games, Rules())
    press(game, "menu", "seats", "seat 0", "done")
    assert game.table.view.hand_number == 2 and game.scene.director.dealing


def test_leaving_the_last_result_goes_by_the_podium(games):
    game = finished_by_ada(games, Rules(hands=1))
    game.wait(1)
    game.key(pygame.K_ESCAPE)
    press(game, "leave")
    assert isinstance(game.scene, Podium)
