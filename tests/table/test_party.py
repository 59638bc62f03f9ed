"""A finish, from the last tile to the podium."""

from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from okey.engine import Rules
from okey.play.dialogue import Cue, lines_of
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.stakes import Stakes
from okey_scenes.games import begin
from okey_scenes.mascots import Mood
from okey_scenes.menus.podium import Podium
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.overlays.pause import Pause
from tools.support.driver import dealt
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.positions import PAIRS, SETS
from tools.support.tours.endings import ALL_AT_ONCE

ONE_HAND = Rules(hands=1)


def finish(game, tile="B2"):
    game.drag(game.piece(tile), "middle")
    return until_it_ends(game)


def until_it_ends(game):
    game.until(lambda: isinstance(game.scene, HandResultPanel))
    return game.scene


def finished_by_pip(games, person_at, rules):
    players = [Player(mascot=name) for name in ("pip", "shelly", "hops")]
    players.insert(person_at, Player())
    game = games.seated(dealt(f"{SETS} B2", rules=rules), Seating(tuple(players)))
    return game, until_it_ends(game)


def moods(figures):
    return {figure.name: figure.mood for figure in figures.values()}


def said_until_the_scores(game):
    said = {}

    def listen():
        if speech := game.table.cast.speech:
            said[game.table.cast.puppets[speech.seat].name] = speech.words

    game.after_frame = listen
    game.until_the_scores()
    game.wait(6)
    game.after_frame = lambda: None
    return said


def test_a_finish_is_cheered_by_everyone_and_only_then_counted(games):
    game = games.dealt(f"{SETS} B2")
    party = finish(game).party
    game.wait(5)
    assert moods(party.stars) == {"otter": Mood.CHEER}
    assert moods(game.table.cast.figures) == {
        "hops": Mood.CHEER,
        "pip": Mood.CLAP,
        "shelly": Mood.CLAP,
    }
    assert game.scene.spoken() == "Hooray! You finished!"
    assert game.table.scores == [20] * 4 and "next" not in game.scene.spots()
    game.until_the_scores()
    game.wait(2)
    assert game.table.scores == [20, 18, 18, 18]
    assert "You: 20 points. Pip: 18 points." in game.scene.spoken()
    assert not game.table.cast.on_stage


@pytest.mark.parametrize(
    ("rack", "tile", "cue", "least"),
    [
        (SETS, "B2", Cue.THEY_FINISHED, 7),
        (SETS, "B7", Cue.OKEY_FINISH, 8.5),
        (PAIRS, "B2", Cue.PAIRS_FINISH, 8.5),
    ],
)
def test_a_rarer_finish_lasts_longer_and_has_its_own_praise(games, rack, tile, cue, least):
    game = games.dealt(f"{rack} {tile}")
    finish(game, tile)
    began = game.app.time
    said = said_until_the_scores(game)
    assert game.app.time - 6 - began == pytest.approx(least, abs=0.7)
    assert next(iter(said)) == "hops" and len(said) == 3
    assert all(words in lines_of(name)[cue] for name, words in said.items())


def test_the_sets_shown_off_are_the_ones_that_she_made(games):
    game = games.dealt("R1 R2 R3 R4 R5 R6 Y9 B9 K9 K1 K2 K3 K4 K5 B2")
    game.set_rack("Y9 B9 K9 . R4 R5 R6 . R1 R2 R3", "K1 K2 K3 K4 K5 . B2")
    shown = [" ".join(map(str, tiles)) for tiles in finish(game).party.parade.sets]
    assert shown == ["Y9 B9 K9", "R4 R5 R6", "R1 R2 R3", "K1 K2 K3 K4 K5"]


@pytest.mark.parametrize("spare", ["B2", "K6", "R1"])
def test_the_finish_button_leaves_her_sets_as_she_stood_them(games, spare):
    game = games.dealt(f"R1 R2 R3 R4 R5 R6 Y9 B9 K9 K1 K2 K3 K4 K5 {spare}")
    game.set_rack("Y9 B9 K9 . R1 R2 R3 R4 R5 R6", f"K1 K2 K3 K4 K5 . {spare}")
    game.click("finish")
    game.click("answer 0")
    shown = [" ".join(map(str, tiles)) for tiles in until_it_ends(game).party.parade.sets]
    assert shown == ["Y9 B9 K9", "R1 R2 R3 R4 R5 R6", "K1 K2 K3 K4 K5"]


def test_in_101_the_sets_that_she_laid_are_shown_off(games):
    game = games.dealt(ALL_AT_ONCE, rules=Rules(game="101"))
    while not game.table.view.result:
        game.until_my_move()
        game.play_move()
    party = until_it_ends(game).party
    assert sum(map(len, party.parade.sets)) == 21
    assert "All in one turn!" in party.spoken()


