"""The looks that pearls unlock. Pearls are never spent: each look opens at a total."""

from dataclasses import dataclass, make_dataclass
from typing import Any, Literal

from okey.i18n import N_
from okey.mascots import MASCOTS

Kind = Literal["hat", "back", "rack"]


@dataclass(frozen=True, slots=True)
class Look:
    kind: Kind
    name: str
    """Empty for the plain one."""
    title: str
    pearls: int


_Hats: Any = make_dataclass("_Hats", [(mascot, str, "") for mascot in MASCOTS], frozen=True)


@dataclass(frozen=True)
class Outfit(_Hats):  # type: ignore[misc]
    """The name of the look in each place. Each mascot is a place, for its hat."""

    back: str = ""
    rack: str = ""
    animal: str = ""
    """The hat of the profile's own animal, whichever that is."""

    def hat_of(self, mascot: str) -> str:
        return str(vars(self)[mascot])


PLACES: dict[str, Kind] = {
    **dict.fromkeys(("animal", *MASCOTS), "hat"),
    "back": "back",
    "rack": "rack",
}
LOOKS = (
    Look("hat", "", N_("No hat"), 0),
    Look("back", "", N_("Lily pad"), 0),
    Look("rack", "", N_("Walnut"), 0),
    Look("hat", "party", N_("Party hat"), 20),
    Look("back", "bead", N_("Blue bead"), 60),
    Look("hat", "straw", N_("Straw hat"), 110),
    Look("rack", "bamboo", N_("Bamboo"), 170),
    Look("hat", "fez", N_("Fez"), 240),
    Look("back", "tulip", N_("Tulip"), 320),
    Look("rack", "lotus", N_("Pink lotus"), 410),
    Look("hat", "sailor", N_("Captain's cap"), 510),
    Look("back", "goldfish", N_("Goldfish"), 620),
    Look("hat", "flowers", N_("Flower crown"), 750),
    Look("rack", "iznik", N_("Blue china"), 900),
    Look("back", "night", N_("Starry night"), 1100),
    Look("hat", "wizard", N_("Wizard's hat"), 1300),
    Look("rack", "pearl", N_("Pearl inlay"), 1600),
)


def looks_for(place: str) -> list[Look]:
    return [look for look in LOOKS if look.kind == PLACES[place]]


def may_wear(place: str, name: str, pearls: int) -> bool:
    choices = looks_for(place) if place in PLACES else []
    return any(look.name == name and look.pearls <= pearls for look in choices)


def unlocked_between(before: int, after: int) -> list[Look]:
    return [look for look in LOOKS if before < look.pearls <= after]


def next_look(pearls: int) -> Look | None:
    return next((look for look in LOOKS if look.pearls > pearls), None)
