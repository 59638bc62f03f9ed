"""Easy, Medium and Hard, for either game, with each mascot's taste."""

from dataclasses import dataclass

from okey.bots import Bot
from okey.bots.classic import turn as classic
from okey.bots.okey101 import turn as okey101
from okey.engine import Move, View
from okey.mascots import MASCOTS

__all__ = ["LEVELS", "TASTES", "bot_for", "hasty"]

LEVELS = ("easy", "medium", "hard")
TASTES = tuple(MASCOTS)
_GAMES = {"classic": classic.play, "101": okey101.play}
_HASTY = {"classic": classic.hasty, "101": okey101.hasty}


def bot_for(level: str, taste: str | None = None) -> Bot:
    """A bot that can be pickled, and that always answers the same view with the same move."""
    if level not in LEVELS or taste not in (None, *MASCOTS):
        raise ValueError(f"there is no bot of level {level!r} and taste {taste!r}")
    return _Levelled(level, taste)


def hasty(bot: Bot) -> Bot:
    """What plays for Hard when there is no time to think. Any other bot is quick enough itself."""
    return _hasty if isinstance(bot, _Levelled) and bot.level == "hard" else bot


def _hasty(view: View) -> Move:
    return _HASTY[view.rules.game](view)


@dataclass(frozen=True, slots=True)
class _Levelled:
    level: str
    taste: str | None

    def __call__(self, view: View) -> Move:
        return _GAMES[view.rules.game](view, self.level, self.taste)
