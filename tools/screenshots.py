"""Render every scene to PNG: python -m tools.screenshots [TOUR...] [--size WxH] [--lang CODE]"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from okey.play.record import Record
from tools.support.driver import Driver, Games
from tools.support.tours.common import Tour
from tools.support.tours.desktop import TOURS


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


def main() -> None:
    tours = {tour.__name__: tour for tour in TOURS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(tours))
    parser.add_argument("--size", action="append", help="default: 1280x720 1920x1080 1024x768")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--out", type=Path, default=Path("shots"))
    args = parser.parse_args()
    for size in args.size or ("1280x720", "1920x1080", "1024x768"):
        width, height = map(int, size.split("x"))
        (args.out / size).mkdir(parents=True, exist_ok=True)
        for tour in args.tours or tours:
            for name, game in visit(tours[tour], (width, height), args.lang):
                pygame.image.save(game.picture(), args.out / size / f"{name}.png")
                for text in sorted(game.app.display.canvas.overflowed):
                    print(f"{name}: this text overflows its box: {text}")
                game.app.display.canvas.overflowed.clear()
    print(f"The pictures are in {args.out}")


if __name__ == "__main__":
    main()
