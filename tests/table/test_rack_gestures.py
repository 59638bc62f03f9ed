"""The rack, handled through real mouse events."""

import pygame
import pytest
from pygame import Vector2

from okey.engine import Tile
from okey.play.rack import Slot
from okey_scenes.ask import Ask

TOP = "R1 R2 R3 . K5 K5 . B7"
BOTTOM = "Y9 B9 K9 . Y2 Y4 . B12 R11 K13 B1"
TILES = f"{TOP} {BOTTOM}".replace(".", "")
MY_PILE, LEFT_PILE = ("pile", 0), ("pile", 3)


@pytest.fixture
def game(games):
    """The player starts, with fifteen tiles."""
    game = games.dealt(TILES)
    game.set_rack(TOP, BOTTOM)
    return game


@pytest.fixture
def drawing(game):
    """The player has thrown K13 and must now draw or take."""
    game.drag(game.piece("K13"), MY_PILE)
    game.until_my_move()
    return game


def test_a_dragged_tile_stays_where_it_is_put(game):
    game.drag(game.piece("Y4"), Slot(0, 12))
    game.wait(2)
    assert game.tier(0) == f"{TOP} . . . . Y4"
    assert game.tier(1) == "Y9 B9 K9 . Y2 . . B12 R11 K13 B1"


def test_neighbours_slide_aside_under_a_dragged_tile_and_back_if_it_leaves(game):
    neighbour = game.piece("R3")
    home = game.where(neighbour)
    game.press(game.piece("Y4"))
    game.move(home - Vector2(20, 0))
    game.wait(0.5)
    assert game.scene.rack_view.where(neighbour).x > home.x + 40
    game.move(Vector2(640, 230))
    game.release(Vector2(640, 230))
    game.wait(1)
    assert game.scene.rack_view.where(neighbour).distance_to(home) < 1
    assert (game.tier(0), game.tier(1)) == (TOP, BOTTOM)


def test_holding_a_tile_picks_up_its_whole_set(game):
    game.press(game.piece("B9"))
    game.wait(0.6)
    game.move(Slot(0, 11))
    game.release(Slot(0, 11))
    assert game.tier(0) == f"{TOP} . . Y9 B9 K9"


def test_a_set_is_dragged_by_the_mark_under_it(game):
    game.drag(game.where(Slot(0, 0)) + Vector2(0, 42), game.where(Slot(1, 13)) + Vector2(0, 42))
    assert game.tier(1) == f"{BOTTOM} . . R1 R2 R3"


def test_plain_clicks_move_a_tile_a_set_and_wedge_a_tile_between_two(game):
    game.click(game.piece("Y2"))
    game.click(Slot(0, 9))
    for _ in range(2):
        game.click(game.piece("R2"))
    game.click(Slot(0, 12))
    game.click(game.piece("B7"))
    game.click(game.where(game.piece("R2")) + Vector2(27, 0))
    assert game.tier(0).replace(". ", "") == "K5 K5 Y2 R1 R2 B7 R3"


def test_clicking_another_tile_chooses_it_and_moves_nothing(game):
    game.click(game.piece("Y2"))
    game.click(game.piece("R11"))
    assert (game.tier(0), game.tier(1)) == (TOP, BOTTOM)
    game.click(MY_PILE)
    assert game.table.view.piles[0] == (Tile.R11,)


@pytest.mark.parametrize("copy", [0, 1])
def test_the_twin_that_was_thrown_is_the_one_that_leaves(game, copy):
    game.click(game.piece("K5", copy), times=2)
    assert game.tier(0) == ("R1 R2 R3 . . K5 . B7", "R1 R2 R3 . K5 . . B7")[copy]


def test_a_triple_click_throws_one_tile_and_loses_none(game):
    game.click(game.piece("R11"), times=3)
    assert game.table.view.piles[0] == (Tile.R11,)
    assert sorted(game.table.rack.tiles) == sorted(game.table.view.rack)
    assert len(game.table.rack.tiles) == 14


