"""The ghost hand, which acts out a press or a drag, over and over, until the learner takes over."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from okey.engine import Tile
from okey_scenes.ui import shapes, tile_art
from okey_scenes.ui.canvas import STAGE, Canvas
from okey_scenes.ui.tween import arch, between, smooth

REST_SECONDS = 1.6
_ARRIVED, _PRESSED = 0.55, 1.0
_CARRY_SECONDS, _LAND_SECONDS, _FADE_SECONDS = 1.3, 0.55, 0.35
_TILTS = (-22, 90, -90, 180)
"""From below, from the left, from the right and from above: the best first."""
_APPROACH, _REACH, _PALM = 70, 46, 44
_OFF_THE_NUMERAL, _INSIDE = 15, 8
_HAND_ALPHA, _TILE_ALPHA = 0.94, 0.8


@dataclass(frozen=True, slots=True)
class Act:
    start: Vector2
    end: Vector2 | None = None
    tile: Tile | None = None
    by_presses: bool = False
    """Whether it presses the start and then the end, and does not drag."""
    tilt: int = _TILTS[0]

    @property
    def wrist(self) -> Vector2:
        """The way from the fingertip to the rest of the hand."""
        return Vector2(0, 1).rotate(self.tilt)

    @property
    def palm(self) -> FRect:
        """What the hand hides as it presses the start."""
        return shapes.box_at(self.start + self.wrist * (_OFF_THE_NUMERAL + _REACH), _PALM, _PALM)


def pressing(target: FRect, buttons: Sequence[FRect], things: Sequence[FRect]) -> Act:
    """A press near the target's edge, from the side where the hand hides least."""

    def from_side(tilt: int) -> Act:
        room = (Vector2(target.size) / 2).elementwise() - (_OFF_THE_NUMERAL + _INSIDE)
        side = Vector2(0, 1).rotate(tilt).elementwise() * Vector2(max(0, room.x), max(0, room.y))
        return Act(target.center + side, tilt=tilt)

    def hidden(act: Act) -> tuple[bool, float]:
        misplaced = not STAGE.contains(act.palm) or act.palm.collidelist(buttons) >= 0
        parts = (act.palm.clip(box) for box in things)
        return misplaced, sum(part.width * part.height for part in parts)

    return min(map(from_side, _TILTS), key=hidden)


@dataclass(frozen=True, slots=True)
class Pose:
    finger: Vector2
    alpha: float
    down: bool
    ring: float | None
    """How far the ring from a press has spread."""
    tile: Vector2 | None


class Ghost:
    def __init__(self) -> None:
        self.act: Act | None = None
        self._time = 0.0

    def begin(self, wait: float) -> None:
        """Vanish, and start again after this many seconds."""
        self._time = -wait

    def update(self, seconds: float, act: Act | None) -> None:
        self.act = act
        if act:
            self._time += seconds

    def pose(self, calm: bool) -> Pose | None:
        """None while it is out of sight."""
        act = self.act
        if act is None or self._time < 0:
            return None
        finger = act.wrist * _OFF_THE_NUMERAL
        if calm:
            return Pose(act.start + finger, 1, down=True, ring=0.3, tile=act.end)
        there = _PRESSED + _CARRY_SECONDS
        leaves = there + _LAND_SECONDS if act.end else _PRESSED + 0.3
        time = self._time % (leaves + _FADE_SECONDS + REST_SECONDS)
        alpha = between(time, 0, 0.25) - between(time, leaves, leaves + _FADE_SECONDS)
        if alpha <= 0:
            return None
        at = act.start + act.wrist * _APPROACH * (1 - smooth(between(time, 0, _ARRIVED)))
        down = _ARRIVED <= time < _PRESSED - 0.15
        ring = between(time, _ARRIVED, _PRESSED) if _ARRIVED <= time < _PRESSED else None
        tile = None
        if act.end and time >= _ARRIVED:
            way = smooth(between(time, _PRESSED, there))
            lift = min(70, abs(act.end.x - act.start.x) / 8) * arch(way)
            tile = at = act.start.lerp(act.end, way) - Vector2(0, lift)
            if act.by_presses:
                tile = act.end if time >= there else None
                down = down or there <= time < there + 0.3
            else:
                down = time < there + 0.1
            if there <= time < leaves:
                ring = between(time, there, leaves)
        return Pose(at + finger, alpha, down, ring, tile)

    def draw(self, canvas: Canvas, okey: Tile, zoom: float, calm: bool) -> None:
        if self.act is None or (pose := self.pose(calm)) is None:
            return
        alpha = round(pose.alpha * 4) / 4
        if pose.tile and self.act.tile is not None:
            sprite = tile_art.tile_sprite(canvas, self.act.tile, okey, zoom)
            canvas.draw(sprite, pose.tile, alpha=alpha * _TILE_ALPHA)
        if pose.ring is not None:
            spread = round(pose.ring * 6) / 6
            ring = canvas.svg("lessons/press.svg")
            canvas.draw(ring, pose.finger, zoom=0.4 + 0.8 * spread, alpha=1 - spread**2)
        hand = canvas.svg("lessons/hand.svg", 0.8 if pose.down else 0.92, anchor=(0, 4))
        canvas.draw(hand, pose.finger, angle=self.act.tilt, alpha=alpha * _HAND_ALPHA)
