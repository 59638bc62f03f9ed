"""Fuzz the readers of records, settings and tile text: python -m tools.fuzz [--tries N]

It also times the refusal of huge and deeply nested input, and the reading of long records.
"""

import argparse
import json
import re
import shutil
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from okey.bots import steady
from okey.engine import Rules, parse_tiles, view_for
from okey.errors import BadInput
from okey.play.host import Host
from okey.play.record import Record, read_record, replay, write_record
from okey.storage import Store

TESTS = Path(__file__).resolve().parents[1] / "tests"
USUAL_HANDS = 10
ODDITIES = (
    *(b"null", b"true", b"[]", b"{}", b'""', b"-1", b"1e999", b"NaN", b"0.5", b"9" * 5000),
    *(b'"\\ud800"', b'"\\u0000"', b'[["R1"]]', b'{"move": "swap"}', b'"R6=F"', b'"F=F"', b'"R14"'),
    *('"İ٣"'.encode(), b"\xff\xfe", b"\xef\xbb\xbf", b"\x00", b"\r", b"[" * 40),
)
VALUE = re.compile(rb'"[^"]*"|-?\d+|true|false|null|\[[^\[\]]*\]|\{[^{}]*\}')


def oversized() -> dict[str, bytes]:
    return {
        "nested": b"[" * 1_000_000,
        "nested objects": b'{"a":' * 200_000,
        "one 50 MB line": b'{"a": "' + b"x" * 50_000_000 + b'"}',
        "a 1,000,000-digit number": b'{"version": ' + b"9" * 1_000_000 + b"}",
        "one 30 MB line": b'{"a": "' + b"x" * 30_000_000 + b'"}',
        "30 MB of blank lines": b"\n" * 30_000_000,
    }


def mutated(content: bytes, random: Random) -> bytes:
    for _ in range(random.choice((1, 1, 2, 5))):
        at = random.randrange(len(content) + 1)
        value = VALUE.search(content, at) or VALUE.search(content)
        other = VALUE.search(content, random.randrange(len(content) + 1))
        lines = content.splitlines(keepends=True)
        match random.randrange(6):
            case 0 | 1 if value:
                content = (
                    content[: value.start()] + random.choice(ODDITIES) + content[value.end() :]
                )
            case 2 if value and other:
                content = content[: value.start()] + other[0] + content[value.end() :]
            case 3 if lines:
                lines.insert(random.randrange(len(lines)), random.choice(lines))
                del lines[random.randrange(len(lines))]
                content = b"".join(lines)
            case 4:
                content = content[:at] + random.randbytes(1) + content[at + random.randrange(9) :]
            case _:
                content = content[:at]
    return content


def as_record(content: bytes, folder: Path) -> None:
    (folder / "record.jsonl").write_bytes(content)
    with suppress(BadInput):
        replay(read_record(folder / "record.jsonl"))


def as_settings(content: bytes, folder: Path) -> None:
    (folder / "settings.json").write_bytes(content)
    store = Store(folder)
    store.save_settings()
    for notice in store.take_notices():
        notice.encode()
    assert Store(folder).settings == store.settings


def as_table_file(content: bytes, folder: Path) -> None:
    (folder / "saves").mkdir()
    lines = (TESTS / "samples" / "record-v1.jsonl").read_bytes().splitlines(keepends=True)
    (folder / "saves" / "game.jsonl").write_bytes(b"".join(lines[:4]))
    (folder / "saves" / "game.table.json").write_bytes(content)
    save = Store(folder).resume()
    assert save is not None and len(save.record.entries) == 3
    save.close()


def as_tiles(content: bytes, _folder: Path) -> None:
    with suppress(BadInput):
        parse_tiles(content.decode(errors="surrogateescape"))


Reader = Callable[[bytes, Path], None]


def readers() -> dict[Reader, list[bytes]]:
    def samples(*patterns: str) -> list[bytes]:
        return [path.read_bytes() for pattern in patterns for path in sorted(TESTS.glob(pattern))]

    return {
        as_record: samples("cases/101-*.jsonl", "cases/classic-*.jsonl"),
        as_settings: samples("samples/settings-*.json"),
        as_table_file: samples("samples/*table*.json"),
        as_tiles: [b"R1 r2, Y13 F k10 B7"],
    }


def fuzz(tries: int, seed: int = 1) -> None:
    """Raises whatever a reader raises, other than its own refusal."""
    random = Random(seed)
    for read, samples in readers().items():
        for folder in _fresh_folders(tries):
            content = mutated(random.choice(samples), random)
            try:
                read(content, folder)
            except Exception as error:
                error.add_note(f"{read.__name__}: {json.dumps(content[:2000].decode('latin-1'))}")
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
    args = parser.parse_args()
    fuzz(args.tries, args.seed)
    print(f"{args.tries} damaged inputs for each of {len(readers())} readers: no crash")
    time_refusals()
    time_long_records()


if __name__ == "__main__":
    main()
