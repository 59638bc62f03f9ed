"""A table's link as a QR code."""

import pygame
from pygame import FRect, Surface

from okey.net import qr_squares
from okey_scenes.ui import shapes, theme
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite


def draw_qr(canvas: Canvas, link: str, box: FRect) -> None:
    def make() -> Sprite:
        squares = qr_squares(link)
        small = Surface((len(squares), len(squares)), pygame.SRCALPHA)
        for y, row in enumerate(squares):
            for x, dark in enumerate(row):
                small.set_at((x, y), theme.BLACK if dark else (0, 0, 0, 0))
        # A camera reads it best when every square is the same whole number of pixels.
        side = max(1, int(min(box.size) * canvas.scale / len(squares)))
        return Sprite.centred(pygame.transform.scale_by(small, side))

    shapes.plate(canvas, box, shapes.Plate(theme.WHITE))
    canvas.draw(canvas.cached(("qr", link, box.size), make), box.center)
