"""What a reader lets through must also be drawn and spoken: the real game, on one damaged file."""

from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tools.support.driver import Driver  # isort: skip  (it chooses SDL's drivers)

from okey.i18n import languages, speaking
from okey.storage import Store
from okey_scenes.games import resume
from okey_scenes.menus.setup import Setup
from okey_scenes.profile.career import Career
from okey_scenes.profile.daily import DailyPanel
from okey_scenes.profile.hub import MyPond
from okey_scenes.profile.leaderboard import Leaderboard
from okey_scenes.profile.players import Players
from okey_scenes.profile.statistics import StatisticsPanel
from okey_scenes.profile.wardrobe import Wardrobe
from okey_scenes.replay.past_games import PastGames
from tools.support.mutation import damage
from tools.support.readers import SAMPLES, database_of

_POND = (MyPond, Players, StatisticsPanel, Leaderboard, Career, DailyPanel, Wardrobe)
_FILES = {
    "settings.json": ("settings-v1-extended.json", (Setup,)),
    "profiles.sqlite": ("profiles-v1-extended.sql", _POND),
    "seats/seat.json": ("seat-v1.json", ()),
    "saves/game.jsonl": ("save-v1-cafe.jsonl", (PastGames,)),
    "saves/game.table.json": ("save-v1-cafe.table.json", (PastGames,)),
}


def show_damaged_homes(tries: int, seed: int = 1) -> None:
    random = Random(seed)
    sound = {name: (SAMPLES / sample).read_bytes() for name, (sample, _shown) in _FILES.items()}
    sound["profiles.sqlite"] = database_of(sound["profiles.sqlite"])
    with (
        TemporaryDirectory() as parent,
        patch.dict("os.environ", OKEY_HOME=parent),
        # A damaged seat may name any address.
        patch("okey.net.client.client.Connection"),
    ):
        game = Driver((480, 270))
        with closing(game.app):
            for number in range(tries):
                folder, name = Path(parent, str(number)), random.choice(list(_FILES))
                files = sound | {name: _unnoticed(name, sound, random)}
                try:
                    with speaking(random.choice(languages())):
                        _look_round(game, _store_of(files, folder), _FILES[name][1])
                except Exception as error:
                    error.add_note(f"{name}, in try {number}: {files[name][:2000]!r}")
                    raise


def _store_of(files: dict[str, bytes], folder: Path) -> Store:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return Store(folder)


def _unnoticed(name: str, sound: dict[str, bytes], random: Random) -> bytes:
    """Mostly damage that the readers let through, as the rest only brings up the same notice."""
    while True:
        content = damage(sound[name], random)
        with TemporaryDirectory() as folder:
            store = _store_of(sound | {name: content}, Path(folder))
            store.seats.all(), store.profiles.everyone, store.unfinished()
            if not store.take_notices() or random.random() < 0.02:
                return content


def _look_round(game: Driver, store: Store, panels: tuple[type, ...]) -> None:
    app = game.app

    def look() -> None:
        game.tick()
        app.scene.spoken()
        app.draw(app.display.canvas)

    app.store, app.settings = store, store.settings
    app.go_home()
    look()
    app.routes.resume()
    look()
    if not panels or PastGames in panels:
        for path in store.saved_games():
            resume(app, path)
            look()
            app.go_home()
            store.give_up(path)
    for panel in panels:
        app.push(panel(app))
        look()
    app.go_home()
