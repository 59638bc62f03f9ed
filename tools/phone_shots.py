"""Render the browser client to PNG, and list text that does not fit: python -m tools.phone_shots"""

import argparse
import tempfile
from pathlib import Path

from tools.support.phone import Phone, chromium
from tools.support.serving import serving
from tools.support.tours import browser as browser_tours
from tools.support.tours.browser_cafe import cafe
from tools.support.tours.browser_hints import hints

TOURS = {**browser_tours.TOURS, "cafe": cafe, "hints": hints}
SIZES = ("390x844", "844x390", "390x664", "820x1180", "1280x720")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(TOURS))
    parser.add_argument("--size", action="append", help=f"default: {' '.join(SIZES)}")
    parser.add_argument("--language", default="en")
    parser.add_argument("--scale", type=float, default=2, help="pixels to a CSS pixel")
    parser.add_argument("--out", type=Path, default=Path("shots/phone"))
    args = parser.parse_args()
    if unknown := set(args.tours) - set(TOURS):
        parser.error(f"there is no tour called {min(unknown)}")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        chromium() as browser,
    ):
        for size in args.size or SIZES:
            width, height = map(int, size.split("x"))
            for tour in args.tours or TOURS:
                phone = Phone(browser, (width, height), locale=args.language, scale=args.scale)
                for name in TOURS[tour](phone, server):
                    phone.page.wait_for_timeout(400)
                    phone.page.screenshot(path=args.out / size / f"{name}.png")
                    for fault in phone.faults():
                        print(f"{size} {name}: {fault}")
                for error in phone.errors:
                    print(f"{size} {tour}: {error}")
                phone.close()
    print(f"The pictures are in {args.out}")


if __name__ == "__main__":
    main()
