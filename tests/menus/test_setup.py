"""The family table's seat cards, through the controls."""

import pygame

from okey.play.seating import Player
from okey.progress.experience import with_experience
from okey_scenes.menus.player_picker import PlayerPicker
from tools.support.menus import helps, levels, opened, press, type_name


def mascots(game):
    return [player.level for player in game.scene.seating.players if player.mascot]


def test_each_seat_is_asked_once_by_name_and_guests_are_remembered(games):
    game = opened(games)
    press(game, "setup", "name 0")
    type_name(game, "Dede")
    game.click("start")
    assert "Dede" in game.scene.heading()
    game.click("expert")
    game.key(pygame.K_ESCAPE)
    game.click("start")
    assert "Fish" in game.scene.heading()
    game.click("new")
    seating = game.table.session.seating
    assert [len(helps(player)) for player in seating.players[:2]] == [0, 3]
    assert levels(game) == {"easy"}
    game = opened(games)
    press(game, "setup", "start")
    assert game.table.session.seating == seating


def test_the_mascots_follow_the_least_experienced_unless_chosen_by_hand(games):
    game = opened(games, "expert")
    press(game, "setup", "expert 1")
    assert mascots(game) == ["hard", "hard"]
    press(game, "level 3 hard", "new 1")
    assert mascots(game) == ["easy", "hard"]
    press(game, "mascot 1 True")
    assert mascots(game) == ["hard", "hard", "hard"]


def test_a_known_player_is_picked_by_face_and_brings_their_help(games):
    game = opened(games, "expert")
    ece = game.app.store.profiles.add(with_experience(Player(name="Ece", avatar="snail"), "new"))
    press(game, "setup", "mascot 2 False")
    assert isinstance(game.scene, PlayerPicker)
    game.click("player 0")
    assert (game.scene.seating.players[2], mascots(game)) == (ece, ["easy"])
    press(game, "played 2", "back")
    assert game.app.store.profiles.named("Ece").player.experience == "played"


def test_a_guest_looks_like_nobody_in_the_family(games):
    game = opened(games)
    game.app.store.profiles.add(Player(name="Ece", avatar="fish"))
    game.click("setup")
    assert game.scene.seating.players[1].avatar not in ("otter", "fish")


def test_a_head_start_keeps_its_size_through_games_lengths_and_evenings(games):
    game = opened(games, "expert")
    press(game, "setup", "new 1", "head start 1")
    assert "leaderboards" in game.scene.spoken()
    game.click("ahead 3")
    for spot, ahead in [
        ("length 20 points", (0, 10, 0, 0)),
        ("length 1 hands", (0, 2, 0, 0)),
        ("game 101", (0, 300, 0, 0)),
        ("seats 2", (0, 300)),
        ("teams True", (0, 300, 0, 0)),
    ]:
        game.click(spot)
        assert game.scene.rules.head_start == ahead
    game.click("start")
    assert game.table.view.scores == (0, -300, 0, 0)
    game = opened(games)
    game.click("setup")
    assert game.scene.rules.head_start == (0, 300, 0, 0)


def test_a_head_start_stays_with_its_person(games):
    game = opened(games)
    give = "head start 1", "ahead 1"
    press(game, "setup", *give, "right 1", "name 1")
    type_name(game, "Ece")
    assert game.scene.rules.head_start == (0, 2, 0, 0)
    press(game, "mascot 1 True", "mascot 1 False")
    assert game.scene.rules.head_start == ()
    game.app.store.profiles.add(Player(name="Dede"))
    press(game, *give, "name 1", "player 0")
    assert game.scene.rules.head_start == ()
    press(game, "mascot 3 False", "head start 3", "ahead 1", "seats 3", "seats 4")
    assert game.scene.rules.head_start == ()
