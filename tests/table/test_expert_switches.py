"""The fit marks, the throw warning and pile browsing, on and off."""

from dataclasses import replace

import pygame
import pytest

from okey.play.seating import Player, against_mascots
from okey_scenes.ask import Ask
from okey_scenes.table.narration.places import rack_in_words
from okey_scenes.table.overlays.piles import Piles
from tools.support.driver import dealt
from tools.support.hands.cafe import ONE_ROUND, costly_hand
from tools.support.tours.common import played_on

pytestmark = pytest.mark.parametrize("on", [True, False])


def switched(game, **switches):
    game.table.change_help(replace(game.table.player, **switches))
    return game


def as_seat_1(games, **switches):
    """Seat 1 has opened, and holds the black 6, which fits, and the yellow 12 for an okey."""
    seating = (
        against_mascots().with_player(0, Player(mascot="pip")).with_player(1, Player(**switches))
    )
    game = games.seated(costly_hand(*ONE_ROUND[:4]), seating)
    game.until_my_move()
    return game


def test_fit_marks_light_the_sets_and_are_spoken(games, on):
    game = as_seat_1(games, fit_marks=on)
    said = rack_in_words(game.table)
    assert ("These fit the table" in said, "can win an okey: yellow 12" in said) == (on, on)
    assert ("marked" in game.scene.prompt()) == on
    game.click(game.piece("K6"))
    sets = [zone for zone in game.scene.zones() if zone.kind == "set"]
    assert [zone.name for zone in sets if zone.lit] == [("set", 3)] * on
    assert sum(zone.focusable for zone in sets) == (1 if on else len(sets))
    game.by_keys = True
    game.choose(("set", 3))
    assert len(game.table.view.sets[3].tiles) == 4


def test_the_throw_warning_asks_about_an_okeys_tile(games, on):
    game = as_seat_1(games, throw_warning=on)
    game.drag(game.piece("Y12"), ("pile", 1))
    assert isinstance(game.scene, Ask) == on
    if on:
        assert "could win an okey" in game.scene.spoken()
    else:
        assert game.table.view.penalties[-1].why == "swaps"


def test_the_throw_warning_asks_about_a_classic_okey(games, on):
    game = switched(games.dealt("B7"), throw_warning=on)
    game.drag(game.piece("B7"), ("pile", 0))
    assert isinstance(game.scene, Ask) == on


def test_pile_browsing_opens_the_piles_by_mouse_and_key(games, on):
    game = switched(games.open(record=played_on(dealt(), 17)), pile_browsing=on)
    game.until_my_move()
    assert (("history", 2) in game.scene.spots()) == on
    for look in (lambda: game.click(("pile", 2)), lambda: game.key(pygame.K_p)):
        game.table.drop_notice()
        look()
        assert isinstance(game.scene, Piles) == on
        assert ("switched off" in game.table.notice) != on
        game.key(*[pygame.K_ESCAPE] * on)
        game.wait(0.5)
