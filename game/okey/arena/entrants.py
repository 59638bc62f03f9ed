"""The bots that can enter the arena, by name."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from okey.arena.outside_bots import OutsideBot
from okey.bots import Bot
from okey.bots.classic.yardsticks import counting, greedy
from okey.bots.levels import LEVELS, TASTES, bot_for
from okey.bots.okey101.turn import loner
from okey.bots.okey101.yardsticks import eager
from okey.coach.advice import advise
from okey.engine import Move, View
from okey.errors import BadInput, quoted
from okey.i18n import _

_OUTSIDE = "exec:"


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    bot: Bot

    @property
    def outside(self) -> bool:
        return isinstance(self.bot, OutsideBot)


@contextmanager
def entered(names: Sequence[str], game: str, patience: float) -> Iterator[tuple[Entrant, ...]]:
    """The named bots. Outside bots run until the block ends, with so many seconds for a move."""
    with ExitStack() as running:
        entrants = []
        for name in map(str.strip, names):
            if name.lower().startswith(_OUTSIDE):
                bot = OutsideBot(name, name[len(_OUTSIDE) :], patience)
                entrants.append(Entrant(name, running.enter_context(closing(bot))))
            else:
                entrants.append(Entrant(name.lower(), built_in(name.lower(), game)))
        yield tuple(entrants)


def built_in(name: str, game: str) -> Bot:
    level, colon, taste = name.partition(":")
    if level in LEVELS and (not colon or taste in TASTES):
        return bot_for(level, taste or None)
    if name == "coach":
        return _follow_the_coach
    if name in _YARDSTICKS[game]:
        return _YARDSTICKS[game][name]
    if level in LEVELS:
        message = _("there is no taste {taste}: the tastes are {tastes}")
        raise BadInput(message.format(taste=quoted(taste), tastes=", ".join(TASTES)))
    message = _("there is no bot {name} for the game {game}: the bots are {bots}")
    bots = ", ".join([*LEVELS, "coach", *_YARDSTICKS[game], f"{_OUTSIDE}COMMAND"])
    raise BadInput(message.format(name=quoted(name), game=game, bots=bots))


def _follow_the_coach(view: View) -> Move:
    return advise(view).move


_YARDSTICKS: dict[str, dict[str, Bot]] = {
    "classic": {"greedy": greedy, "counting": counting},
    "101": {"eager": eager, "loner": loner},
}
