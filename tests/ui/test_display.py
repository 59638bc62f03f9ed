import pygame
import pytest

from tools.support.driver import dealt


@pytest.mark.parametrize("size", [(16, 9), (1, 1), (900, 20)])
def test_a_window_squeezed_below_the_smallest_size_still_shows_the_table(games, size):
    game = games.open(record=dealt(), draws=True, size=(640, 360))
    window = game.app.display.window
    window.minimum_size, window.size = (1, 1), size
    game.wait(0.4)
    picture = game.picture()
    assert picture.size == size
    assert pygame.transform.average_color(picture)[:3] != (0, 0, 0)
