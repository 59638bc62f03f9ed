"""Seat 0 has opened, and holds the red 12 that an okey on the table stands for. The okey is B7."""

from okey.engine import Rules
from okey.play.record import Record
from tools.support.phone_positions import played

_THEIRS = (
    "R10 R11 B7=R12 R13 | Y10 Y11 Y12 Y13 | K3 K4 K5 K6",
    "B8 B9 B10 B11 B12 | K9 K10 K11 | R9 Y9 K9 | R4 R5 R6",
)
_OPENING = "R13 Y13 K13 B13 | R11 Y11 K11 B11 | Y2 Y3 Y4"
_MORE = ("B2 B3 B4", "R1 R2 R3")
TO_ADD = "R12 R8 B5 Y7", "K2", "0 add 7 K2", "0 add 3 B5"
"""It finishes only if the okey is added to a red run, for the red 8 to follow."""
TO_LAY = "R12 B8 K8 K2", "Y7"
"""It finishes only if the okey is laid with the two 8s."""
TO_CHOOSE = "R12 Y7 Y8 R8 K2 B5 K12", "B9"
"""The okey can be laid in a group, or at either end of a run."""
TO_DRAW = "B9 Y7 Y8 R8 K2 B5 K12", "R12"
"""The same, but the red 12 comes from the stock."""


def a_swap_to_make(left: str, drawn: str, *more: str, **rules: object) -> Record:
    """Seat 0 has drawn, and also holds the 4, 7 or 10 tiles `left`. `more` moves follow."""
    return before_the_draw(left, drawn, "0 draw", *more, **rules)


def before_the_draw(left: str, drawn: str, *more: str, **rules: object) -> Record:
    mine = " | ".join([_OPENING, *_MORE[: (10 - len(left.split())) // 3]])
    racks = [f"{mine.replace('|', '')} {left} Y1"]
    moves = [f"0 lay {mine}", "0 throw Y1"]
    for seat, (sets, thrown) in enumerate(zip(_THEIRS, ("Y1", "K1"), strict=True), 1):
        racks.append(sets.replace("|", "").replace("=R12", ""))
        moves += [f"{seat} draw", f"{seat} lay {sets}", f"{seat} throw {thrown}"]
    moves += ["3 draw", "3 throw B1", *more]
    table = Rules(game="101", **rules)
    return played(racks[0], *moves, rules=table, others=racks[1:], stock=f"Y1 K1 B1 {drawn}")
