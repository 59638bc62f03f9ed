"""Open the window and run the game until it is closed."""

from collections.abc import Callable
from random import Random, SystemRandom

from okey.storage import Store
from okey_scenes.app import App
from okey_scenes.screens import Screens
from okey_scenes.speech.engine import Engine
from okey_scenes.ui.display import Display

Opening = Callable[[App], None]
_SETTLED = 0.3
"""An error before the error screen is this many seconds old means that it cannot be shown."""


def open_app(
    size: tuple[int, int] | None,
    seed: int | None = None,
    language: str | None = None,
    opening: Opening = App.go_home,
    speech: Engine | None = None,
) -> App:
    """`opening` puts the first scene up."""
    random = SystemRandom() if seed is None else Random(seed)
    app = App(Display(size), Store(), random, Screens, language)
    if speech:
        app.voice.use(speech)
    try:
        opening(app)
    except Exception as error:
        _recover(app, error)
    return app


def run(app: App) -> None:
    try:
        while app.running:
            try:
                app.run()
            except Exception as error:
                _recover(app, error)
    finally:
        app.close()


def _recover(app: App, error: Exception) -> None:
    from okey_scenes.crash_screen import CrashScreen, recover

    if app.scenes and isinstance(app.scene, CrashScreen) and app.scene.age < _SETTLED:
        raise error
    recover(app, error)
