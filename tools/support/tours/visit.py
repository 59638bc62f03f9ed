"""Takes the real game round a desktop tour."""

import os
import tempfile
from collections.abc import Iterator

from okey.play.record import Record
from tools.support.driver import Driver, Games
from tools.support.tours.common import Tour


def visit(tour: Tour, size: tuple[int, int], language: str = "en") -> Iterator[tuple[str, Driver]]:
    """Each stop of a tour, with the game standing there. Nothing of the user's is touched."""
    games = Games()
    with tempfile.TemporaryDirectory() as folder:

        def open_game(record: Record | None = None, seed: int = 1) -> Driver:
            games.close()
            os.environ["OKEY_HOME"] = tempfile.mkdtemp(dir=folder)
            return games.open(size=size, seed=seed, record=record, language=language)

        try:
            for name in tour(open_game):
                yield name, games.current
        finally:
            games.close()
