"""The server's passing lines, for a screen that has one place to show them."""

from okey.direction import with_names_isolated
from okey.net import Client
from okey_scenes.app import App

_SECONDS = 5


def take_notices(client: Client) -> list[str]:
    names = [place.name for place in client.lobby.seats] if client.lobby else []
    return [with_names_isolated(words, names) for words in client.take_notices()]


class Notices:
    def __init__(self, app: App) -> None:
        self._app, self._line, self._until = app, "", 0.0

    @property
    def line(self) -> str:
        return self._line if self._app.time < self._until else ""

    def tell(self, line: str) -> None:
        self._line, self._until = line, self._app.time + _SECONDS
