"""A mascot, or a person's animal, on the stage."""

import math
from collections.abc import Callable, Hashable
from contextlib import nullcontext

from pygame import FRect, Vector2

from okey.mascots import MASCOTS
from okey.progress.looks import Outfit
from okey_scenes.mascots.actor import Actor
from okey_scenes.mascots.figure import Figure
from okey_scenes.mascots.moods import Mood
from okey_scenes.mascots.rig import load_rig
from okey_scenes.mascots.skeleton import Skeleton
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.tween import clamp, overshoot

_AIMED = frozenset({Mood.REACH, Mood.THROW, Mood.POINT})
_AIM_WITHOUT_TARGET = 60
_FULL_GAZE_DISTANCE = 160
_EMOTE_POP = 0.22
_TALLEST_HAT = 44


class Puppet:
    """`at` is the middle of the spot where it sits. It is about 178 tall at zoom 1."""

    def __init__(self, name: str, at: Point = (0, 0), zoom: float = 1, seed: int = 0) -> None:
        self.name = name
        self.at = Vector2(at)
        self.own_hat: Callable[[], str] | None = None
        """Asked at each frame. Without it, a mascot wears what the canvas's outfit says."""
        self.hidden_below: float | None = None
        self._zoom = zoom
        self._rig = load_rig(name)
        self._actor = Actor(name, seed)
        self._skeleton = Skeleton(self._rig)
        self._figure = Figure(name, zoom, self._actor, self._skeleton)
        self._held = [layer for layer in self._rig.layers if layer.on == "hand"]
        self._watched: Vector2 | None = None
        self._target: Vector2 | None = None
        self._emote, self._emote_age = "none", 0.0
        self._updates = 0
        self.update(0)

    @property
    def mood(self) -> Mood:
        return self._actor.mood

    @property
    def hand(self) -> Vector2:
        """Where the hand that reaches and throws is now."""
        return self._on_stage(self._skeleton.arms[self._actor.side].hand)

    @property
    def box(self) -> FRect:
        x, y, width, height = self._rig.box
        return FRect(self._on_stage((x, y)), Vector2(width, height) * self._zoom)

    @property
    def top_of_head(self) -> Vector2:
        """Where the brim of a hat is now, or would be."""
        bones, rig = self._skeleton, self._rig
        return self._on_stage(bones.neck + (Vector2(rig.hat.at) - rig.neck).rotate(bones.tilt))

    @property
    def height_in_a_hat(self) -> float:
        hat = self._rig.hat
        return (_TALLEST_HAT * hat.zoom - hat.at[1]) * self._zoom

    def hat_in(self, outfit: Outfit) -> str:
        if self.own_hat:
            return self.own_hat()
        return outfit.hat_of(self.name) if self.name in MASCOTS else ""

    def look(self, outfit: Outfit) -> Hashable:
        """It is drawn the same for as long as this is the same."""
        return self, self._updates, *self.at, self.hidden_below, self.hat_in(outfit)

    def play(self, mood: Mood, seconds: float | None = None, target: Point | None = None) -> None:
        """Blend into a mood. Reaching, throwing and pointing aim the nearer arm at the target."""
        self._target = Vector2(target) if target is not None and mood in _AIMED else None
        side, aim = 1, float(_AIM_WITHOUT_TARGET)
        if self._target is not None:
            side = 1 if self._target.x >= self.at[0] else -1
            way = self._target - self._on_stage(self._rig.shoulder_on(side))
            aim = math.degrees(math.atan2(side * way.x, way.y))
            aim = 150 if aim < -90 else min(aim, 150)
        self._actor.play(mood, seconds, side, aim)

    def speak(self, seconds: float) -> None:
        """Move the mouth, whatever the mood."""
        self._actor.speak(seconds)

    def look_at(self, point: Point | None) -> None:
        """With no point, it looks at what it is aiming at, or glances about."""
        self._watched = None if point is None else Vector2(point)

    def update(self, seconds: float, calm: bool = False) -> None:
        """`calm` is reduced motion: expressions and blinks, but no bouncing or swaying."""
        actor = self._actor
        self._updates += 1
        actor.update(seconds, calm, self._watching())
        self._skeleton.update(actor.pose, actor.gaze, actor.side, seconds, calm)
        if (emote := actor.pose.swaps["emote"]) != self._emote:
            self._emote, self._emote_age = emote, 0
        self._emote_age += _EMOTE_POP if calm else seconds

    def draw_body(self, canvas: Canvas) -> None:
        with nullcontext() if self.hidden_below is None else canvas.above(self.hidden_below):
            self._figure.draw_body(canvas, Vector2(self.at), self.hat_in(canvas.outfit))

    def draw_arms(self, canvas: Canvas) -> None:
        """All that goes in front of the rack: the arms, the prop and the sign of a feeling."""
        at = Vector2(self.at)
        if self._actor.pose.swaps["form"] == "out":
            self._figure.draw_arms(canvas, at)
        self._figure.draw_layers(canvas, at, self._held)
        if self._emote != "none":
            size = 0.3 + 0.7 * overshoot(clamp(self._emote_age / _EMOTE_POP))
            self._figure.draw_emote(canvas, at, self._emote, size)

    def draw(self, canvas: Canvas) -> None:
        self.draw_body(canvas)
        self.draw_arms(canvas)

    def warm(self, canvas: Canvas) -> None:
        """Rasterise every part now, so that no later frame has to."""
        list(self._figure.sprites(canvas))

    def _on_stage(self, point: Point) -> Vector2:
        return Vector2(point) * self._zoom + self.at

    def _watching(self) -> Vector2 | None:
        point = self._watched
        if point is None and self.mood in _AIMED:
            point = self._target
        if point is None:
            return None
        way = point - self._on_stage(self._rig.face[:2])
        return way / max(way.length(), _FULL_GAZE_DISTANCE * self._zoom)
