"""Every scene of the game, reached by playing it. Each tour yields the name of a picture."""

from collections.abc import Iterator

from okey.play.rule_book import pages_of
from okey_scenes.crash_screen import recover
from tools.support.tours import (
    animals,
    endings,
    family,
    hints,
    lessons,
    replays,
    saved,
    setup,
    table,
)
from tools.support.tours.common import Opener, Tour
from tools.support.tours.kept_seats import kept_seats
from tools.support.tours.online import as_a_tv, hosting, in_a_call, with_friends
from tools.support.tours.online_troubles import online_troubles
from tools.support.tours.progress import career, my_pond
from tools.support.tours.speech import read_aloud


def menus(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.wait(1)
    yield "title"
    game.click("settings")
    yield "settings"
    game.click("more")
    yield "more-settings"
    game.click("pond evening")
    game.click("done")
    game.click("done")
    yield "title-evening"
    game.click("rules")
    for page in range(1, 7):
        yield f"rules-{page}"
        game.click("next page")
    game.click("other game")
    for page in range(1, len(pages_of("101")) + 1):
        yield f"rules-101-{page}"
        game.click("next page")


def crash(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.click("language")
    yield "languages"
    recover(game.app, RuntimeError("for the gallery"))
    game.wait(1)
    yield "mishap"


TOURS: list[Tour] = [
    menus,
    *table.TOURS,
    *endings.TOURS,
    *animals.TOURS,
    *lessons.TOURS,
    *hints.TOURS,
    *setup.TOURS,
    *family.TOURS,
    *saved.TOURS,
    *replays.TOURS,
    read_aloud,
    my_pond,
    career,
    with_friends,
    hosting,
    as_a_tv,
    in_a_call,
    online_troubles,
    kept_seats,
    crash,
]
