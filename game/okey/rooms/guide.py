"""What a client that holds no rules needs to know, worked out from its seat's View alone."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from okey import words
from okey.coach.advice import advise
from okey.engine import Add, Lay, Placed, Reason, Refused, Swap, TableSet, Tiles, View, options
from okey.engine.classic.finishing import finishing_tiles, winning_rack
from okey.engine.okey101.charges import rack_points
from okey.engine.scoring import finish_points, places
from okey.engine.tiles import without
from okey.formats.notation import move_fields
from okey.i18n import _
from okey.play import arranging, verdict
from okey.play.arranging import and_the_rest, opening_sets
from okey.play.rack import Piece, Rack
from okey.play.tally import Offer, Standing, lay_of, offers, tally, why_no_offer
from okey.rooms.wire import Fields, names, plain
from okey.solver import Sort, sort_rack


def guide(view: View, can_undo: bool) -> Fields:
    held, in_101 = list(dict.fromkeys(view.rack)), view.rules.game == "101"
    fits = {t: sets for t in held if t is not view.okey and (sets := options.fits(view, t))}
    costly = [tile for tile in held if tile is view.okey or tile in fits]
    return {
        "undo": can_undo,
        "on_rack": rack_points(view.rack, view.okey) if in_101 else 0,
        "warnings": {
            tile.name: {"why": "okey" if tile is view.okey else "fits", "points": points}
            for tile in costly
            if (points := options.throw_penalty(view, tile)) or not in_101
        },
        "finishes": _finishes(view) if "finish" in view.can else [],
        "fits": {tile.name: sets for tile, sets in fits.items()},
        "plays": {
            tile.name: [_play(view, move) for move in moves]
            for tile in held
            if (moves := options.additions(view, tile) + options.swaps(view, tile))
        },
    }


def _finishes(view: View) -> list[Fields]:
    if view.rules.game == "101":
        return [{"tile": view.rack[0].name, "points": 0, "sets": []}]
    found: list[Fields] = []
    for tile in finishing_tiles(view.rack, view.okey):
        shown = winning_rack(without(view.rack, tile), view.okey)
        assert shown is not None
        points = finish_points(view.rules, with_okey=tile is view.okey, with_pairs=shown.pairs)
        found.append({"tile": tile.name, "points": points, "sets": plain(shown.sets, view.okey)})
    return sorted(found, key=lambda finish: -finish["points"])


def _play(view: View, move: Add | Swap) -> Fields:
    match move:
        case Add():
            label, shown = _("Add it"), move.set
        case Swap(then=Add(set=at)):
            label, shown = _("Swap, and add the okey here"), at
        case Swap(then=Lay()):
            label, shown = _("Swap, and lay this"), -1
        case _:
            label, shown = _("Swap, and keep the okey"), move.set
    return {
        "set": move.set,
        "label": label,
        "shows": plain(options.after(view, move).sets[shown].tiles, view.okey),
        "move": move_fields(move, view.okey),
    }


def why_no_adding(view: View) -> Reason | None:
    """Why a tile that fits the table cannot be added. None if no tile fits."""
    held = (tile for tile in view.rack if tile is not view.okey)
    adds = (Add(at, Placed(tile, tile)) for tile in held for at in options.fits(view, tile))
    return next((options.why_not(view, add) for add in adds), None)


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
            for reading in _sound_readings(view, standing, found)
        ]
    reason = None if found else why_no_offer(rack, view)
    unarranged = None if found else _("Stand each set or pair on its own, with a gap at each end.")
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
        "no_offer": words.refusal(reason) if reason else unarranged,
    }


def _sound_readings(view: View, standing: Standing, found: list[Offer]) -> Sequence[TableSet]:
    offer = next((offer for offer in found if standing in offer), None)
    if offer is None or len(standing.readings) == 1:
        return standing.readings
    earlier = [other.readings[0] for other in offer[: offer.index(standing)]]
    return [r for r in standing.readings if not options.why_not(view, lay_of(offer, [*earlier, r]))]
