"""The two games, and the facts in which they differ. Each one's turn is in its own folder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from okey.i18n import N_

Game = Literal["classic", "101"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    name: str
    rack_size: int
    lays_sets: bool
    """Whether sets go on the table during play, and not only at the finish."""
    counts_down: bool
    """Scores fall from `points` until one is out, and the highest wins. Else the lowest does."""
    usual_hands: int | None = None
    fixed: Mapping[str, object] = field(default_factory=dict)
    """The other game's house rules that have one value in this one."""


VARIANTS: dict[Game, Variant] = {
    "classic": Variant(
        name=N_("Classic Okey"),
        rack_size=14,
        lays_sets=False,
        counts_down=True,
        fixed={"run_12_13_1": True},
    ),
    "101": Variant(
        name=N_("Okey 101"), rack_size=21, lays_sets=True, counts_down=False, usual_hands=9
    ),
}
