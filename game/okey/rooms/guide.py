"""The hints, as messages for a client that holds no rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec import UNSET, Struct, UnsetType, field

from okey.coach.advice import advise
from okey.engine import Add, Reason, Refused, Swap, TableSet, Tiles, View, queries
from okey.engine.okey101.charges import rack_points
from okey.engine.scoring import places
from okey.formats.notation import move_fields
from okey.play import arranging, hints, verdict
from okey.play.arranging import and_the_rest, opening_sets
from okey.play.rack import Piece, Rack
from okey.play.tally import Offer, Standing, lay_of, legal_readings, no_offer_text, offers, tally
from okey.rooms.server_messages import Message
from okey.rooms.wire import Fields, PlacedName, names, write
from okey.solver import Sort, sort_rack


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


class Reading(Struct):
    tiles: list[PlacedName]
    points: int


class Mark(Struct):
    block: int
    start: int
    size: int
    kind: str
    readings: list[Reading] | UnsetType = UNSET


class LayOffer(Struct):
    kind: str
    marks: list[int]
    move: Fields


class Shown(Struct):
    tile: str | None
    role: str


class Cluster(Struct):
    tiles: list[Shown]
    good: bool


class Hint(Message, frozen=True, kw_only=True):
    step: int = 0
    reply_to: int | None = None


class Advice(Hint, frozen=True):
    move: Fields
    words: str
    tiles: list[str]
    picture: list[Cluster] = field(default_factory=list)
    together: list[list[str]] = field(default_factory=list)


class Sorted(Hint, frozen=True):
    blocks: list[list[str]]


class Tally(Hint, frozen=True):
    marks: list[Mark]


class Tally101(Tally, tag="tally", frozen=True):
    points: int
    pairs: int
    offers: list[LayOffer]
    no_offer: str | None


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


def advice(view: View) -> Advice:
    given = advise(view)
    picture = [
        Cluster(
            [Shown(None if s.tile is None else s.tile.name, s.role) for s in each.tiles], each.good
        )
        for each in given.shown.picture
    ]
    together = list(map(names, given.shown.together))
    move = move_fields(given.move, view.okey)
    return Advice(move, given.words, names(given.tiles), picture, together)


def sorted_blocks(view: View, by: str) -> Sorted:
    okey, run_12_13_1 = view.okey, view.rules.run_12_13_1
    if by == "opening":
        blocks = and_the_rest(view.rack, opening_sets(view), okey)
    else:
        blocks = sort_rack(view.rack, okey, Sort(by), run_12_13_1=run_12_13_1)
    return Sorted([names(block) for block in blocks if block])


def tallied(view: View, blocks: Sequence[Tiles]) -> Tally:
    if Counter(chain(*blocks)) - Counter(view.rack):
        raise Refused(Reason.NOT_IN_RACK)
    rack = Rack(tuple(tuple(map(Piece, block)) for block in blocks))
    where = {piece: slot for slot, piece in rack}
    marks = []
    for mark in arranging.marks(rack, view):
        first = where[mark[0]]
        marks.append(Mark(first.tier, first.column, len(mark), "pair" if len(mark) == 2 else "set"))
    if not view.rules.variant.lays_sets:
        return Tally(marks)
    counted = tally(rack.blocks(), view)
    standings = (*counted.sets, *counted.pairs)
    found = offers(rack, view)
    for marked, standing in zip(marks, standings, strict=True):
        marked.readings = [
            Reading(write(reading.tiles, list[PlacedName], view.okey), queries.worth(reading))
            for reading in _readings(view, standing, found)
        ]
    lays = [
        LayOffer(
            kind="sets" if offer == counted.sets else "pairs",
            marks=[standings.index(standing) for standing in offer],
            move=move_fields(lay_of(offer), view.okey),
        )
        for offer in found
    ]
    no_offer = None if found else no_offer_text(rack, view)
    return Tally101(marks, counted.points, len(counted.pairs), lays, no_offer)


def _readings(view: View, standing: Standing, found: list[Offer]) -> Sequence[TableSet]:
    offer = next((offer for offer in found if standing in offer), None)
    if offer is None or len(standing.readings) == 1:
        return standing.readings
    earlier = [other.readings[0] for other in offer[: offer.index(standing)]]
    return legal_readings(view, offer, earlier)
