"""Open the window and run the game until it is closed."""

from collections.abc import Callable
from random import Random, SystemRandom

from okey.storage import Store
from okey_scenes import routes
from okey_scenes.app import App
from okey_scenes.menus.title import Title
from okey_scenes.ui.display import Display

Opening = Callable[[App], None]


def open_app(
    size: tuple[int, int] | None,
    seed: int | None = None,
    language: str | None = None,
    opening: Opening = App.go_home,
) -> App:
    """`opening` puts the first scene up."""
    random = SystemRandom() if seed is None else Random(seed)
    app = App(Display(size), Store(), random, Title, routes.replay, language)
    opening(app)
    return app


def run(app: App) -> None:
    try:
        app.run()
    finally:
        app.close()
