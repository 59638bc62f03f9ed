"""What comes with each update for a client that holds no rules: the hints and the verdict."""

from collections.abc import Sequence

from msgspec import Struct

from okey.engine import Add, Swap, View
from okey.engine.okey101.charges import rack_points
from okey.engine.scoring import places
from okey.formats.notation import move_fields
from okey.play import hints, verdict
from okey.rooms.wire import Fields, PlacedName, names, write


class Finish(Struct):
    tile: str
    points: int
    sets: list[list[str]]


class Play(Struct):
    set: int
    label: str
    shows: list[PlacedName]
    move: Fields


class Guide(Struct):
    undo: bool
    on_rack: int
    warnings: dict[str, hints.ThrowWarning]
    finishes: list[Finish]
    fits: dict[str, list[int]]
    plays: dict[str, list[Play]]


class Verdict(Struct):
    headline: str
    reason: str
    sums: list[str]
    places: tuple[int, ...]


def guide(view: View, can_undo: bool) -> Guide:
    held = dict.fromkeys(view.rack)
    finishes = sorted(hints.finishes(view).items(), key=lambda finish: -finish[1].points)
    return Guide(
        undo=can_undo,
        on_rack=rack_points(view.rack, view.okey) if view.rules.variant.lays_sets else 0,
        warnings={t.name: warning for t in held if (warning := hints.throw_warning(view, t))},
        finishes=[Finish(t.name, way.points, list(map(names, way.sets))) for t, way in finishes],
        fits={tile.name: sets for tile, sets in hints.fitting(view).items()},
        plays={
            tile.name: [_play(view, move) for move in moves]
            for tile in held
            if (moves := hints.moves_with(view, tile))
        },
    )


def _play(view: View, move: Add | Swap) -> Play:
    choice = hints.choice(view, move)
    shows = write(choice.shows, list[PlacedName], view.okey)
    return Play(move.set, choice.label, shows, move_fields(move, view.okey))


def verdict_of(view: View, who: Sequence[str]) -> Verdict:
    assert view.result is not None
    return Verdict(
        headline=verdict.headline(view, who, view.seat),
        reason=verdict.reason(view, who, view.seat),
        sums=[verdict.arithmetic(charge) for charge in view.result.charges],
        places=places(view.rules, view.scores),
    )
