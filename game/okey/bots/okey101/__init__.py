"""The players of Okey 101."""

from okey.bots.okey101.levels import play
from okey.bots.okey101.yardstick import eager

__all__ = ["eager", "play"]
