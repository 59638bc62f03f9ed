"""The bots of Okey 101."""

from okey.bots.okey101.styles import EASY, HARD, MEDIUM, with_taste
from okey.bots.okey101.turn import decide
from okey.engine import Move, View


def play(view: View, level: str, taste: str | None = None) -> Move:
    if level == "hard":
        return decide(view, HARD)
    return decide(view, with_taste(EASY if level == "easy" else MEDIUM, taste))
