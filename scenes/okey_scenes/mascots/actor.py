"""A mascot's behaviour in time: its mood, blending, blinks, glances, speech and fidgets."""

import math
import random

from pygame import Vector2

from okey_scenes.mascots.clip import Pose
from okey_scenes.mascots.moods import HELD, WITH_A_TILE, Mood
from okey_scenes.mascots.rig import load_clips, load_rig
from okey_scenes.ui.tween import approach, clamp, mix, smooth

_BLEND_IN = 0.12
_BLEND_OUT = 0.3
_BLINK = 0.13
_SYLLABLE = 0.11
_AIM_LEAN = 7
_SIDEWAYS = ("lean", "tilt", "shake", "gaze_x")
_BOUNCES = ("lift", "stretch", "lean", "tilt", "shake", "puff")
_BLINKING_EYES = frozenset({"open", "half", "sad", "quiz"})


class Actor:
    """Its pose has `lead` as the arm on the right of the screen, whichever arm leads the clip."""

    def __init__(self, name: str, seed: int) -> None:
        self._rig = load_rig(name)
        self._clips = load_clips(name)
        self._random = random.Random(f"{name} {seed}")
        self.mood = Mood.IDLE
        self.side = 1
        """1 when the arm on the right of the screen leads, and -1 when the other does."""
        self.gaze = Vector2()
        self._clip = self._clips[Mood.IDLE]
        self._time = self._random.uniform(0, self._clip.seconds)
        self._ends = math.inf
        self._aim = 0.0
        self.pose = self._before = self._clip.pose(self._time)
        self._blend = _BLEND_IN
        self._clock = self._speaks_until = 0.0
        self._glance = Vector2()
        self._glances_at = self._soon(1, 3)
        self._blinks_at = self._soon(1, 4)
        self._fidgets_at = self._soon(4, 12)

    def play(self, mood: Mood, seconds: float | None, side: int, aim: float) -> None:
        """`aim` is the angle of the leading arm when it is on its target."""
        lasts = math.inf if mood in HELD else self._clips[mood].seconds
        if mood is self.mood and mood in HELD and mood is not Mood.POINT:
            # Asking again carries on, so that Shelly does not come out of her shell to go back in.
            if mood is not Mood.IDLE:
                self._ends = lasts if seconds is None else self._time + seconds
            return
        self._start(mood, lasts if seconds is None else seconds, _BLEND_IN)
        self.mood, self.side, self._aim = mood, side, aim

    def speak(self, seconds: float) -> None:
        self._speaks_until = self._clock + seconds

    def freeze(self, mood: Mood) -> None:
        """Take the pose that best shows the mood, at once."""
        self.pose = self._clips[mood].pose(self._clips[mood].still)
        self.gaze = Vector2(self.pose.dials["gaze_x"], self.pose.dials["gaze_y"])

    def update(self, seconds: float, calm: bool, watching: Vector2 | None) -> None:
        self._clock += seconds
        self._time += seconds
        if self._time >= self._ends:
            late = self._time - self._ends
            self._start(Mood.IDLE, math.inf, _BLEND_OUT / self._rig.tempo)
            self.mood, self._time = Mood.IDLE, late
        elif self._clock >= self._fidgets_at and self.mood is Mood.IDLE and not calm:
            fidget = self._random.choice(list(self._rig.fidgets))
            self._start(fidget, self._clips[fidget].seconds, _BLEND_OUT)
            self.side = 1
        self.pose = self._blended(self._sided(self._acted(calm)))
        self._look(seconds, watching)
        self._blink_and_speak()

    def _start(self, clip: str, lasts: float, blend: float) -> None:
        self._before, self._blend = self.pose, blend
        self._clip, self._time, self._ends = self._clips[clip], 0, lasts
        self._fidgets_at = self._soon(7, 15)

    def _acted(self, calm: bool) -> Pose:
        held_still = calm and self.mood not in WITH_A_TILE
        pose = self._clip.pose(self._clip.still if held_still else self._time)
        dials = pose.dials
        dials["lead"] = mix(dials["lead"], self._aim, dials["aim"])
        dials["lean"] += dials["aim"] * _AIM_LEAN * math.sin(math.radians(self._aim))
        if calm:
            dials.update(dict.fromkeys(_BOUNCES, 0.0))
        return pose

    def _sided(self, pose: Pose) -> Pose:
        if self.side < 0:
            dials, swaps = pose
            for name in _SIDEWAYS:
                dials[name] = -dials[name]
            dials["lead"], dials["off"] = dials["off"], dials["lead"]
            swaps["lead_arm"], swaps["off_arm"] = swaps["off_arm"], swaps["lead_arm"]
        return pose

    def _blended(self, pose: Pose) -> Pose:
        if self._time < self._blend:
            share = smooth(self._time / self._blend)
            for name, value in self._before.dials.items():
                pose.dials[name] = mix(value, pose.dials[name], share)
            if share < 0.5:
                for name in ("lead_arm", "off_arm"):
                    pose.swaps[name] = self._before.swaps[name]
        return pose

    def _look(self, seconds: float, watching: Vector2 | None) -> None:
        if self._clock >= self._glances_at:
            self._glances_at = self._soon(1.2, 3.5)
            away = Vector2(self._random.uniform(-0.9, 0.9), self._random.uniform(-0.2, 0.7))
            self._glance = Vector2() if self._glance else away
        dials = self.pose.dials
        wanted = self._glance if watching is None else watching
        wanted = wanted.lerp((dials["gaze_x"], dials["gaze_y"]), clamp(dials["stare"]))
        self.gaze = self.gaze.lerp(wanted, approach(seconds, 14 * self._rig.tempo))

    def _blink_and_speak(self) -> None:
        swaps = self.pose.swaps
        if self._clock >= self._blinks_at + _BLINK / self._rig.tempo:
            self._blinks_at = self._soon(2, 5)
        elif self._clock >= self._blinks_at and swaps["eyes"] in _BLINKING_EYES:
            swaps["eyes"] = "shut"
        if self._clock < self._speaks_until or self.mood is Mood.TALK:
            syllable = int(self._clock * self._rig.tempo / _SYLLABLE)
            swaps["mouth"] = self._rig.speech[syllable % len(self._rig.speech)]

    def _soon(self, least: float, most: float) -> float:
        return self._clock + self._random.uniform(least, most) / self._rig.tempo
