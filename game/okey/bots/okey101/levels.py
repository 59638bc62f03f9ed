"""The bots of Okey 101."""

from okey.bots.okey101.deciding import decide
from okey.bots.okey101.styles import HARD
from okey.engine import Move, View


def play(view: View, level: str, taste: str | None = None) -> Move:
    return decide(view, HARD)
