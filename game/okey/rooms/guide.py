"""The hints, as messages for a client that holds no rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from okey.coach.advice import advise
from okey.engine import Add, Reason, Refused, Swap, TableSet, Tiles, View, options
from okey.engine.okey101.charges import rack_points
from okey.engine.scoring import places
from okey.formats.notation import move_fields
from okey.play import arranging, hints, verdict
from okey.play.arranging import and_the_rest, opening_sets
from okey.play.rack import Piece, Rack
from okey.play.tally import Offer, Standing, lay_of, legal_readings, no_offer_text, offers, tally
from okey.rooms.wire import Fields, names, plain
from okey.solver import Sort, sort_rack


def guide(view: View, can_undo: bool) -> Fields:
    held = dict.fromkeys(view.rack)
    finishes = sorted(hints.finishes(view).items(), key=lambda finish: -finish[1].points)
    return {
        "undo": can_undo,
        "on_rack": rack_points(view.rack, view.okey) if view.rules.game == "101" else 0,
        "warnings": {
            tile.name: {"why": warning.why, "points": warning.points}
            for tile in held
            if (warning := hints.throw_warning(view, tile))
        },
        "finishes": [
            {"tile": tile.name, "points": finish.points, "sets": plain(finish.sets, view.okey)}
            for tile, finish in finishes
        ],
        "fits": {tile.name: sets for tile, sets in hints.fitting(view).items()},
        "plays": {
            tile.name: [_play(view, move) for move in moves]
            for tile in held
            if (moves := hints.moves_with(view, tile))
        },
    }


def _play(view: View, move: Add | Swap) -> Fields:
    choice = hints.choice(view, move)
    return {
        "set": move.set,
        "label": choice.label,
        "shows": plain(choice.shows, view.okey),
        "move": move_fields(move, view.okey),
    }


def verdict_fields(view: View, who: Sequence[str]) -> Fields:
    assert view.result is not None
    return {
        "headline": verdict.headline(view, who, view.seat),
        "reason": verdict.reason(view, who, view.seat),
        "sums": [verdict.arithmetic(charge) for charge in view.result.charges],
        "places": places(view.rules, view.scores),
    }


def advice(view: View) -> Fields:
    given = advise(view)
    move = move_fields(given.move, view.okey)
    return {"type": "advice", "move": move, "words": given.words, "tiles": names(given.tiles)}


def sorted_blocks(view: View, by: str) -> Fields:
    okey, run_12_13_1 = view.okey, view.rules.run_12_13_1
    if by == "opening":
        blocks = and_the_rest(view.rack, opening_sets(view), okey)
    else:
        blocks = sort_rack(view.rack, okey, Sort(by), run_12_13_1=run_12_13_1)
    return {"type": "sorted", "blocks": [names(block) for block in blocks if block]}


def tallied(view: View, blocks: Sequence[Tiles]) -> Fields:
    if Counter(chain(*blocks)) - Counter(view.rack):
        raise Refused(Reason.NOT_IN_RACK)
    rack = Rack(tuple(tuple(map(Piece, block)) for block in blocks))
    where = {piece: slot for slot, piece in rack}
    marks: list[Fields] = [
        {
            "block": where[mark[0]].tier,
            "start": where[mark[0]].column,
            "size": len(mark),
            "kind": "pair" if len(mark) == 2 else "set",
        }
        for mark in arranging.marks(rack, view)
    ]
    if view.rules.game != "101":
        return {"type": "tally", "marks": marks}
    counted = tally(rack.blocks(), view)
    standings = (*counted.sets, *counted.pairs)
    found = offers(rack, view)
    for mark, standing in zip(marks, standings, strict=True):
        mark["readings"] = [
            {"tiles": plain(reading.tiles, view.okey), "points": options.worth(reading)}
            for reading in _readings(view, standing, found)
        ]
    return {
        "type": "tally",
        "marks": marks,
        "points": counted.points,
        "pairs": len(counted.pairs),
        "offers": [
            {
                "kind": "sets" if offer == counted.sets else "pairs",
                "marks": [standings.index(standing) for standing in offer],
                "move": move_fields(lay_of(offer), view.okey),
            }
            for offer in found
        ],
        "no_offer": None if found else no_offer_text(rack, view),
    }


def _readings(view: View, standing: Standing, found: list[Offer]) -> Sequence[TableSet]:
    offer = next((offer for offer in found if standing in offer), None)
    if offer is None or len(standing.readings) == 1:
        return standing.readings
    earlier = [other.readings[0] for other in offer[: offer.index(standing)]]
    return legal_readings(view, offer, earlier)
