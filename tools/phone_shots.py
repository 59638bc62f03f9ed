"""Render the browser client to PNG, and list its layout's faults: python -m tools.phone_shots"""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from tools.support import tours
from tools.support.phone import Phone, chromium
from tools.support.serving import serving

TOURS = {
    name: tour
    for module in iter_modules(tours.__path__)
    if module.name.startswith(("browser", "phone"))
    for name, tour in getattr(import_module(f"{tours.__name__}.{module.name}"), "TOURS", {}).items()
}
# What phones leave of their screens for the page, and then a tablet and a computer.
SIZES = ("734x343", "802x293", "640x360", "375x629", "320x568", "390x664", "820x1180", "1280x720")
SETTLING_MS = 250


def photograph(browser, tour, size, args):
    """Yields each fault, with the name of its screen."""
    width, height = map(int, size.split("x"))
    # A tour leaves its tables open, and a server allows one address only twenty.
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        phone = Phone(browser, (width, height), locale=args.language, scale=args.scale)
        for name in TOURS[tour](phone, server):
            phone.page.wait_for_timeout(SETTLING_MS)
            yield from (f"{name}: {fault}" for fault in phone.faults())
            phone.page.screenshot(path=args.out / size / f"{name}.png")
        yield from (f"{tour}: {error}" for error in phone.errors)
        phone.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(TOURS))
    parser.add_argument("--size", action="append", help=f"default: {' '.join(SIZES)}")
    parser.add_argument("--language", default="en")
    parser.add_argument("--scale", type=float, default=2, help="pixels to a CSS pixel")
    parser.add_argument("--out", type=Path, default=Path("shots/phone"))
    args = parser.parse_args()
    if unknown := set(args.tours) - set(TOURS):
        parser.error(f"there is no tour called {min(unknown)}")
    found = 0
    with chromium() as browser:
        for size in args.size or SIZES:
            for tour in args.tours or TOURS:
                for fault in photograph(browser, tour, size, args):
                    found += 1
                    print(size, fault, flush=True)
    print(f"Faults: {found}. The pictures are in {args.out}")
    return int(found > 0)


if __name__ == "__main__":
    sys.exit(main())
