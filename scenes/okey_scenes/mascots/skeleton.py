"""Where a pose puts the joints, measured from the spot where the mascot sits.

Angles and stretches move in steps, because each new one is a new sprite to make and keep.
"""

from dataclasses import dataclass, field

from pygame import Vector2

from okey_scenes.mascots.clip import Pose
from okey_scenes.mascots.rig import Rig
from okey_scenes.ui.tween import approach, clamp

_AIM_STRETCH = 0.2
_FAST_ARM = 300  # degrees a second
_SPRING_STEP = 1 / 60
_LONGEST_SWING = 0.1


def stepped(value: float, step: float) -> float:
    return round(value / step) * step


@dataclass(slots=True)
class Arm:
    side: int
    length: float
    drawing: str = "rest"
    wanted: float = 0
    angle: float = 0
    stretch: float = 1
    shoulder: Vector2 = field(default_factory=Vector2)
    hand: Vector2 = field(default_factory=Vector2)


@dataclass(slots=True)
class Pendulum:
    """Follow-through: an angle that trails a moving point, overshoots and settles."""

    angle: float = 0
    _speed: float = 0
    _last: Vector2 | None = None

    def trail(self, point: Vector2, seconds: float, calm: bool) -> None:
        moved = point - (point if self._last is None else self._last)
        self._last = point
        if calm:
            self.angle = self._speed = 0
            return
        self._speed += 22 * (moved.x + 0.6 * moved.y)
        left = min(seconds, _LONGEST_SWING)
        while left > 0:
            step = min(left, _SPRING_STEP)
            self._speed -= (190 * self.angle + 7 * self._speed) * step
            self.angle = clamp(self.angle + self._speed * step, -24, 24)
            left -= step


class Skeleton:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self.root = Vector2()
        self.neck = Vector2(rig.neck)
        self.prop = Vector2()
        self.stretch = 1.0, 1.0
        self.lean = self.tilt = 0.0
        self.arms = {side: Arm(side, rig.arms["rest"]) for side in (-1, 1)}
        self.head_swing, self.prop_swing = Pendulum(), Pendulum()
        self._holder = 0.0

    def update(self, pose: Pose, gaze: Vector2, side: int, seconds: float, calm: bool) -> None:
        dials = pose.dials
        self.root = Vector2(0, -dials["lift"])
        self.lean = stepped(dials["lean"], 2)
        taller = 0 if self.lean else stepped(dials["stretch"], 2) / 100
        self.stretch = 1 - taller / 2, 1 + taller
        self.tilt = stepped(clamp(dials["tilt"] + dials["lean"] / 2, -8, 8), 2)
        self.neck = self.on_body(self._rig.neck) + Vector2(dials["shake"], dials["nod"])
        if not calm:
            self.neck += (2.5 * gaze.x, 1.5 * gaze.y)
        for arm, name in ((self.arms[1], "lead"), (self.arms[-1], "off")):
            extra = _AIM_STRETCH * dials["aim"] if arm.side == side else 0
            self._bend(arm, pose.swaps[f"{name}_arm"], dials[name], 1 + extra, seconds)
        # The prop is passed to whichever hand is not busy.
        self._holder += ((side < 0) - self._holder) * approach(seconds, 22)
        self.prop = self.arms[-1].hand.lerp(self.arms[1].hand, clamp(self._holder))
        self.head_swing.trail(self.neck + Vector2(self.tilt, 0), seconds, calm)
        self.prop_swing.trail(self.prop, seconds, calm)

    def on_body(self, point: tuple[float, float]) -> Vector2:
        stretched = Vector2(point[0] * self.stretch[0], point[1] * self.stretch[1])
        return self.root + stretched.rotate(self.lean)

    def _bend(self, arm: Arm, drawing: str, angle: float, reach: float, seconds: float) -> None:
        drawn = self._rig.arms[drawing]
        # The length glides when the drawing is swapped, so that the hand does not jump.
        arm.length += (drawn * reach - arm.length) * approach(seconds, 30)
        arm.drawing = drawing
        arm.stretch = clamp(stepped(arm.length / drawn, 0.2), 0.6, 1.2)
        fast = abs(angle - arm.wanted) > _FAST_ARM * seconds
        arm.wanted = angle
        arm.angle = -arm.side * stepped(angle, 9 if fast else 3)
        arm.shoulder = self.on_body(self._rig.shoulder_on(arm.side))
        arm.hand = arm.shoulder + Vector2(0, drawn * arm.stretch).rotate(arm.angle)
