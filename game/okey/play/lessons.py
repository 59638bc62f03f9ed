"""Lessons: a set deal and a list of steps, kept as TOML files under `lessons/`."""

from collections import Counter
from functools import cache
from random import Random

import msgspec

import okey_assets
from okey.engine import Deal, Draw, Move, Rules, Throw, Tile, Tiles, View, okey_for, parse_tiles
from okey.engine.tiles import ALL_TILES, parse_tile
from okey.formats.notation import parse_move, parse_rules
from okey.play.rack import Rack
from okey.play.record import Played, Record

LESSON_PEARLS = 10
"""Earned once for each lesson, so that the second opens the first hat."""
_ANY = "?"


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`say`, `wrong` and `then` are English, and go through the catalogue when shown."""

    say: str
    do: str = "listen"
    """A kind of move, or listen, touch, make, sort or play; then any tiles that it is about."""
    point: tuple[str, ...] = ()
    wrong: str = ""
    """The answer to a try with the wrong tile, which it may name as {tile}."""
    then: str = ""
    """Said while the others take their turns."""

    @property
    def deed(self) -> str:
        return self.do.split()[0]

    @property
    def tiles(self) -> Tiles:
        return parse_tiles(self.do.removeprefix(self.deed))


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    title: str
    learnt: str
    picture: str
    indicator: str
    rack: tuple[str, str]
    """The learner's two tiers."""
    steps: tuple[Step, ...]
    game: str = "classic"
    starter: int = 0
    others: tuple[str, ...] = ()
    """The last tiles of the other racks, from seat 1."""
    stock: str = ""
    """Top first, with ? for any tile."""
    before: tuple[dict[str, object], ...] = ()
    """Moves that have been made when the lesson starts, as in a record."""

    @property
    def rules(self) -> Rules:
        return parse_rules({"game": self.game, "hands": 1})

    @property
    def is_real_hand(self) -> bool:
        return self.steps[-1].deed == "play"

    def record(self) -> Record:
        moves = (Played(int(str(move["seat"])), parse_move(move)) for move in self.before)
        return Record(self.rules, (self._deal(), *moves))

    def _deal(self) -> Deal:
        """Fill in the tiles that the lesson leaves open. No okey turns up unasked."""
        indicator, rules = parse_tile(self.indicator), self.rules
        named = [Rack.from_rows(self.rack).tiles, *map(parse_tiles, self.others)]
        named += [()] * (rules.players - len(named))
        top = [None if word == _ANY else parse_tile(word) for word in self.stock.split()]
        spare = Counter(ALL_TILES)
        spare.subtract([indicator, *filter(None, top), *(tile for rack in named for tile in rack)])
        rest = list(spare.elements())
        Random(self.name).shuffle(rest)
        rest.sort(key=lambda tile: tile not in (indicator, okey_for(indicator), Tile.F))
        racks = tuple(
            (
                *(rest.pop() for _ in range(rules.rack_size + (seat == self.starter) - len(rack))),
                *rack,
            )
            for seat, rack in enumerate(named)
        )
        stock = [tile or rest.pop() for tile in top]
        return Deal(self.starter, indicator, racks, (*stock, *reversed(rest)))


@cache
def lessons() -> tuple[Lesson, ...]:
    """In the order of their files' names."""
    paths = sorted((okey_assets.ROOT / "lessons").glob("*.toml"))
    return tuple(msgspec.toml.decode(path.read_bytes(), type=Lesson) for path in paths)


def classmate(view: View) -> Move:
    """Plays the other seats in a lesson: it throws what it drew, so the stock tells the story."""
    return Draw() if view.must_draw else Throw(view.rack[-1])
