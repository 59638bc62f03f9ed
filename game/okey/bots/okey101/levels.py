"""The bots of Okey 101."""

from okey.bots.okey101.yardstick import eager
from okey.engine import Move, View


def play(view: View, level: str, taste: str | None = None) -> Move:
    return eager(view)
