"""Keyboard, remote and gamepad."""

import pygame
import pytest

from okey.engine import Tile
from okey.play.rack import Slot
from okey_scenes.menus.podium import Podium
from okey_scenes.table.overlays.pause import Pause


def pad(game, *buttons):
    for button in buttons:
        game.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
        game.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)
        game.tick()


def test_a_whole_game_is_played_with_arrows_and_ok_alone(games):
    game = games.open(seed=3)
    game.by_keys = True
    game.choose("short")
    while not isinstance(game.scene, Podium):
        game.play_hand()
        game.choose("next")
    game.choose("home")
    assert "play" in game.scene.spots()


def test_the_focus_can_be_seen_once_a_key_is_used(games):
    game = games.open()
    game.wait(1)

    def rim():
        x, y = game.scene.focused().inflate(9, 9).midleft
        return game.picture().get_at((round(x), round(y)))[:3]

    unfocused = rim()
    game.key(pygame.K_UP, pygame.K_DOWN)
    game.steer("play")
    assert rim() == (0xFF, 0x7A, 0xC8) != unfocused


def test_a_tile_is_moved_and_thrown_with_a_gamepad(games):
    game = games.dealt("K13 R1")
    game.post(pygame.CONTROLLERDEVICEADDED, device_index=7)
    start = game.table.rack.slot_of(game.piece("K13"))
    pad(game, pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    for value in (-30000, -25000, -31000, 0):
        game.post(pygame.CONTROLLERAXISMOTION, axis=0, value=value, instance_id=0)
    pad(game, pygame.CONTROLLER_BUTTON_A)
    assert game.table.rack.slot_of(game.piece("K13")) == Slot(0, start.column - 2)
    pad(game, pygame.CONTROLLER_BUTTON_X)
    assert game.table.view.piles[0] == (Tile.K13,)
    game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    pad(game, pygame.CONTROLLER_BUTTON_START)
    assert isinstance(game.scene, Pause)


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(pygame.K_s, pygame.KSCAN_S), (pygame.K_s, pygame.KSCAN_M), (ord("س"), pygame.KSCAN_S)],
    ids=["English or Turkish Q", "Turkish F", "Arabic"],
)
def test_shortcuts_work_on_any_layout(games, key, scancode):
    game = games.dealt("B6")
    game.key(key, scancode=scancode)
    assert game.table.view.scores == (20, 19, 19, 19)
    assert not game.app.settings.mute
