"""Positions of Okey 101 for two. The indicator is B6, so the okey is B7."""

from okey.engine import Draw, Rules, Throw, Tile
from okey.formats.notation import parse_move
from okey.play.record import Played, Record
from tools.support.positions import deal_with

BLOCKS = [["R10", "R11", "R12", "R13"], ["Y11", "Y12", "Y13"], ["K10", "K11", "B7"]]
OPENING = " ".join(tile for block in BLOCKS for tile in block) + " R9 R8 K12 K1 K3"
OPENS = parse_move({"move": "lay", "sets": [*BLOCKS[:2], ["K10", "K11", "B7=K12"]]}, Tile.B7)


def ready_to_add():
    """Seat 0 opened on its last turn and has drawn. It holds R9, R8 and the okey's K12."""
    deal = deal_with(OPENING, game="101", players=2, stock="B1 B2")
    moves = [(0, OPENS), (0, Throw(Tile.K3)), (1, Draw()), (1, Throw(Tile.B1)), (0, Draw())]
    return Record(Rules(game="101", players=2), (deal, *(Played(*move) for move in moves)))
