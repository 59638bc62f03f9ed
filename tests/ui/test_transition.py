import pygame
import pytest
from pygame import Surface, Vector2

from okey_scenes.ui import theme
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.transition import Transition
from okey_scenes.ui.tween import smooth

OLD, NEW = (200, 0, 0), (0, 0, 200)


def show(canvas, transition):
    with canvas.frame(transition.make_way()):
        canvas.fill(NEW)
    transition.draw()


def old_window(size):
    canvas = Canvas(Surface(size, 0, 32))
    canvas.fill(OLD)
    return canvas


@pytest.mark.parametrize("size", [(640, 360), (481, 533)])
def test_the_new_scene_is_inside_the_ring_and_the_old_one_outside(size):
    canvas = old_window(size)
    transition, centre = Transition(canvas, calm=False), Vector2(size) / 2
    points = [(x, y) for x in range(0, size[0], 8) for y in range(0, size[1], 7)]
    for frame in range(1, 10):
        assert transition.update(0.05)
        show(canvas, transition)
        radius = centre.length() * smooth(frame / 10)
        for point in points:
            beyond = centre.distance_to(point) - radius
            allowed = [OLD] if beyond > 5 else [NEW] if beyond < -5 else [OLD, NEW, theme.IVORY]
            assert canvas.surface.get_at(point)[:3] in allowed
    with canvas.frame():
        canvas.fill(NEW)
    assert pygame.transform.average_color(canvas.surface)[:3] == NEW


def test_with_less_motion_the_old_scene_fades():
    canvas = old_window((640, 361))
    transition = Transition(canvas, calm=True)
    for share in (0.25, 0.5):
        transition.update(0.0625)
        show(canvas, transition)
        for corner in ((0, 0), (639, 360)):
            mixed = 200 * (1 - share), 0, 200 * share
            assert canvas.surface.get_at(corner)[:3] == pytest.approx(mixed, abs=2)


def test_the_press_that_opens_a_scene_and_its_drawing_have_a_frame_each(games, monkeypatch):
    game = games.open(size=(640, 360), step=1 / 60, draws=True)
    app, drawn = game.app, []
    app.ahead.on = True
    monkeypatch.setattr(app, "draw", drawn.append)
    monkeypatch.setattr(app.ahead, "end_frame", lambda: None)
    # One in every frame, as when a key is held down on a slow computer.
    monkeypatch.setattr(app.errands, "keep_up", app.ripple)
    game.tick()
    assert not drawn
    game.wait(2 / 60)
    assert len(drawn) == 2


def test_a_window_that_is_resized_in_mid_ripple_is_painted_whole(games):
    game = games.open(size=(640, 360), step=1 / 60, draws=True)
    canvas = game.app.display.canvas
    game.app.ripple()
    game.tick()
    canvas.surface = Surface((640, 360), 0, 32)
    game.app.draw(canvas)
    assert canvas.surface.get_at((0, 0))[:3] != (0, 0, 0)
