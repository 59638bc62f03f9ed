"""Games, racks and failing disks for the storage tests."""

from contextlib import contextmanager
from functools import cache

from okey.engine import Deal, Rules, parse_tiles
from okey.play.rack import Piece, Rack
from okey.play.record import Played, Record, read_record
from okey.play.seating import Player, Seating
from okey.storage import Store
from tools.support.positions import random_play

RULES = Rules(points=10)
FAMILY = Seating(
    (
        Player(name="İpek", avatar="heron", helper=True),
        Player(mascot="pip"),
        Player(name="Dede TRUE", take_back=True, hints=False),
        Player(mascot="shelly"),
    ),
    open_racks=True,
)


@cache
def entries(count, seed=0, rules=RULES):
    return tuple(
        action if isinstance(action, Deal) else Played(seat, action)
        for _, seat, action, _ in random_play(rules, seed, count)
    )


def record(count, seed=0):
    return Record(RULES, entries(count, seed))


def saved(folder, count=10, seed=0):
    """The path of a game that an earlier run left unfinished."""
    before = set(folder.glob("saves/*.jsonl"))
    Store(folder).start(record(count, seed), FAMILY).close()
    (path,) = set(folder.glob("saves/*.jsonl")) - before
    return path


def on_disk(folder):
    (path,) = folder.glob("saves/*.jsonl")
    return read_record(path)


def kept_aside(folder):
    return {path.name: path.read_bytes() for path in folder.glob("kept-aside/*/*")}


def arranged():
    rack = Rack.empty().placed(tuple(map(Piece, parse_tiles("R1 R2 R3"))), 0, 2)
    okey, twin, joker = parse_tiles("B7 B7 F")
    return rack.placed((Piece(okey, face_down=True), Piece(twin), Piece(joker)), 1, 13)


def layout(rack):
    return rack.columns, [(slot, piece.tile, piece.face_down) for slot, piece in rack]


@contextmanager
def size_limit(most):
    """The system itself cuts writes short at this size, as a disk that fills up does."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
