"""Turns, finishes and whole games, played through real mouse events."""

import pygame
import pytest
from pygame import Vector2

from okey.engine import Rules, Tile
from okey.play.dialogue import Cue, lines_of
from okey.play.verdict import headline, reason
from okey_scenes.ask import Ask
from okey_scenes.mascots import Mood
from okey_scenes.menus.podium import Podium
from okey_scenes.menus.rule_book import RuleBook
from okey_scenes.people import names_at
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.overlays.piles import Piles
from okey_scenes.table.scene import TableScene
from tools.support.positions import PAIRS, SETS
from tools.support.reading import written

MY_PILE = ("pile", 0)


def button(game, name):
    return next(button for button in game.scene.buttons() if button.name == name)


def test_a_whole_short_game_is_played_with_the_mouse(games):
    game = games.open(seed=3)
    game.click("short")
    said = []

    def watch():
        if isinstance(game.scene, TableScene):
            assert sorted(game.table.rack.tiles) == sorted(game.table.view.rack)
            speech = game.table.cast.speech
            if speech and not any(speech is heard for heard in said):
                said.append(speech)

    game.after_frame = watch
    while not isinstance(game.scene, Podium):
        game.play_hand()
        view = game.table.view
        game.picture()
        game.click("next")
    assert view.rules.points == 10 and min(view.scores) <= 0
    assert view.scores[view.winners[0]] == max(view.scores)
    assert len({speech.words for speech in said}) == len(said) > 5
    game.click("again")
    assert game.table.view.scores == (10,) * 4
    (result,) = game.app.store.profiles.current.results
    assert games.open().app.store.profiles.current.pearls == result.pearls > 0


def test_play_is_a_twenty_point_game_and_a_click_skips_the_deal(games):
    game = games.open()
    game.click("play")
    assert game.table.view.scores == (20,) * 4
    assert game.scene.director.dealing
    game.click(Vector2(640, 300))
    assert not game.scene.director.dealing


def test_the_game_never_finishes_for_the_player(games):
    game = games.dealt(f"{SETS} B2")
    game.wait(20)
    assert button(game, "finish").lit
    game.drag(game.piece("B2"), MY_PILE)
    assert isinstance(game.scene, Ask)
    game.click("answer 1")
    assert game.table.view.piles[0] == (Tile.B2,)
    assert game.table.view.result is None


def test_a_tile_dropped_on_the_middle_finishes(games):
    game = games.dealt(f"{SETS} B2")
    game.drag(game.piece("B2"), "middle")
    game.until_my_move()
    assert isinstance(game.scene, HandResultPanel)
    game.wait(4)
    assert game.table.scores == [20, 18, 18, 18]


@pytest.mark.parametrize(
    ("rack", "heading", "why"),
    [
        (f"{SETS} B2", "You finished!", "costs each opponent 2 points"),
        (f"{SETS} B7", "You finished with the okey!", "× 2 for the okey = 4"),
        (f"{PAIRS} B2", "You finished with pairs!", "× 2 for pairs = 4"),
        (f"{PAIRS} B7", "You finished with pairs and the okey!", "for the okey = 8"),
    ],
)
def test_finish_offers_the_better_scoring_tile_and_the_result_says_why(games, rack, heading, why):
    game = games.dealt(rack)
    game.click("finish")
    game.click("answer 0")
    view, seating = game.table.view, game.table.session.seating
    assert headline(view, *names_at(seating)) == heading
    assert why in reason(view, *names_at(seating))


def test_dropping_the_cheaper_tile_on_the_middle_offers_the_better_one(games):
    game = games.dealt(f"{SETS} B7")
    game.drag(game.piece("R1"), "middle")
    game.click("answer 1")
    assert game.table.view.result.tile is Tile.R1


def test_show_is_lit_only_while_it_is_legal(games):
    game = games.dealt("B6")
    assert button(game, "show").lit
    game.click("show")
    game.until_my_move()
    assert game.table.scores == [20, 19, 19, 19]
    assert not button(game, "show").lit
    assert not game.table.notice


def test_a_mascots_show_says_why_a_point_is_lost(games):
    game = games.dealt("K13", "B6", starter=0)
    game.drag(game.piece("K13"), MY_PILE)
    game.until(lambda: game.table.scores[0] == 19)
    assert "Pip showed the indicator's twin: each opponent loses 1 point." in written(game)


@pytest.mark.parametrize(
    ("rules", "goal"),
    [
        (Rules(points=10), "The game ends when someone reaches 0. The highest score wins."),
        (Rules(hands=3), "The highest score after 3 hands wins."),
    ],
)
def test_a_hands_result_says_how_the_game_is_won(games, rules, goal):
    game = games.dealt(f"{SETS} B2", rules=rules)
    game.drag(game.piece("B2"), "middle")
    game.until(lambda: isinstance(game.scene, HandResultPanel) and game.scene.settled)
    assert goal in written(game)
    assert goal in game.scene.spoken()


def test_a_show_that_takes_the_last_point_ends_the_game(games):
    game = games.dealt("B6", rules=Rules(points=1))
    game.click("show")
    game.until(lambda: isinstance(game.scene, HandResultPanel))
    assert game.scene.heading() == "The show ends the game"
    game.click("next")
    assert isinstance(game.scene, Podium)


def test_a_refused_move_says_why_and_changes_nothing(games):
    game = games.dealt("R1 K13")
    before = game.table.view
    for act, why in (
        (lambda: game.click("stock"), "You start with an extra tile"),
        (lambda: game.click("finish"), "tiles from a finish"),
        (lambda: game.click("show"), "matches the indicator"),
        (lambda: game.drag(game.piece("R1"), "middle"), "To throw, use your pile"),
        (lambda: game.drag(game.piece("R1"), ("pile", 1)), "Your own pile"),
    ):
        act()
        assert why in game.table.notice
    assert game.table.view == before
    game.click(game.piece("R1"), times=2)
    game.click("finish")
    assert "not your turn" in game.table.notice


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_pile_opens_and_the_one_to_take_from_is_at_the_lower_left(games, players):
    game = games.dealt("K13", rules=Rules(players=players))
    game.click(game.piece("K13"), times=2)
    game.until_my_move()
    assert game.table.layout.pile(players - 1) == game.table.layout["pile.left"]
    for seat in range(players):
        game.click(("pile", seat), button=3)
        assert isinstance(game.scene, Piles)
        game.picture()
        game.click("done")


def test_the_pause_menu_stops_the_bots_and_has_the_rules(games):
    game = games.dealt("K13")
    game.click(game.piece("K13"), times=2)
    game.key(pygame.K_ESCAPE)
    paused = game.table.session.view
    game.wait(10)
    assert game.table.session.view == paused
    game.click("rules")
    assert isinstance(game.scene, RuleBook)


def test_a_poked_mascot_answers_unless_chatter_is_off(games):
    game = games.dealt()
    pip = game.table.cast.puppets[1]
    game.click(Vector2(pip.box.center))
    assert pip.mood is Mood.POKED
    assert game.table.cast.speech.words in lines_of("pip")[Cue.POKED]
    game.app.change_settings(chatter="off")
    game.wait(6)
    game.click(Vector2(pip.box.center))
    assert game.table.cast.speech is None


def test_a_faster_speed_brings_the_turn_round_sooner(games):
    def round_trip(speed):
        game = games.dealt("K13")
        game.app.change_settings(speed=speed)
        game.click(game.piece("K13"), times=2)
        game.until_my_move()
        return game.app.time

    assert round_trip("fast") < 0.8 * round_trip("normal") < 0.7 * round_trip("slow")
