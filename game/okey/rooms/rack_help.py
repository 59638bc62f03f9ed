"""Sorting and counting a rack, as messages for a client that holds no rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec import UNSET, Struct, UnsetType

from okey.engine import Reason, Refused, TableSet, Tiles, View, queries
from okey.formats.notation import move_fields
from okey.play import arranging
from okey.play.best_opening import opening_blocks, pairs_remark
from okey.play.rack import Block, Piece, Rack
from okey.play.tally import (
    Offer,
    Standing,
    lay_of,
    legal_readings,
    no_offer_in,
    of_use,
    offers_in,
    tally,
)
from okey.rooms.server_messages import Hint
from okey.rooms.wire import Fields, PlacedName, names, write
from okey.solver import Sort, sort_rack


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


class Sorted(Hint, frozen=True):
    blocks: list[list[str]]
    remark: str | UnsetType = UNSET


class Tally(Hint, frozen=True):
    marks: list[Mark]


class Tally101(Tally, tag="tally", frozen=True):
    points: int
    pairs: int
    offers: list[LayOffer]
    no_offer: str | None


def sorted_blocks(view: View, by: str) -> Sorted:
    okey, run_12_13_1 = view.okey, view.rules.run_12_13_1
    if by == "opening":
        blocks = opening_blocks(view)
    else:
        blocks = sort_rack(view.rack, okey, Sort(by), run_12_13_1=run_12_13_1)
    remark = pairs_remark(view) if by == "opening" else ""
    return Sorted([names(block) for block in blocks if block], remark or UNSET)


def tidied(view: View, blocks: Sequence[Tiles]) -> Sorted:
    """Sort for me, of a rack that stands in these blocks."""
    before = _standing(view, blocks)
    tidy = [b for b in arranging.best_blocks(view, arranging.stands_in_pairs(before, view)) if b]
    remark = arranging.tidying_text(before, _standing(view, tidy), view)
    return Sorted(list(map(names, tidy)), remark or UNSET)


def tallied(view: View, blocks: Sequence[Tiles]) -> Tally:
    rack = _standing(view, blocks)
    if not view.rules.variant.lays_sets:
        return Tally(_marks(rack, arranging.marks(rack, view)))
    whole = tally(rack.blocks(), view)
    counted, found = of_use(whole, view), offers_in(whole, view)
    standings = (*counted.sets, *counted.pairs)
    marks = _marks(rack, [standing.block for standing in standings])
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
    no_offer = None if found else no_offer_in(whole, view)
    return Tally101(marks, counted.points, len(counted.pairs), lays, no_offer)


def _marks(rack: Rack, blocks: Sequence[Block]) -> list[Mark]:
    where = {piece: slot for slot, piece in rack}
    firsts = ((where[block[0]], len(block)) for block in blocks)
    return [Mark(at.tier, at.column, size, "pair" if size == 2 else "set") for at, size in firsts]


def _standing(view: View, blocks: Sequence[Tiles]) -> Rack:
    if Counter(chain(*blocks)) - Counter(view.rack):
        raise Refused(Reason.NOT_IN_RACK)
    return Rack(tuple(tuple(map(Piece, block)) for block in blocks))


def _readings(view: View, standing: Standing, found: list[Offer]) -> Sequence[TableSet]:
    offer = next((offer for offer in found if standing in offer), None)
    if offer is None or len(standing.readings) == 1:
        return standing.readings
    earlier = [other.readings[0] for other in offer[: offer.index(standing)]]
    return legal_readings(view, offer, earlier)
