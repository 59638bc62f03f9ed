"""How a mascot's or an animal's parts hang together, read from its TOML file."""

from functools import cache
from typing import Literal

import msgspec

from okey.mascots import MASCOTS
from okey.play.names import AVATARS
from okey_scenes.mascots.clip import Clip, Keys
from okey_scenes.mascots.moods import WITH_A_TILE
from okey_scenes.ui.canvas import read_art

Pair = tuple[float, float]


class Layer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    part: str
    on: Literal["ground", "body", "head", "hand"]
    pivot: Pair = (0, 0)
    by: str | None = None
    """A swap. The drawing is `part-value` if the sheet has one, or else `part`, or else none."""
    unless: frozenset[str] = frozenset()
    """Values of `eyes`, `form` or `prop` that hide it."""
    follow: Pair = (0, 0)
    """How far it slides with the gaze. Nearer parts slide further, so the head seems to turn."""
    swing: float = 0
    """How loosely it trails behind what it hangs on. Negative for things that stand up."""
    wag: float = 0
    perk: float = 0
    """Degrees clockwise by which it turns when the dial of the same name is at 1."""
    puffs: bool = False


class Hat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    at: Pair
    """Where the middle of the brim goes."""
    zoom: float = 1
    tilt: float = 0
    covers: frozenset[str] = frozenset()
    """The parts that are not drawn under a hat."""


class Rig(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tempo: float
    """How briskly it blends, blinks, glances and fidgets, and plays a shared mood."""
    neck: Pair
    shoulder: Pair
    """The one on the right of the screen. Its arm is drawn hanging down, and is mirrored."""
    arms: dict[str, float]
    """From the shoulder to the hand, for each drawing of the arm."""
    face: tuple[float, float, float]
    """The middle of the head, and its size across."""
    box: tuple[float, float, float, float]
    emote: Pair
    hat: Hat
    speech: list[str]
    """The mouths that it talks with."""
    layers: list[Layer]
    moods: dict[str, Keys]
    fidgets: dict[str, Keys]
    spine: float = 0
    """How far right of the middle the body is, to leave room for a shell or a tail."""
    bust: float = 0
    """The height at which an animal is cut off for its face."""

    def shoulder_on(self, side: int) -> Pair:
        return self.spine + side * self.shoulder[0], self.shoulder[1]


def folder_of(name: str) -> str:
    return "animals" if name in AVATARS else "mascots"


@cache
def load_rig(name: str) -> Rig:
    if name not in MASCOTS and name not in AVATARS:
        raise ValueError(f"there is no mascot or animal called {name!r}")
    return msgspec.toml.decode(read_art(f"{folder_of(name)}/{name}.toml"), type=Rig)


@cache
def load_clips(name: str) -> dict[str, Clip]:
    rig = load_rig(name)
    shared = _shared_moods() if name in AVATARS else {}
    clips = {
        mood: Clip.of(keys, 1 if mood in WITH_A_TILE else rig.tempo)
        for mood, keys in shared.items()
    }
    return clips | {title: Clip.of(keys) for title, keys in (rig.moods | rig.fidgets).items()}


@cache
def _shared_moods() -> dict[str, Keys]:
    return msgspec.toml.decode(read_art("animals/moods.toml"), type=dict[str, Keys])
