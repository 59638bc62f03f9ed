"""The rims that a hint draws round tiles."""

import pygame
import pytest
from pygame import FRect

from okey.engine import Rules
from okey_scenes.table import pointing
from tools.support.driver import dealt


@pytest.mark.parametrize(
    ("corners", "spans"),
    [
        ([(152, 10), (100, 10), (100, 90)], [(100, 150), (100, 202)]),
        ([(600, 10.4), (100, 10.6)], [(100, 150), (600, 650)]),
        ([(152, 10.4), (100, 10.6), (204, 10.6)], [(100, 254)]),
    ],
    ids=["two tiers", "far apart, while sliding", "side by side, while sliding"],
)
def test_only_neighbours_share_a_rim(games, monkeypatch, corners, spans):
    rims = []
    monkeypatch.setattr(pointing.shapes, "glow", lambda _canvas, box, *_, **__: rims.append(box))
    canvas = games.open(size=(480, 270)).app.display.canvas
    pointing.draw_together(canvas, [FRect(corner, (50, 70)) for corner in corners])
    assert sorted((rim.left - 2, rim.right + 2) for rim in rims) == spans


def test_a_box_that_is_inside_out_is_drawn_as_a_speck(games):
    canvas = games.open(size=(480, 270)).app.display.canvas
    canvas.surface.fill("black")
    box = FRect(900, 300, -500, 70)
    pointing.shapes.plate(canvas, box, pointing.shapes.CARD)
    pointing.shapes.glow(canvas, box)
    canvas.surface.set_colorkey("black")
    assert canvas.surface.get_bounding_rect().width < 20


def test_the_rim_round_the_stock_leaves_its_count_readable(games):
    game = games.open(record=dealt(rules=Rules(game="101"), starter=3))
    game.until_my_move()
    count = game.table.layout["stock.count"].inflate(-12, -12)

    def count_as_drawn():
        return pygame.image.tobytes(game.picture().subsurface(count), "RGB")

    before = count_as_drawn()
    game.click("teach")
    game.wait(1)
    assert "stock" in game.table.teaching.spots
    assert count_as_drawn() == before
