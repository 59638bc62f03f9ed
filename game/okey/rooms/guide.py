"""The hints that come with each update, for a client that holds no rules."""

from msgspec import Struct, field

from okey.engine import Add, Swap, Tile, View
from okey.engine.okey101.charges import rack_points
from okey.engine.table_sets import okey_standing_for
from okey.formats.notation import move_fields
from okey.play import hints, openings
from okey.play.okey_places import Place, exchanged, partners, place_for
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
    remark: str | None
    place: Place | None = None
    """Where the tile is added, or the okey that it wins."""
    partners: list[str] = field(default_factory=list)
    """The rack's tiles with which that okey is laid."""
    leaves: list[PlacedName] | None = None
    """The set that a swap has taken the okey from."""


class Attempt(Struct):
    set: int
    move: Fields


class Caution(Struct):
    why: str
    points: int
    words: str


class Guide(Struct):
    undo: bool
    take_back: bool
    on_rack: int
    targets: list[str]
    warnings: dict[str, Caution]
    finishes: list[Finish]
    fits: dict[str, list[int]]
    wins: dict[str, list[int]]
    plays: dict[str, list[Play]]
    attempts: dict[str, list[Attempt]]
    okeys: dict[int, str]


def guide(view: View, can_undo: bool, can_take_back: bool = False) -> Guide:
    fits = hints.fitting(view)
    useful = {view.okey, *fits, *hints.stood_for(view)}
    held = [tile for tile in dict.fromkeys(view.rack) if tile in useful]
    finishes = sorted(hints.finishes(view).items(), key=lambda finish: -finish[1].points)
    return Guide(
        undo=can_undo,
        take_back=can_take_back,
        on_rack=rack_points(view.rack, view.okey) if view.rules.variant.lays_sets else 0,
        targets=openings.targets(view) if view.rules.variant.lays_sets else [],
        warnings={
            tile.name: Caution(warning.why, warning.points, hints.warning_text(warning))
            for tile in held
            if (warning := hints.throw_warning(view, tile))
        },
        finishes=[Finish(t.name, way.points, list(map(names, way.sets))) for t, way in finishes],
        fits={tile.name: sets for tile, sets in fits.items()},
        wins={tile.name: sets for tile, sets in hints.winning(view).items()},
        plays={
            tile.name: [play(view, move) for move in moves]
            for tile in held
            if (moves := hints.moves_with(view, tile))
        },
        attempts={tile.name: found for tile in held if (found := _attempts(view, tile))},
        okeys={at: text for at in range(len(view.sets)) if (text := hints.okey_text(view, at))},
    )


def play(view: View, move: Add | Swap) -> Play:
    choice = hints.choice(view, move)
    shows = write(choice.shows, list[PlacedName], view.okey)
    remark = hints.okey_not_won(view, move)
    made = Play(move.set, choice.label, shows, move_fields(move, view.okey), remark)
    made.place, made.partners = place_for(view, move), names(partners(view, move))
    if isinstance(move, Swap):
        made.leaves = write(exchanged(view, move).sets[move.set].tiles, list[PlacedName], view.okey)
    return made


def _attempts(view: View, tile: Tile) -> list[Attempt]:
    """Where a plain `add` is not what the player means, and would be refused for a wrong reason."""
    if not view.can:
        return []
    wild = (
        at
        for at, laid in enumerate(view.sets)
        if tile is view.okey or okey_standing_for(laid, tile, view.okey) is not None
    )
    return [Attempt(at, move_fields(hints.meant_on(view, tile, at), view.okey)) for at in wild]
