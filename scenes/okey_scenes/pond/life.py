"""How each kind of prop moves. Every pose is a function of the clock alone."""

import math
from collections.abc import Callable

import pygame
from pygame import Vector2

from okey_scenes.pond.backdrop import Backdrop, pixels_of
from okey_scenes.pond.pictures import sprite_of
from okey_scenes.pond.tiled_map import Prop, Role
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import arch, between, clamp, mix, pulse, smooth

_SWAY_STEPS_PER_DEGREE = 4
_WISPS = 3


def draw_on_water(canvas: Canvas, backdrop: Backdrop, sprite: Sprite, at: Point) -> None:
    """Draws only on open water, so that a fish passes under the lily pads and the table."""
    box = pixels_of(canvas, sprite, at)
    wet = sprite.surface
    if backdrop.dry.overlap(pygame.Mask(box.size, fill=True), box.topleft):
        wet = wet.copy()
        backdrop.dry.to_surface(wet, setcolor=(0, 0, 0, 0), unsetcolor=None, dest=(-box.x, -box.y))
    canvas.blit(wet, box.x, box.y)


def _glint(canvas: Canvas, _backdrop: Backdrop, prop: Prop, time: float) -> None:
    canvas.draw(sprite_of(canvas, prop, time), prop.box.center)


def _sway(canvas: Canvas, _backdrop: Backdrop, prop: Prop, time: float) -> None:
    beat = time * math.tau / prop.period
    lean = prop.reach[0] * (0.7 * math.sin(beat) + 0.3 * math.sin(beat * 0.43))
    # A tall stalk would jerk in the canvas's steps of a whole degree.
    step = round(math.degrees(lean / prop.box.height) * _SWAY_STEPS_PER_DEGREE)

    def bend() -> Sprite:
        upright = sprite_of(canvas, prop)
        root = upright.anchor[0], upright.anchor[1] + prop.box.height / 2 * canvas.scale
        return Sprite(upright.surface, root).turned(step / _SWAY_STEPS_PER_DEGREE)

    canvas.draw(canvas.cached((prop.picture(), prop.box.size, step), bend), prop.box.midbottom)


def _wander(prop: Prop, time: float) -> Vector2:
    beat = time * math.tau / prop.period
    across, down = prop.reach
    return Vector2(across * math.sin(beat), down * math.sin(beat * 1.7 + 1)) + prop.box.center


def _drift(canvas: Canvas, _backdrop: Backdrop, prop: Prop, time: float) -> None:
    canvas.draw(sprite_of(canvas, prop, time), _wander(prop, time))


def _firefly(canvas: Canvas, _backdrop: Backdrop, prop: Prop, time: float) -> None:
    glow = mix(0.15, 1, pulse(time, prop.period / 3.3))
    canvas.draw(sprite_of(canvas, prop), _wander(prop, time), alpha=glow)


def _steam(canvas: Canvas, _backdrop: Backdrop, prop: Prop, time: float) -> None:
    for wisp in range(_WISPS):
        age = (time / prop.period + wisp / _WISPS) % 1
        curl = prop.reach[0] * (wisp - 1 + 0.6 * math.sin(age * 5 + wisp * 2))
        at = prop.box.centerx + curl, prop.box.centery + prop.reach[1] * age
        canvas.draw(sprite_of(canvas, prop), at, zoom=(-1 if wisp % 2 else 1, 1), alpha=arch(age))


def _fish(canvas: Canvas, backdrop: Backdrop, prop: Prop, time: float) -> None:
    """It rises, swims its reach, dives, and comes back the other way."""
    lap, share = divmod(time / prop.period, 1)
    alpha = clamp(2 * arch(share))
    way = Vector2(prop.reach) * (-1 if lap % 2 else 1)
    start = Vector2(prop.box.center) + (prop.reach if lap % 2 else (0, 0))
    facing = math.copysign(1, way.x)
    angle = (way * facing).as_polar()[1]
    sprite = canvas.posed(sprite_of(canvas, prop, time), angle=angle, zoom=(facing, 1), alpha=alpha)
    draw_on_water(canvas, backdrop, sprite, start + way * share + (0, 2 * math.sin(time * 1.3)))


def _dragonfly(canvas: Canvas, _backdrop: Backdrop, prop: Prop, time: float) -> None:
    """It hovers, then darts to another spot within its reach."""
    hop, share = divmod(time / prop.period, 1)
    here, there = (
        Vector2(prop.reach[0] * math.sin(count * 2.4), prop.reach[1] * math.sin(count * 1.1))
        for count in (hop, hop + 1)
    )
    dart = smooth(between(share, 0, 0.35))
    facing = math.copysign(1, there.x - here.x)
    at = here.lerp(there, dart) + prop.box.center + (0, 2 * math.sin(time * 3))
    tilt = facing * 3 * round(4 * arch(dart))
    canvas.draw(sprite_of(canvas, prop, time), at, zoom=(facing, 1), angle=tilt)


MOVES: dict[Role, Callable[[Canvas, Backdrop, Prop, float], None]] = {
    Role.TILE: _glint,
    Role.SWAY: _sway,
    Role.DRIFT: _drift,
    Role.STEAM: _steam,
    Role.FISH: _fish,
    Role.DRAGONFLY: _dragonfly,
    Role.FIREFLY: _firefly,
}
