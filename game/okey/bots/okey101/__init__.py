"""The players of Okey 101, and its Teach me."""

from okey.bots.okey101.levels import play
from okey.bots.okey101.teaching import advise
from okey.bots.okey101.yardstick import eager

__all__ = ["advise", "eager", "play"]
