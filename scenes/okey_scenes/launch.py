"""Open the window and run the game until it is closed."""

from random import Random, SystemRandom

from okey.play.record import Record
from okey.play.seating import against_mascots
from okey.storage import Store
from okey_scenes.app import App
from okey_scenes.games import begin
from okey_scenes.menus.title import Title
from okey_scenes.ui.display import Display


def open_app(size: tuple[int, int] | None, seed: int | None, record: Record | None = None) -> App:
    display = Display(size)
    app = App(display, Store(), SystemRandom() if seed is None else Random(seed), Title)
    if record is None:
        app.go_home()
    else:
        begin(app, record, against_mascots(record.rules.players, app.settings.me))
    return app


def launch(size: tuple[int, int] | None, seed: int | None, record: Record | None) -> None:
    app = open_app(size, seed, record)
    try:
        app.run()
    finally:
        app.close()
