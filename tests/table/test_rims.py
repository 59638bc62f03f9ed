"""The green rim round the tiles that a hint says go together."""

import pytest
from pygame import FRect

from okey_scenes.table import pointing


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
