"""A very full table of Okey 101, reached by legal play."""

from okey.engine import Draw, Lay, Placed, Rules, Throw, parse_tiles
from okey.play.record import Played, Record
from tools.support.positions import deal_with


def crowded_table(last_to_lay=False):
    """All four have opened with six sets each, or seat 0 is about to draw and do so."""
    racks = [
        "R11 R12 R13|R8 R9 R10|R5 R6 R7|R2 R3 R4|Y11 Y12 Y13|R1 Y1 B1",
        "Y8 Y9 Y10|Y5 Y6 Y7|Y2 Y3 Y4|B11 B12 B13|B8 B9 B10|B2 B3 B4",
        "K11 K12 K13|K8 K9 K10|K5 K6 K7|K2 K3 K4|R13 Y13 K13|R2 Y2 K2",
        "R12 Y12 K12|R11 Y11 K11|R10 Y10 K10|R9 Y9 K9|R8 Y8 K8|R3 Y3 K3",
    ]
    sets = [[parse_tiles(words) for words in rack.split("|")] for rack in racks]
    starter = int(last_to_lay)
    deal = deal_with(*(rack.replace("|", " ") for rack in racks), game="101", starter=starter)
    entries = [deal]
    for seat, laid in enumerate(sets[starter:], starter):
        lay = Lay(tuple(tuple(Placed(tile, tile) for tile in tiles) for tiles in laid))
        moves = [Draw()] * (seat != starter) + [lay, Throw(deal.racks[seat][-1])]
        entries += [Played(seat, move) for move in moves]
    return Record(Rules(game="101"), tuple(entries))
