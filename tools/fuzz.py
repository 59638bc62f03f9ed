"""Fuzz each reader of what is stored or typed: python -m tools.fuzz [--tries N]

It also times the refusal of huge and deeply nested input, and the reading of long records.
"""

import argparse
import shutil
import tempfile
import time
import tracemalloc
from collections.abc import Collection, Iterator
from pathlib import Path
from random import Random

from okey.bots import steady
from okey.engine import Rules, view_for
from okey.play.host import Host
from okey.play.record import Record, read_record, write_record
from tools.support.damaged_home import show_damaged_homes
from tools.support.mutation import damage
from tools.support.readers import readers

USUAL_HANDS = 10


def oversized() -> dict[str, bytes]:
    return {
        "nested": b"[" * 1_000_000,
        "nested objects": b'{"a":' * 200_000,
        "one 50 MB line": b'{"a": "' + b"x" * 50_000_000 + b'"}',
        "a 1,000,000-digit number": b'{"version": ' + b"9" * 1_000_000 + b"}",
        "one 30 MB line": b'{"a": "' + b"x" * 30_000_000 + b'"}',
        "30 MB of blank lines": b"\n" * 30_000_000,
    }


def fuzz(tries: int, seed: int = 1, only: Collection[str] = ()) -> None:
    """Raises whatever a reader raises, other than its own refusal."""
    for read, samples in readers().items():
        if only and read.__name__ not in only:
            continue
        random = Random(seed)
        for folder in _fresh_folders(tries):
            content = damage(random.choice(samples), random)
            try:
                read(content, folder)
            except Exception as error:
                error.add_note(f"{read.__name__}: {content[:2000]!r}")
                raise


def _fresh_folders(count: int) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as parent:
        folder = Path(parent) / "home"
        for _ in range(count):
            folder.mkdir()
            yield folder
            shutil.rmtree(folder)


def time_refusals() -> None:
    inputs = oversized()
    for read in readers():
        times = {}
        for (name, content), folder in zip(
            inputs.items(), _fresh_folders(len(inputs)), strict=True
        ):
            start = time.process_time()
            read(content, folder)
            times[name] = time.process_time() - start
        slowest = max(times, key=times.__getitem__)
        print(f"{read.__name__}: the slowest refusal took {times[slowest]:.2f} s ({slowest})")


def time_long_records() -> None:
    for hands, folder in zip((USUAL_HANDS, 10 * USUAL_HANDS), _fresh_folders(2), strict=True):
        host = Host(Record(Rules(points=999, hands=hands)), Random(1))
        while not host.state.over:
            if not host.state.in_play:
                host.deal()
            assert host.state.hand
            host.play(seat := host.state.hand.turn, steady(view_for(host.state, seat)))
        write_record(path := folder / "long.jsonl", host.record)
        start = time.process_time()
        read_record(path)
        seconds = time.process_time() - start
        tracemalloc.start()
        read_record(path)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        entries = len(host.record.entries)
        print(f"{hands} hands, {entries} lines: {seconds:.2f} s, {peak / 1e6:.2f} MB at the peak")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=10_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    names = [read.__name__ for read in readers()]
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="READER")
    args = parser.parse_args()
    fuzz(args.tries, args.seed, args.only)
    print(f"{args.tries} damaged inputs for each of {len(args.only)} readers: no crash")
    show_damaged_homes(args.tries // 10, args.seed)
    print(f"{args.tries // 10} folders with a damaged file were drawn and spoken: no crash")
    time_refusals()
    time_long_records()


if __name__ == "__main__":
    main()
