"""Lessons: a set deal and a list of steps, kept as TOML files under `lessons/`."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import msgspec
from msgspec import structs

import okey_assets
from okey.engine import Deal, Draw, Move, Rules, Throw, Tile, Tiles, View, okey_for, parse_tiles
from okey.engine.tiles import ALL_TILES, parse_tile
from okey.formats.notation import parse_move, parse_rules
from okey.play.rack import Rack
from okey.play.record import Played, Record

LESSON_PEARLS = 10
"""Earned once for each lesson, so that the second opens the first hat."""
PICTURED_OKEY = Tile.R6
"""In every lesson's `picture`, whatever its own indicator."""
_ANY = "?"


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A picture that lies on the felt: either a winning hand, or what a finish does to scores."""

    sets: tuple[str, ...] = ()
    last: str = ""
    """The tile that finishes."""
    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()
    ends_game: bool = False

    def winner(self, rules: Rules) -> int:
        """The seat that leads afterwards."""
        return self.after.index((min if rules.variant.lays_sets else max)(self.after))


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Its sentences are English, and go through the catalogue when shown."""

    say: str
    do: str = "listen"
    """A kind of move, or listen, touch, make, build, sort or play; then any tiles it is about."""
    point: tuple[str, ...] = ()
    """What else Hops lights up. A step that sorts names its button here."""
    wrong: str = ""
    """In place of the usual answer to a try with the wrong tile, which it may name as {tile}."""
    then: str = ""
    """Said once it is done, while the others take their turns."""
    say_by_keys: str = ""
    """In place of `say`, to one who cannot drag."""
    by_presses: bool = False
    """Whether the ghost hand presses the tile and then its place, and does not drag."""
    sets: int = 1
    """How many to build."""
    card: Card | None = None

    @property
    def deed(self) -> str:
        return self.do.split()[0]

    @property
    def tiles(self) -> Tiles:
        return parse_tiles(self.do.removeprefix(self.deed))

    @property
    def asks_for_a_move(self) -> bool:
        """The other steps leave the game as it is."""
        return self.deed not in ("listen", "touch", "make", "build", "sort")

    def is_done_by(self, move: Move, after: View) -> bool:
        # Imported here, as the title reads the lessons and has no use for the solver.
        from okey.solver import add_all

        more_fit = self.deed == "add" and not self.tiles and add_all(after)
        return bool(after.result) or (move.kind == self.deed and not more_fit)


class Try(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A fresh position, to be played with no help. Its fields are those of a lesson."""

    indicator: str
    rack: tuple[str, str]
    steps: tuple[Step, ...]
    starter: int = 0
    others: tuple[str, ...] = ()
    stock: str = ""
    before: tuple[dict[str, object], ...] = ()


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
    alone: Try | None = None

    @property
    def rules(self) -> Rules:
        return parse_rules({"game": self.game, "hands": 1})

    @property
    def is_real_hand(self) -> bool:
        return self.steps[-1].deed == "play"

    @property
    def parts(self) -> tuple["Lesson", ...]:
        """What Hops shows, and then the try as a lesson of its own."""
        if self.alone is None:
            return (self,)
        return self, structs.replace(self, **structs.asdict(self.alone), alone=None)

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
    return tuple(each_lesson())


def each_lesson() -> Iterator[Lesson]:
    return map(_read, sorted((okey_assets.ROOT / "lessons").glob("*.toml")))


@cache
def _read(path: Path) -> Lesson:
    return msgspec.toml.decode(path.read_bytes(), type=Lesson)


def classmate(view: View) -> Move:
    """Plays the other seats in a lesson: it throws what it drew, so the stock tells the story."""
    return Draw() if view.must_draw else Throw(view.rack[-1])
