"""Teach me's advice, as a message for a client that holds no rules."""

from collections.abc import Sequence

from msgspec import Struct, field

from okey.coach.advice import advise
from okey.coach.pictures import Picture
from okey.engine import Add, Swap, View, queries
from okey.formats.notation import move_fields
from okey.play.lining_up import lined_up
from okey.rooms.guide import Play, play
from okey.rooms.server_messages import Hint
from okey.rooms.wire import Fields, names


class Shown(Struct):
    tile: str | None
    role: str


class Cluster(Struct):
    tiles: list[Shown]
    good: bool


class Advice(Hint, frozen=True):
    move: Fields
    words: str
    tiles: list[str]
    picture: list[Cluster] = field(default_factory=list)
    together: list[list[str]] = field(default_factory=list)
    counted: list[list[str]] = field(default_factory=list)
    blocks: list[list[str]] = field(default_factory=list)
    """The whole rack with the counted sets lined up, for a player who asks for that."""
    plays: list[Play] = field(default_factory=list)
    """The additions and swaps that the words ask for, in order."""


def advice(view: View) -> Advice:
    given = advise(view)
    picture = pictured(given.shown.picture)
    together = list(map(names, given.shown.together))
    move = move_fields(given.move, view.okey)
    counted = given.shown.counted
    blocks = list(map(names, lined_up(view, counted))) if counted else []
    tiles, sets = names(given.tiles), list(map(names, counted))
    plays = _plays(view, given.plays)
    together += [later.partners for later in plays[1:] if later.partners]
    return Advice(move, given.words, tiles, picture, together, sets, blocks, plays)


def pictured(picture: Picture) -> list[Cluster]:
    return [
        Cluster(
            [Shown(None if s.tile is None else s.tile.name, s.role) for s in each.tiles], each.good
        )
        for each in picture
    ]


def _plays(view: View, moves: Sequence[Add | Swap]) -> list[Play]:
    plays = []
    for move in moves:
        plays.append(play(view, move))
        view = queries.after(view, move)
    return plays
