"""The players of Okey 101."""

from okey.bots.okey101.turn import play
from okey.bots.okey101.yardsticks import eager

__all__ = ["eager", "play"]
