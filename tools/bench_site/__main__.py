"""Measure the static site in Chromium against its targets. Exits with 1 if one is missed."""

import argparse
import platform
import sys

from tools.bench_site import blocking, downloads, processor
from tools.build_site import pins
from tools.support.phone import chromium
from tools.support.site import built

PARTS = {
    "bytes": downloads.measure,
    "start": processor.measure_start,
    "hard": processor.measure_hard,
    "blocking": blocking.measure,
}
METHOD = "\n".join(module.__doc__ for module in (downloads, processor, blocking))


def at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.bench_site",
        description=__doc__,
        epilog=METHOD,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--runs", type=at_least_one, default=7, help="starts of the worker")
    parser.add_argument("--hands", type=at_least_one, default=3, help="of each game, for Hard")
    options = parser.parse_args()
    folder, missed = built(), False
    with chromium() as browser:
        print(METHOD)
        print(
            f"Chromium {browser.version} with Pyodide {pins.PYODIDE.version} "
            f"(Python {pins.PYTHON}), against CPython {platform.python_version()}\n"
        )
        for part in options.only:
            for result in PARTS[part](browser, folder, options):
                print(result, flush=True)
                missed |= result.missed
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
