"""Faces that do not move: a mascot's head, and the bust of a person's animal."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface, Vector2

from okey_scenes.mascots.actor import Actor
from okey_scenes.mascots.figure import Figure
from okey_scenes.mascots.moods import Mood
from okey_scenes.mascots.rig import load_rig
from okey_scenes.mascots.skeleton import Skeleton
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.workshop import Allowance, Steps

_BUST = 174
"""The side of a square that holds any animal's bust in any hat."""
_USUAL_DRAWING = 200


def portrait(canvas: Canvas, name: str, size: float, mood: Mood = Mood.IDLE) -> Sprite:
    """The head alone, centred and about `size` across."""
    return canvas.cached(("portrait", name, size, mood), lambda: _head(canvas, name, size, mood))


def bust(canvas: Canvas, name: str, size: float, hat: str = "") -> Sprite:
    """Centred, and no more than `size` either way. A head alone would lose the wings or shell."""

    def make() -> Steps[Sprite]:
        # Drawn larger, since a small hat blurs as it is tilted. One drawing serves most sizes.
        drawn = _USUAL_DRAWING if 1.5 * size <= _USUAL_DRAWING else 2 * size
        key = "bust drawing", name, drawn, hat
        large = yield from canvas.keeping(key, _bust(canvas, name, drawn, hat))
        return large.stretched(size / drawn, size / drawn)

    return canvas.cached(("bust", name, size, hat), make)


def _head(canvas: Canvas, name: str, size: float, mood: Mood) -> Steps[Sprite]:
    rig = load_rig(name)
    yield
    actor = Actor(name, 0)
    actor.freeze(mood)
    if actor.pose.swaps["form"] != "out":
        actor.freeze(Mood.SULK)
    easel = _easel(2 * size * canvas.scale)
    zoom = size * canvas.scale / rig.face[2] / easel.scale
    at = easel.bounds.center - Vector2(rig.face[:2]) * zoom
    head = [layer for layer in rig.layers if layer.on == "head" and layer.part != "neck"]
    figure = Figure(name, zoom, actor, Skeleton(rig))
    yield from _painting(easel, lambda: figure.draw_layers(easel, at, head))
    return _cut_out(easel)


def _bust(canvas: Canvas, name: str, size: float, hat: str) -> Steps[Sprite]:
    rig = load_rig(name)
    yield
    actor, skeleton = Actor(name, 0), Skeleton(rig)
    actor.freeze(Mood.IDLE)
    skeleton.update(actor.pose, actor.gaze, 1, 0, calm=True)
    pixels = size * canvas.scale
    easel = _easel(1.1 * pixels)
    zoom = pixels / _BUST / easel.scale
    at = easel.bounds.midbottom - Vector2(0, rig.bust) * zoom
    figure = Figure(name, zoom, actor, skeleton)

    def paint() -> None:
        figure.draw_body(easel, at, hat)
        figure.draw_arms(easel, at)

    yield from _painting(easel, paint)
    return _cut_out(easel)


def _painting(easel: Canvas, paint: Callable[[], None]) -> Steps[None]:
    """Makes the parts one at a time, and then paints them."""
    while True:
        yield
        one_step = Allowance(lambda: 0, until=0, owed=True)
        with easel.onto(Surface((0, 0))), easel.within(one_step):
            paint()
        if not one_step.ran_out:
            break
    yield
    paint()
    yield


def _easel(pixels: float) -> Canvas:
    side = math.ceil(pixels)
    return Canvas(Surface((side, side), pygame.SRCALPHA))


def _cut_out(easel: Canvas) -> Sprite:
    return Sprite.centred(Sprite.centred(easel.surface).trimmed().surface)
