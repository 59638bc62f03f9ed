"""The games that one press on the title starts."""

from typing import NamedTuple

from okey.engine import Rules
from okey.i18n import N_


class QuickGame(NamedTuple):
    title: str
    about: str
    rules: Rules
    minutes: int
    """As `python -m tools.bench_lengths` finds, to the nearest five."""


QUICK_GAMES = {
    "short": QuickGame(N_("Short game"), N_("Race to make sets"), Rules(points=10), 10),
    "play": QuickGame(N_("Long game"), N_("The whole café game"), Rules(), 25),
}
