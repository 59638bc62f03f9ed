import pygame
import pytest

from okey.engine import Rules
from okey.play.record import Record
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.stakes import Stakes
from okey.storage.past_games import past_games, read_past
from okey_scenes.games import begin
from okey_scenes.menus.podium import Podium
from okey_scenes.replay.past_games import PastGames
from okey_scenes.table.scene import TableScene
from tools.support.driver import dealt
from tools.support.tours.common import played_on

FINISHED = "R1 R2 R3 R4 Y1 Y2 Y3 Y4 K1 K2 K3 K9 K10 K11 R13"
FOUR = Seating(tuple(Player(name=name) for name in ("Ada", "Deniz", "Can", "Ece")))


def asked(games, record, seating=None):
    game = games.open(step=1 / 10)
    seating = seating or against_mascots(record.rules.players, game.app.store.profiles.me)
    begin(game.app, record, seating, Stakes())
    game.wait(6 if record.entries[1:] else 0.6)
    game.key(pygame.K_ESCAPE)
    game.wait(0.5)
    game.click("end")
    return game


@pytest.mark.parametrize("moves", [1, 4], ids=["on a result", "in a hand"])
def test_the_leader_is_crowned_and_the_game_is_counted_once_and_can_be_replayed(games, home, moves):
    game = asked(games, played_on(dealt(FINISHED), moves))
    assert "You would win." in game.scene.spoken()
    assert ("This hand stops here" in game.scene.spoken()) == (moves > 1)
    game.click("end now", times=2)
    assert isinstance(game.scene, Podium)
    game.picture()
    game = games.open()
    (result,) = game.app.store.profiles.current.results
    assert (result.place, result.pearls, result.won, result.ranked) == (1, 6, False, False)
    assert "continue" not in game.scene.spots()
    past = read_past(past_games(home)[0])
    assert past.ended_early and past.winners == (0,)
    game.app.push(PastGames(game.app))
    game.click("game 0")
    replay = game.scene.replay
    assert replay.hands == 1 + (moves > 1)
    replay.seek(9, 999)
    game.wait(0.5)
    game.picture()
    assert replay.is_at_early_end and ("review" in game.scene.spots()) == (moves == 1)


def test_keeping_on_goes_back_to_the_table(games):
    game = asked(games, dealt("K13"))
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, TableScene) and game.table.my_turn


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [
        (Rules(), "Everyone is level."),
        (Rules(head_start=(0, 2, 0, 2)), "Deniz and Ece would win."),
        (Rules(head_start=(2, 2, 2, 0)), "Three players would share the win."),
        (Rules(teams=True, head_start=(3, 2, 0, 2)), "Deniz and Ece would win."),
        (Rules(game="101", head_start=(0, 0, 50, 0)), "Can would win."),
    ],
)
def test_the_question_says_who_leads_and_the_first_hand_wins_nothing(games, rules, verdict):
    game = asked(games, dealt(rules=rules), FOUR)
    assert verdict in game.scene.spoken() and "no pearls" in game.scene.spoken()
    game.click("end now")
    game.picture()
    assert isinstance(game.scene, Podium)


def test_a_game_that_is_over_cannot_be_ended_again(games):
    game = games.seated(played_on(dealt(FINISHED, rules=Rules(hands=1)), 0), against_mascots())
    game.play_hand()
    game.wait(6)
    game.key(pygame.K_ESCAPE)
    assert "leave" in game.scene.spots() and not {"end", "seats"} & set(game.scene.spots())


def test_playing_on_from_an_ended_record_goes_on(games):
    record = dealt("K13")
    game = games.open(record=Record(record.rules, record.entries, ended_early=True))
    assert game.table.my_turn
