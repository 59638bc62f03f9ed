"""The player's settings."""

from dataclasses import dataclass
from typing import Literal

from okey.engine import Rules
from okey.play.rule_choices import first_101
from okey.play.seating import Level, Seating


@dataclass(slots=True, kw_only=True)
class Settings:
    language: str = ""
    """Empty until one is chosen, and then the system's is followed."""
    speed: Literal["slow", "normal", "fast"] = "normal"
    reduced_motion: bool = False
    effects_volume: int = 8
    """From 0 to 10, as are the next two."""
    ambience_volume: int = 5
    music_volume: int = 4
    read_aloud: bool = False
    mute: bool = False
    chatter: Literal["off", "some", "lots"] = "lots"
    full_screen: bool = False
    larger: bool = False
    """Larger tiles and text."""
    pond: Literal["clock", "afternoon", "evening"] = "clock"
    level: Level = "medium"
    """The mascots' level for a profile that has none of its own, as those of 1.0.0 have not."""
    last_rules: Rules | None = None
    last_seating: Seating | None = None
    last_101: Rules | None = None
    """What was last chosen on the sheet that the title's Okey 101 button opens."""
    lessons_offered: bool = False
    last_address: str = ""
    """Of the server last called."""
    ticket: str = ""
    """The secret of the online seat that was taken last. `Store.seats` has them all."""
    hosting: bool = False
    """Whether that table is on this computer."""
    hear_others: bool = True

    @property
    def table_101(self) -> Rules:
        return self.last_101 or first_101()
