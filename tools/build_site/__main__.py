"""Build the game as a static site, which any web host can serve under any path."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from tools.build_site import output
from tools.build_site.errors import CannotBuild
from tools.build_site.hosting import Host
from tools.build_site.site import site


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.build_site", description=__doc__)
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="a new or empty folder, or an earlier build",
    )
    parser.add_argument(
        "--serve",
        type=int,
        nargs="?",
        const=8000,
        metavar="PORT",
        help="then serve it to this computer alone (on port 8000, unless one is given)",
    )
    options = parser.parse_args(arguments)
    try:
        output.check(options.out)
        print("Building. The first time, this fetches and compiles for about a minute.", flush=True)
        files = site()
        output.publish(options.out, files)
    except CannotBuild as error:
        sys.exit(str(error))
    print(f"Built {options.out}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")
    if options.serve is not None:
        _serve(options.out, options.serve)


def _serve(folder: Path, port: int) -> None:
    try:
        host = Host(folder, port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Could not serve on port {port}: {error}. Give --serve another port.")
    with host, suppress(KeyboardInterrupt):
        print(f"Open {host.url} (Ctrl+C stops it)", flush=True)
        host.serve_forever()


if __name__ == "__main__":
    main()
