"""The window opens on the logo and the buttons, and the rest comes a little in each frame."""

import pygame
import pytest

from okey_scenes.launch import open_app
from okey_scenes.ui import text


@pytest.mark.usefixtures("games")
def test_the_first_frame_has_the_buttons_and_does_not_license_a_long_second_one(monkeypatch):
    made, written, load, write = [], [], pygame.image.load_sized_svg, text.write
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda *a: made.append(a[1]) or load(*a))
    monkeypatch.setattr(text, "write", lambda *a: written.append(a[1]) or write(*a))
    app = open_app((640, 360), 1, "en")
    try:
        # Each picture takes 2 ms, and nothing else takes any time.
        app.ahead.clock = lambda: 0.002 * len(made)
        app.frame(0)
        assert {"Learn", "Short game", "Settings"} <= set(written)
        first = len(made)
        app.frame(1 / 60)
        assert 0 < len(made) - first <= 4
    finally:
        app.close()