@pytest.mark.parametrize("how", ["released outside", "release never seen", "focus lost"])
def test_a_tile_let_go_outside_the_window_goes_home(game, how):
    piece = game.piece("Y2")
    game.press(piece)
    game.move(Vector2(-80, 300))
    if how == "released outside":
        game.release(Vector2(-80, 300))
    elif how == "focus lost":
        game.post(pygame.WINDOWFOCUSLOST)
    else:
        game.post(pygame.MOUSEMOTION, pos=(900, 600), buttons=(0, 0, 0))
    game.wait(1)
    assert game.scene.rack_view.where(piece).distance_to(game.where(Slot(1, 4))) < 1


@pytest.mark.parametrize("source", ["stock", LEFT_PILE])
def test_a_tile_is_dragged_from_the_stock_or_the_left_straight_into_a_slot(drawing, source):
    offered, stock = drawing.table.view.offered, drawing.table.view.stock
    drawing.drag(source, Slot(0, 13))
    view = drawing.table.view
    assert drawing.table.rack[Slot(0, 13)].tile is view.rack[-1]
    assert view.stock == stock - 1 if source == "stock" else view.rack[-1] is offered


def test_a_stock_tile_dropped_back_is_not_drawn(drawing):
    drawing.drag("stock", Vector2(640, 220))
    assert drawing.table.view.must_draw


def test_drawing_moves_no_other_tile(drawing):
    before = list(drawing.table.rack)
    drawing.click("stock", times=2)
    assert set(before) < set(drawing.table.rack)
    assert not drawing.table.notice


def test_the_rack_can_be_arranged_while_others_play(game):
    game.click(game.piece("K13"), times=2)
    game.press(game.piece("Y2"))
    game.move(Slot(0, 15))
    game.until(lambda: game.table.view.turn == 2)
    game.release(Slot(0, 15))
    assert game.table.rack[Slot(0, 15)].tile is Tile.Y2


def test_an_okey_is_turned_over_by_a_right_click_or_by_its_button(game):
    okey = game.piece("B7")
    game.click(okey, button=3)
    assert okey.face_down
    game.click(okey)
    game.click("turn over")
    assert not okey.face_down
    game.click(game.piece("R1"), button=3)
    assert not game.piece("R1").face_down


def test_throwing_an_okey_asks_first(game):
    game.click(game.piece("B7"), times=3)
    assert isinstance(game.scene, Ask)
    game.click("answer 0")
    assert game.table.view.piles[0] == ()
    game.drag(game.piece("B7"), MY_PILE)
    game.click("answer 1")
    assert game.table.view.piles[0] == (Tile.B7,)


def test_a_sort_puts_gaps_between_the_best_sets(games):
    game = games.dealt("K9 R3 Y1 B9 R1 Y13 K2 Y9 R2 Y12 B4 K7 R11 B1 Y5")
    game.click("runs")
    blocks = [{str(piece.tile) for piece in block} for block in game.table.rack.blocks()]
    for wanted in ("R1 R2 R3", "Y12 Y13 Y1", "Y9 B9 K9"):
        assert set(wanted.split()) in blocks


@pytest.mark.parametrize("size", [(2560, 1440), (1024, 768), (700, 300)])
def test_clicks_land_in_a_window_of_any_size(games, size):
    game = games.dealt(TILES, size=size)
    game.drag(game.piece("R11"), MY_PILE)
    assert game.table.view.piles[0] == (Tile.R11,)


def test_clicks_land_when_the_mouse_is_reported_in_points_at_200_percent(games, monkeypatch):
    game = games.dealt(TILES, size=(2560, 1440))
    window = game.app.display.window
    in_points = type("Window", (), {"size": (1280, 720), "destroy": window.destroy})
    monkeypatch.setattr(game.app.display, "window", in_points)
    x, y = game.where(game.piece("R11"))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        game.post(kind, pos=(round(x), round(y)), button=1)
    game.tick()
    assert game.table.view.piles[0] == (Tile.R11,)


def test_a_tile_still_carried_from_the_rack_before_is_forgotten_when_the_next_turns_up(game):
    game.press(game.piece("B7"))
    game.move("middle")
    view = game.scene.rack_view
    assert view.in_hand == (game.piece("B7"),)
    game.table.racks.arrange(game.table.rack.without(game.piece("B7")))
    view.turn_up_in_a_wave()
    view.draw_carried(game.app.display.canvas)
    assert view.in_hand == ()
