"""Players, seatings and racks, to and from JSON. One bad value does not lose its neighbours."""

import dataclasses
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

import okey_assets
from okey.engine import Rules
from okey.errors import BadInput, printable
from okey.formats.notation import parse_rules
from okey.i18n import _
from okey.play.rack import FEWEST_COLUMNS, TIERS, Rack
from okey.play.rack_past import Past
from okey.play.seating import SEATING_ORDER, Player, Seating
from okey.progress.stakes import PADS, Stakes
from okey.storage.documents import Document

MOST_NAME = 40
MOST_COLUMNS = 64
_AVATARS = okey_assets.ROOT / "art" / "avatars"
_Kept = TypeVar("_Kept")


class Reader:
    """Reads what it can, and lists in `faults` the names of the values that it could not use."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    def plain(self, fields: Document, shape: type, *besides: str) -> Document:
        """Those fields of a dataclass that are given, and are of the right type."""
        found = {}
        for part in dataclasses.fields(shape):
            if part.name not in besides and fields.get(part.name) is not None:
                try:
                    found[part.name] = msgspec.convert(fields[part.name], part.type, strict=False)
                except msgspec.ValidationError:
                    self.faults.append(part.name)
        return found

    def rules(self, value: object, name: str) -> Rules | None:
        try:
            if isinstance(value, dict):
                return parse_rules(value)
        except BadInput:
            pass
        self.faults.append(name)
        return None

    def player(self, value: object, name: str) -> Player:
        if not isinstance(value, dict):
            self.faults.append(name)
            return Player()
        found = self.plain(value, Player, "plays_for")
        if found.get("mascot") and (person := value.get("plays_for")) is not None:
            found["plays_for"] = dataclasses.replace(
                self.player(person, name), mascot=None, plays_for=None
            )
        if "avatar" in found and not _is_avatar(found["avatar"]):
            self.faults.append("avatar")
            del found["avatar"]
        found["name"] = fit_name(found.get("name", ""))
        return Player(**found)

    def seating(self, value: object, name: str, rules: Rules | None) -> Seating | None:
        """A seating that can be played with these rules: it has their seats, and a person."""
        sizes = (rules.players,) if rules else (2, 3, 4)
        if isinstance(value, dict):
            listed = value.get("players")
            if isinstance(listed, list) and len(listed) in sizes:
                players = [self.player(item, name) for item in listed]
                if any(player.mascot is None for player in players):
                    options = self.plain(value, Seating, "players")
                    return Seating(self._with_known_mascots(players), **options)
        self.faults.append(name)
        return None

    def stakes(self, value: object) -> Stakes | None:
        if value is None:
            return None
        with suppress(msgspec.ValidationError):
            stakes = msgspec.convert(value, Stakes, strict=False)
            # An id made up afresh at each reading would let the game count twice.
            if isinstance(value, dict) and value.get("id") and 0 <= stakes.pad <= PADS:
                return stakes
        self.faults.append("stakes")
        return None

    def racks(self, value: object, rules: Rules) -> dict[int, Rack]:
        return self._by_seat(value, "racks", rules, _rack)

    def pasts(self, value: object, rules: Rules) -> dict[int, Past]:
        return self._by_seat(value, "earlier", rules, _past)

    def _by_seat(
        self, value: object, name: str, rules: Rules, read: Callable[[object], _Kept | None]
    ) -> dict[int, _Kept]:
        if not isinstance(value, dict):
            self.faults.append(name)
            return {}
        seats = {str(seat): seat for seat in range(rules.players)}
        found = {}
        for seat, written in value.items():
            if seat in seats and (kept := read(written)) is not None:
                found[seats[seat]] = kept
            else:
                self.faults.append(name)
        return found

    def _with_known_mascots(self, players: list[Player]) -> tuple[Player, ...]:
        seated = {player.mascot for player in players}
        free = [mascot for mascot in SEATING_ORDER if mascot not in seated]
        for seat, player in enumerate(players):
            if player.mascot is not None and player.mascot not in SEATING_ORDER:
                self.faults.append("mascot")
                players[seat] = dataclasses.replace(player, mascot=free.pop(0))
        return tuple(players)


def fit_name(name: str) -> str:
    """A name that can be stored and drawn."""
    return "".join(c for c in printable(name) if unicodedata.category(c) != "Cc")[:MOST_NAME]


def _is_avatar(name: str) -> bool:
    return name == Player().avatar or name in (path.stem for path in _AVATARS.glob("*.svg"))


def _rack(tiers: object) -> Rack | None:
    if not isinstance(tiers, list) or len(tiers) != TIERS:
        return None
    try:
        rack = Rack.from_rows([str(tier) for tier in tiers])
    except BadInput:
        return None
    even = all(len(tier) == rack.columns for tier in rack.tiers)
    return rack if even and FEWEST_COLUMNS <= rack.columns <= MOST_COLUMNS else None


def _past(racks: object) -> Past | None:
    if not isinstance(racks, list):
        return None
    past = tuple(filter(None, map(_rack, racks)))
    return past if len(past) == len(racks) else None


def plain(thing: object) -> Any:
    """A dataclass as JSON's objects and lists."""
    return msgspec.to_builtins(thing)


def unusable(faults: list[str]) -> BadInput:
    names = ", ".join(f'"{name}"' for name in dict.fromkeys(faults))
    return BadInput(_("there is a mistake in {names}").format(names=names))
