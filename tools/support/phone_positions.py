"""Positions for seat 0's phone. The indicator is B6, so the okey is B7."""

from okey.engine import Rules
from okey.play.record import Played, Record
from tools.support.crowded import crowded_table
from tools.support.hands.cafe import costly_hand
from tools.support.positions import deal_with, move_from

MIDDLING = "R4 R5 R6 K11 B7 K13 Y9 B9 K9 Y2 Y3 F B12 K4 R1"
WINNING = "R1 R2 R3 Y4 Y5 Y6 Y7 K9 B9 R9 K11 K12 K13 B7 B2"
OPENING = "R11 R12 R13 K10 K11 K12 K13 Y9 B9 K9 B7 Y5 Y6 R2 R4 B1 B3 K1 K5 Y12 F R10"
ALL_IN_SETS = "R11 R12 R13 K11 K12 K13 Y11 Y12 Y13 B11 B12 B13 R1 R2 R3 K5 K6 K7 Y2 Y3 Y4 B9"


def played(rack, *moves, rules=None, others=(), stock=""):
    """Seat 0 starts with this rack. Each move is written with its seat, like "0 throw R1"."""
    rules = rules or Rules()
    deal = deal_with(rack, *others, stock=stock, game=rules.game, players=rules.players)
    return _continued(Record(rules, (deal,)), moves)


def one_round_on(rack, rules=None, stock="K1 K2 K3 Y1"):
    """Seat 0 has thrown its last tile, each other seat has thrown what it drew, and 0 must draw."""
    rules = rules or Rules()
    moves = [f"0 throw {rack.split()[-1]}"]
    for seat, tile in zip(range(1, rules.players), stock.split(), strict=False):
        moves += [f"{seat} draw", f"{seat} throw {tile}"]
    return played(rack, *moves, rules=rules, stock=stock)


def crowded(*moves):
    return _continued(crowded_table(), moves)


def full_cafe_table():
    """Partners with penalties. Two have opened with sets and two with pairs, and 0 must draw."""
    laid = [
        "R10 R11 R12 R13 | Y10 Y11 B7 Y13 | K3 K4 K5 K6 K7 K8 | R1 Y1 B1",
        "R2 R2 | R3 R3 | Y2 Y2 | K1 K1 | B2 B2 | B3 B3",
        "B8 B9 B10 B11 B12 | K11 K12 K13 | R9 Y9 K9 | R4 R5 R6",
        "Y3 Y3 | Y4 Y4 | Y5 Y5 | B4 B4 | K2 B7",
    ]
    spare = ["Y12 B13 K10 Y8 Y6", "Y7", "Y7", "Y6"]
    racks = [f"{sets.replace('|', '')} {more}" for sets, more in zip(laid, spare, strict=True)]
    moves = []
    for seat, (sets, more) in enumerate(zip(laid, spare, strict=True)):
        moves += [f"{seat} draw"] * bool(seat)
        moves += [f"{seat} lay {sets}", f"{seat} throw {more.split()[-1]}"]
    return played(racks[0], *moves, rules=costly_hand().rules, others=racks[1:])


def _continued(record, moves):
    more = [Played(int(move[0]), move_from(move[2:])) for move in moves]
    return Record(record.rules, (*record.entries, *more))
