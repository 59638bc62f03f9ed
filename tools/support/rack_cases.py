"""Plays the rack's cases on Python's rack, as tests/web/unit/rack-cases.js does on the browser's.

A case has a `rack` and one of `place`, `add`, `hold`, `blocks`, `pack` and `as`. A piece to place
is the first on the rack that is written that way, or else a new one. The okey is B7.
"""

import json
from pathlib import Path

from okey.engine import Tile, parse_tile
from okey.play.packing import laid_out
from okey.play.rack import Piece, Rack

FILE = Path(__file__).parents[2] / "tests" / "cases" / "rack-moves.json"
CASES = json.loads(FILE.read_text(encoding="utf-8"))


def outcome(case):
    rack = Rack.from_rows(case["rack"])
    match case:
        case {"place": {"pieces": words, "tier": tier, "left": left}}:
            pieces, held = [], [piece for _, piece in rack]
            for word in words.split():
                found = (piece for piece in held if _word(piece) == word and piece not in pieces)
                pieces.append(next(found, None) or Piece(parse_tile(word)))
            return rack.placed(tuple(pieces), tier, left, Tile.B7).rows()
        case {"add": word}:
            return rack.added(Piece(parse_tile(word)), Tile.B7).rows()
        case {"hold": words}:
            return rack.holding([parse_tile(word) for word in words.split()]).rows()
        case {"blocks": True}:
            return [" ".join(map(_word, block)) for block in rack.blocks()]
        case {"pack": {"tiers": tiers, "columns": columns}}:
            return laid_out(rack.blocks(), columns, Tile.B7, tiers).rows()
        case {"as": rows}:
            return rack.standing_as(Rack.from_rows(rows)).rows()
        case {"back": rows}:
            return rack.restored(Rack.from_rows(rows), Tile.B7).rows()
    raise ValueError(f"this case does nothing: {case}")


def _word(piece):
    return piece.tile.name + "*" * piece.face_down
