"""Keyframes. A pose is dials, which glide from key to key, and swaps, which choose a drawing."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Final, NamedTuple

import msgspec

from okey_scenes.ui.tween import smooth

DIALS: Final = (
    "lift",  # units off the ground
    "stretch",  # per cent taller, or squashed when negative
    "lean",  # degrees of the body, towards the leading arm
    "tilt",  # degrees of the head, likewise
    "nod",  # units by which the head sinks
    "shake",  # units by which the head slides towards the leading arm
    "lead",  # degrees of the leading arm: 0 hangs down, 90 is straight out, -90 across the chest
    "off",  # degrees of the other arm
    "aim",  # share of the way from `lead` to the target
    "puff",  # size of the throat, from 0 to 1
    "wag",  # share of each layer's `wag` by which it turns: tails and wings
    "perk",  # likewise for ears, crests and feelers, which droop when it is negative
    "stare",  # share by which the next two override where the eyes were looking
    "gaze_x",
    "gaze_y",
)
SWAPS: Final = {
    "eyes": "open",
    "brows": "rest",
    "mouth": "smile",
    "lead_arm": "rest",
    "off_arm": "rest",
    "emote": "none",
    "form": "out",
    "prop": "held",
}


class Pose(NamedTuple):
    dials: dict[str, float]
    swaps: dict[str, str]


class Keys(msgspec.Struct, forbid_unknown_fields=True):
    """A clip as it is written. Each key has a time, `at`, and whatever changes then."""

    keys: list[dict[str, float | str]]
    loop_from: float = 0
    still: float | None = None


@dataclass(frozen=True, slots=True)
class Clip:
    seconds: float
    loop_from: float
    still: float
    """The moment that best shows the mood, for portraits and for reduced motion."""
    dials: dict[str, tuple[list[float], list[float]]]
    swaps: dict[str, tuple[list[float], list[str]]]

    @staticmethod
    def of(written: Keys, tempo: float = 1) -> "Clip":
        dials: dict[str, tuple[list[float], list[float]]] = {}
        swaps: dict[str, tuple[list[float], list[str]]] = {}
        at = 0.0
        for key in written.keys:
            at = float(key["at"]) / tempo
            for name, value in key.items():
                if name in SWAPS:
                    times, drawings = swaps.setdefault(name, ([0], [SWAPS[name]]))
                    times.append(at)
                    drawings.append(str(value))
                elif name in DIALS:
                    times, values = dials.setdefault(name, ([0], [0]))
                    times.append(at)
                    values.append(float(value))
                elif name != "at":
                    raise ValueError(f"a keyframe has no channel called {name!r}")
        still = at / 2 if written.still is None else written.still / tempo
        return Clip(at, written.loop_from / tempo, still, dials, swaps)

    def pose(self, time: float) -> Pose:
        """The pose at this time, going round the loop once it is past the end."""
        if time > self.seconds:
            time = self.loop_from + (time - self.loop_from) % (self.seconds - self.loop_from)
        pose = Pose(dict.fromkeys(DIALS, 0.0), SWAPS.copy())
        for name, (times, values) in self.dials.items():
            last = bisect_right(times, time) - 1
            value = values[last]
            if last + 1 < len(times):
                share = smooth((time - times[last]) / (times[last + 1] - times[last]))
                value += (values[last + 1] - value) * share
            pose.dials[name] = value
        for name, (times, drawings) in self.swaps.items():
            pose.swaps[name] = drawings[bisect_right(times, time) - 1]
        return pose
