"""The games that one press on the title starts."""

from dataclasses import asdict
from typing import Any, NamedTuple

from okey.engine import Rules
from okey.i18n import N_, _, ngettext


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


def quick_games_offered() -> list[dict[str, Any]]:
    """As JSON for the browser, in the player's language."""
    return [
        {
            "id": name,
            "words": _(game.title),
            "note": _(game.about),
            "rules": asdict(game.rules),
            "minutes": game.minutes,
        }
        for name, game in QUICK_GAMES.items()
    ]


def about_minutes(minutes: int) -> str:
    return ngettext("About {count} minute", "About {count} minutes", minutes).format(count=minutes)
