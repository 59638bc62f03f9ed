"""Easy, Medium and Hard, for either game, with each mascot's taste."""

from collections.abc import Callable
from dataclasses import dataclass

from okey.bots import okey101
from okey.bots.classic.casual import EASY, MEDIUM, casual, with_taste
from okey.bots.classic.hard import hard
from okey.bots.classic.steady import Bot
from okey.engine import Move, View

__all__ = ["LEVELS", "TASTES", "bot_for"]

LEVELS = ("easy", "medium", "hard")
TASTES = ("hops", "pip", "shelly")


def bot_for(level: str, taste: str | None = None) -> Bot:
    """A bot that can be pickled, and that always answers the same view with the same move."""
    if level not in LEVELS or taste not in (None, *TASTES):
        raise ValueError(f"there is no bot of level {level!r} and taste {taste!r}")
    return _Levelled(level, taste)


@dataclass(frozen=True, slots=True)
class _Levelled:
    level: str
    taste: str | None

    def __call__(self, view: View) -> Move:
        return _GAMES[view.rules.game](view, self.level, self.taste)


def _classic(view: View, level: str, taste: str | None) -> Move:
    if level == "hard":
        return hard(view)
    return casual(view, with_taste(EASY if level == "easy" else MEDIUM, taste))


_GAMES: dict[str, Callable[[View, str, str | None], Move]] = {
    "classic": _classic,
    "101": okey101.play,
}
