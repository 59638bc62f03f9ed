"""Render every scene to PNG: python -m tools.screenshots [TOUR...] [--size WxH] [--lang CODE]"""

import argparse
from pathlib import Path

import pygame

from tools.support.tours.desktop import TOURS
from tools.support.tours.visit import visit


def main() -> None:
    tours = {tour.__name__: tour for tour in TOURS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(tours))
    parser.add_argument("--size", action="append", help="default: 1280x720 1920x1080 1024x768")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--out", type=Path, default=Path("shots"))
    args = parser.parse_args()
    if unknown := set(args.tours) - set(tours):
        parser.error(f"there is no tour called {min(unknown)}")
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
