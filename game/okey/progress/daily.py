"""The daily deal: one hand, the same for everyone on a date, with Hard's turns to beat."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from hashlib import sha256

import okey_assets
from okey.engine import Deal, Rules, Tile
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.profile import Profile

FORMAT = "okey-daily"
VERSION = 1
DEALS = okey_assets.ROOT / "daily.json"
RULES = Rules(hands=1, show_indicator=False)
"""With no points for a show, only the finish decides the hand."""


@dataclass(frozen=True, slots=True)
class Daily:
    day: str
    deal: Deal
    par: int


@lru_cache(maxsize=1)
def daily_for(day: date) -> Daily:
    number, par = _listed()[day.toordinal() % len(_listed())]
    return Daily(day.isoformat(), numbered_deal(number), par)


def daily_seating(person: Player) -> Seating:
    return against_mascots(RULES.players, person, "easy")


def numbered_deal(number: int) -> Deal:
    """Shuffled by SHA-256, since Python does not promise that `random.shuffle` stays the same."""
    copies = [(tile, copy) for tile in Tile for copy in (0, 1)]
    copies.sort(key=lambda c: sha256(f"{number} {c[0].name} {c[1]}".encode()).digest())
    tiles = [tile for tile, _copy in copies]
    indicator = next(tile for tile in tiles if tile is not Tile.F)
    tiles.remove(indicator)
    racks = tuple(
        tuple(tiles.pop() for _tile in range(RULES.rack_size + (seat == 0)))
        for seat in range(RULES.players)
    )
    return Deal(0, indicator, racks, tuple(tiles))


def tries(profile: Profile, day: str) -> list[int]:
    """The turns that each try at that day's deal took, with 0 where it was not finished."""
    return [result.turns for result in profile.results if result.day == day]


def best_try(profile: Profile, day: str) -> int | None:
    return min(filter(None, tries(profile, day)), default=None)


@cache
def _listed() -> list[tuple[int, int]]:
    return [(number, par) for number, par in json.loads(DEALS.read_bytes())["deals"]]
