"""Winning an okey at the desktop's table and placing it, and the clicks that must press nothing."""

import pygame
import pytest
from pygame import FRect, Vector2

from okey.engine import Rules, Tile
from okey.play.okey_places import Place
from okey_scenes.scene import Scene
from okey_scenes.table.overlays.pick import Pick
from okey_scenes.ui.button import Button
from tools.support.hands.swaps import (
    TO_ADD,
    TO_CHOOSE,
    TO_DRAW,
    TO_LAY,
    a_swap_to_make,
    before_the_draw,
)
from tools.support.phone_positions import one_round_on, played
from tools.support.tours.browser_hints import SCATTERED

WON_FROM = ("set", 4)


def faces(game, at):
    return " ".join(placed.face.name for placed in game.table.view.sets[at].tiles)


@pytest.fixture
def swapped(games):
    game = games.open(record=a_swap_to_make(*TO_CHOOSE))
    game.drag(game.piece("R12"), WON_FROM)
    game.wait(0.5)
    assert game.scene is game.table_scene and game.table.half
    return game


@pytest.mark.parametrize(("low", "run"), [(True, "Y1 Y2 Y3 Y4"), (False, "Y2 Y3 Y4 Y5")])
@pytest.mark.parametrize("how", ["click", "drag", "keys"])
def test_the_won_okey_goes_on_either_end_of_a_run(swapped, how, low, run):
    place = Place(2, low)
    if how == "drag":
        swapped.drag(swapped.piece("R12"), place)
    elif how == "click":
        swapped.click(place)
    else:
        swapped.steer(place)
        assert ("Before" in swapped.scene.name_of(place)) == low
        swapped.key(pygame.K_RETURN)
    assert faces(swapped, 2) == run
    assert {Tile.R12, Tile.B7}.isdisjoint(swapped.table.rack.tiles)


def test_it_is_laid_with_tiles_that_are_picked_on_the_rack(swapped):
    swapped.click(swapped.piece("K2"))
    assert swapped.table.notice == "That tile makes no set with the okey."
    for tile in ("Y7", "R8", "Y8"):
        swapped.click(swapped.piece(tile))
    swapped.click("lay")
    assert sorted(p.tile.name for p in swapped.table.view.sets[-1].tiles) == ["B7", "R8", "Y8"]


def test_a_run_is_read_as_it_stands_or_else_asked_about(swapped):
    for tile in ("Y7", "Y8"):
        swapped.click(swapped.piece(tile))
    swapped.click("lay")
    assert isinstance(swapped.scene, Pick)
    swapped.key(pygame.K_ESCAPE)
    swapped.drag(swapped.piece("R8"), swapped.where(swapped.piece("B9")) + Vector2(250, 0))
    swapped.click("lay")
    assert faces(swapped, -1) == "Y6 Y7 Y8"


@pytest.mark.parametrize("way_out", ["undo", "escape"])
def test_nothing_else_is_played_until_it_is_placed_or_taken_back(swapped, way_out):
    before, rows = swapped.table.view, swapped.table.rack.rows()
    swapped.drag(swapped.piece("Y7"), ("pile", 0))
    assert swapped.table.notice.startswith("First put the okey")
    swapped.click("add")
    assert swapped.table.view == before
    if way_out == "undo":
        swapped.click("undo")
    else:
        swapped.key(pygame.K_ESCAPE)
    assert (swapped.table.half, swapped.table.view, swapped.table.rack.rows()) == (
        None,
        before,
        rows,
    )
    assert swapped.scene is swapped.table_scene


def test_it_outlasts_undoing_a_sort_from_before_its_tile_was_drawn(games):
    game = games.open(record=before_the_draw(*TO_DRAW))
    game.click("colours")
    game.click("stock")
    game.drag(game.piece("R12"), WON_FROM)
    game.wait(0.5)
    game.click("undo sort")
    assert game.table.face_of(game.piece("R12")) is Tile.B7
    game.drag(game.piece("R12"), Place(2, low=True))
    assert faces(game, 2) == "Y1 Y2 Y3 Y4"


def test_a_kept_okey_comes_to_the_rack_and_has_the_same_places(games):
    game = games.open(record=a_swap_to_make(*TO_CHOOSE, okey_swap="keep"))
    game.drag(game.piece("R12"), WON_FROM)
    game.until_my_move()
    game.click(game.piece("B7"))
    game.click(Place(2, low=True))
    assert faces(game, 2) == "Y1 Y2 Y3 Y4"


@pytest.mark.parametrize("position", [TO_ADD, TO_LAY])
@pytest.mark.parametrize("how", ["in one press", "by hand"])
def test_a_hinted_swap_keeps_its_promise(games, position, how):
    game = games.open(record=a_swap_to_make(*position))
    game.click("teach")
    hint = game.table.teaching
    assert "you can finish" in hint.words and (hint.then or hint.together)
    if how == "by hand":
        game.drag(hint.spots[0], hint.drop)
        while game.table.half:
            game.wait(0.5)
            game.click(game.table.teaching.drop or game.table.teaching.spots[0])
    else:
        game.click("follow", times=2)
    assert Tile.R12 not in game.table.view.rack
    while len(game.table.view.rack) > 1:
        game.click("teach")
        game.click("follow")
    assert "finish" in game.table.view.can


def test_a_hinted_opening_is_one_press_though_its_sets_are_scattered(games):
    game = games.open(record=played(SCATTERED, rules=Rules(game="101")))
    game.click("teach")
    game.click("follow")
    assert game.table.view.openings[0].value == 175


def test_a_double_click_on_the_left_pile_never_reaches_give_back(games):
    game = games.open(record=one_round_on(SCATTERED, Rules(game="101")))
    game.click(("pile", 3), times=2)
    assert game.table.view.taken and not game.table.notice


class Replacing(Scene):
    """Each press of its one button puts another in the same place."""

    presses = 0

    def buttons(self):
        def press():
            self.presses += 1

        return [Button(f"button {self.presses}", FRect(0, 0, 200, 200), "", press)]

    def draw(self, canvas):
        pass


def test_a_double_click_does_not_press_a_button_that_its_first_half_brought_up(games):
    game = games.open()
    game.app.push(Replacing(game.app))
    game.click("button 0", times=2)
    game.click("button 1")
    assert game.scene.presses == 2


def test_a_double_click_undoes_one_move(games):
    game = games.open(record=a_swap_to_make(*TO_ADD))
    game.click("undo", times=2)
    assert Tile.B5 in game.table.view.rack and Tile.K2 not in game.table.view.rack


def test_a_key_after_the_okeys_set_was_picked_by_mouse_can_lay_it(swapped):
    for tile in ("R8", "Y8"):
        swapped.click(swapped.piece(tile))
    swapped.steer("lay")
    swapped.key(pygame.K_RETURN)
    assert sorted(p.tile.name for p in swapped.table.view.sets[-1].tiles) == ["B7", "R8", "Y8"]
