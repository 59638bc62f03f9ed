"""Render the browser client to PNG, and list its faults: python -m tools.phone_shots"""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from tools.support import axe, tours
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
# These set the page's size themselves, so they are walked once for each.
NEVER_RESIZED = {"notch"}


def page_size(text):
    width, height = map(int, text.split("x"))
    return width, height


def photograph(browser, tour, sizes, args):
    """Walks a tour at the first size, and turns each screen to the others. Yields the faults."""
    # axe-core is slow, so it sees only the first size that is upright and the first that is not.
    either_way = {width > height: (width, height) for width, height in reversed(sizes)}.values()
    # A tour leaves its tables open, and a server allows one address only twenty.
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        phone = Phone(browser, sizes[0], locale=args.language, scale=args.scale)
        if not args.pictures:
            phone.dim()
        for name in TOURS[tour](phone, server):
            phone.page.wait_for_timeout(SETTLING_MS)
            for size, following in zip(sizes, [*sizes[1:], sizes[0]], strict=True):
                label = "{}x{}".format(*size)
                faults = phone.faults()
                if args.axe != "off" and size in either_way:
                    faults += axe.violations(phone.page)
                    for doubt in axe.undecided(phone.page) if args.axe == "doubts" else []:
                        print(f"{label} {name}: to be judged by eye: {doubt}")
                yield from (f"{label} {name}: {fault}" for fault in faults)
                if args.pictures:
                    phone.page.screenshot(path=args.out / label / f"{name}.png")
                if following != size:
                    phone.turn_to(following)
        yield from (f"{tour}: {error}" for error in phone.errors)
        phone.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(TOURS))
    parser.add_argument(
        "--size", type=page_size, action="append", help=f"default: {' '.join(SIZES)}"
    )
    parser.add_argument("--language", default="en")
    parser.add_argument("--scale", type=float, default=2, help="pixels to a CSS pixel")
    parser.add_argument("--out", type=Path, default=Path("shots/phone"))
    parser.add_argument("--no-pictures", dest="pictures", action="store_false", help="faults only")
    parser.add_argument(
        "--axe",
        choices=("on", "off", "doubts"),
        default="on",
        help="axe-core's violations are faults; doubts also lists what it cannot decide",
    )
    args = parser.parse_args()
    if unknown := set(args.tours) - set(TOURS):
        parser.error(f"there is no tour called {min(unknown)}")
    sizes, found = args.size or [page_size(size) for size in SIZES], 0
    with chromium() as browser:
        for tour in args.tours or TOURS:
            for walk in [[size] for size in sizes] if tour in NEVER_RESIZED else [sizes]:
                for fault in photograph(browser, tour, walk, args):
                    found += 1
                    print(fault, flush=True)
    print(f"Faults: {found}", f"The pictures are in {args.out}" * args.pictures, sep="\n")
    return int(found > 0)


if __name__ == "__main__":
    sys.exit(main())
