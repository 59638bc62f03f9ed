"""The mascots. Each one's art, lines and sounds are files that bear its key."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from okey.i18n import N_

Taste = Literal["plain", "pairs", "careful"]
HOST = "hops"
"""The teacher, who is on every person's side."""


@dataclass(frozen=True, slots=True)
class Mascot:
    name: str
    taste: Taste = "plain"
    """How it leans at Easy and Medium."""
    thinking: float = 0.5
    """The seconds for which it is seen to think, at the least."""


MASCOTS = {
    "hops": Mascot(N_("Hops")),
    "pip": Mascot(N_("Pip"), "pairs", 0.3),
    "shelly": Mascot(N_("Shelly"), "careful", 0.75),
}
"""The first three are the regulars, who fill a table and sit on the title."""

# For msgspec to check. A type checker cannot read a Literal that is worked out.
if TYPE_CHECKING:
    MascotKey = str
else:
    MascotKey = Literal[tuple(MASCOTS)]
