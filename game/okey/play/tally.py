"""Okey 101: what the blocks on a rack are worth as the player has arranged them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from okey import words
from okey.engine import Lay, Reason, TableSet, View, queries
from okey.i18n import _
from okey.play.pieces import Block, tiles_of
from okey.play.rack import Rack
from okey.play.touching import certain, ways_to_read


@dataclass(frozen=True, slots=True)
class Standing:
    """A set or a pair, as it stands on the rack."""

    block: Block
    readings: tuple[TableSet, ...]
    """Highest first. There are several only when an okey could mean two things."""


Offer = tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    sets: Offer
    pairs: Offer
    doubtful: bool = field(default=False, compare=False)
    """Whether some sets were left out, since they touch and can be read two ways."""

    @property
    def points(self) -> int:
        return sum(queries.worth(standing.readings[0]) for standing in self.sets)


def tally(blocks: Sequence[Block], view: View) -> Tally:
    """Sets that touch each other, or loose tiles, count if they can be read only one way."""
    found, doubtful = [], False
    for block in blocks:
        tiles = tiles_of(block)
        ways = ways_to_read(tiles, view.okey, partial(queries.readings, view))
        sure = certain(tiles, ways)
        doubtful |= sure != ways[0]
        found += [Standing(block[at], tuple(queries.readings(view, tiles[at]))) for at in sure]
    return Tally(
        sets=tuple(standing for standing in found if len(standing.block) > 2),
        pairs=tuple(standing for standing in found if len(standing.block) == 2),
        doubtful=doubtful,
    )


def of_use(counted: Tally, view: View) -> Tally:
    """Without the kind that this seat's opening has ruled out for the rest of the hand."""
    opening = None if view.seat is None else view.openings[view.seat]
    if opening and opening.pairs:
        return Tally((), counted.pairs)
    return Tally(counted.sets, ()) if opening and not view.rules.pairs_after_sets else counted


def lay_of(offer: Offer, chosen: Sequence[TableSet] = ()) -> Lay:
    """The move that lays these blocks, with the chosen readings first and then the highest."""
    readings = [*chosen, *(standing.readings[0] for standing in offer[len(chosen) :])]
    return Lay(tuple(reading.tiles for reading in readings))


def legal_readings(view: View, offer: Offer, chosen: Sequence[TableSet]) -> list[TableSet]:
    """The readings of the block after the chosen ones with which the offer can still be laid."""
    readings = offer[len(chosen)].readings
    return [r for r in readings if not queries.why_not(view, lay_of(offer, [*chosen, r]))]


def offers(rack: Rack, view: View) -> list[Offer]:
    """What can be laid now just as it stands: all the sets, or all the pairs, or either."""
    return offers_in(tally(rack.blocks(), view), view)


def offers_in(counted: Tally, view: View) -> list[Offer]:
    return [
        offer
        for offer in (counted.sets, counted.pairs)
        if offer and queries.why_not(view, lay_of(offer)) is None
    ]


def why_no_offer(counted: Tally, view: View) -> Reason | None:
    """Why the likelier of the two cannot be laid. None if nothing is counted on the rack."""
    offer = max(counted.sets, counted.pairs, key=lambda offer: sum(len(s.block) for s in offer))
    return queries.why_not(view, lay_of(offer)) if offer else None


def no_offer_text(rack: Rack, view: View) -> str:
    return no_offer_in(tally(rack.blocks(), view), view)


def no_offer_in(counted: Tally, view: View) -> str:
    if counted.doubtful and view.can and not view.must_draw:
        return _("Some sets that touch can be read two ways. Put a gap between them.")
    if reason := why_no_offer(counted, view):
        return words.refusal(reason)
    return _("Stand each set or pair on its own, with a gap at each end.")