def test_a_run_of_clicks_neither_skips_the_party_nor_presses_what_comes_next(games):
    game = games.dealt(f"{SETS} B2", rules=ONE_HAND)
    result, where_buttons_come = finish(game), Vector2(600, 668)
    game.click(where_buttons_come, times=40)
    assert result.party
    game.click(where_buttons_come, times=20)
    assert game.scene is result and result.party is None
    game.click(where_buttons_come, times=20)
    assert isinstance(game.scene, Podium)


def test_ok_goes_on_but_not_when_it_is_pressed_twice(games):
    game = games.dealt(f"{SETS} B2")
    result = finish(game)
    game.key(pygame.K_RETURN)
    assert game.scene is result and result.party
    game.wait(2)
    game.key(pygame.K_RETURN, pygame.K_RETURN)
    assert game.scene is result and result.party is None


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_menu_stays_in_its_corner_and_the_party_waits_for_it(games, language):
    game = games.open(record=dealt(f"{SETS} B2"), language=language)
    result, corner = finish(game), Vector2(game.table.layout["menu"].center)
    for partying in (True, False):
        game.click(corner)
        assert isinstance(game.scene, Pause)
        game.wait(9)
        game.click("resume")
        assert bool(result.party) == partying
        game.until_the_scores()


def test_with_reduced_motion_the_letters_stand_still(games):
    game = games.dealt(f"{SETS} B2")
    game.app.change_settings(reduced_motion=True)
    finish(game)

    def letters():
        game.wait(1.1)
        return pygame.image.tobytes(game.picture().subsurface(520, 250, 440, 260), "RGB")

    assert letters() == letters() == letters()


def test_a_partners_finish_is_her_party_too(games):
    game, result = finished_by_pip(games, 2, Rules(teams=True))
    assert list(result.party.stars) == [2]
    assert result.spoken() == "Hooray! Pip finished! You and Pip did it together!"
    assert said_until_the_scores(game)["pip"] in lines_of("pip")[Cue.WE_FINISHED]


def test_a_mascots_finish_has_no_party_and_hops_has_a_kind_word(games):
    game, result = finished_by_pip(games, 1, ONE_HAND)
    assert result.party is None
    assert moods(game.table.cast.figures)["hops"] is Mood.CLAP
    assert said_until_the_scores(game)["hops"] in lines_of("hops")[Cue.NEXT_TIME]
    game.click("next")
    assert game.scene.spoken().startswith("Pip wins! You played well!")
    standing = moods(game.scene._figures)
    assert (standing["otter"], standing["hops"]) == (Mood.WAVE, Mood.CLAP)


def test_the_podium_of_a_game_ended_early_shows_the_person_whose_seat_it_was(games):
    game = games.dealt("R1", rules=Rules(head_start=(0, 3, 0, 0)))
    ada, can = Player(name="Ada"), Player(name="Can", avatar="snail")
    seating = against_mascots(4, ada).with_player(1, Player(mascot="pip", plays_for=can))
    view = replace(game.table.view, winners=(1,), ended_early=True)
    game.app.go(Podium(game.app, view, seating, game.app.go_home))
    assert game.scene.spoken().startswith("Can wins! The game ended early. Well played, Ada!")
    assert moods(game.scene._figures)["snail"] is Mood.CHEER


def test_hops_claps_for_a_show(games):
    game = games.dealt("B6")
    game.click("show")
    game.until(lambda: game.table.cast.speech)
    assert moods(game.table.cast.figures)["hops"] is Mood.CLAP
    assert set(moods(game.table.cast.figures).values()) <= {Mood.CLAP, Mood.IDLE}


def test_one_press_puts_a_new_hat_on_each_child_who_has_won_one(games):
    game = games.open()
    profiles = game.app.store.profiles
    me = profiles.current.id
    children = [profiles.add(Player(name=name)) for name in ("Ada", "Can")]
    seating = replace(against_mascots(4, children[0]), open_racks=True).with_player(1, children[1])
    begin(game.app, dealt(f"{SETS} B2", rules=ONE_HAND), seating, Stakes())
    game.wait(0.6)
    finish(game)
    game.click("next")
    assert "Ada wins! Well played, Can!" in game.scene.spoken()
    assert "A new look: Party hat!" in game.scene.spoken()
    assert Mood.LOSE not in moods(game.scene._figures).values()
    game.key(pygame.K_RETURN, pygame.K_RETURN)
    assert isinstance(game.scene, Podium)
    assert [profiles.owner(child).outfit.animal for child in children] == ["party"] * 2
    assert profiles.current.id == me


def test_hops_does_not_applaud_the_side_that_beat_him_and_his_partner(games):
    game, _result = finished_by_pip(games, 1, Rules(hands=1, teams=True))
    assert moods(game.table.cast.figures)["hops"] is Mood.SULK


def test_a_mascots_last_words_stay_clear_of_the_sheet_of_101(games):
    game = games.open(record=costly_hand(*ONE_ROUND, *THE_FINISH))
    sheet = until_it_ends(game).box
    for seat in (1, 3):
        assert not game.table.cast.bubble_room(seat).colliderect(sheet)
