"""The player's settings."""

from dataclasses import dataclass, field
from typing import Literal

from okey.engine import Rules
from okey.play.seating import Player, Seating


@dataclass(slots=True, kw_only=True)
class Settings:
    speed: Literal["slow", "normal", "fast"] = "normal"
    reduced_motion: bool = False
    effects_volume: int = 8
    """From 0 to 10, as is the next."""
    ambience_volume: int = 5
    mute: bool = False
    chatter: Literal["off", "some", "lots"] = "lots"
    full_screen: bool = False
    larger: bool = False
    """Larger tiles and text."""
    pond: Literal["clock", "afternoon", "evening"] = "clock"
    me: Player = field(default_factory=Player)
    """The person who plays alone against the mascots."""
    last_rules: Rules | None = None
    last_seating: Seating | None = None
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
