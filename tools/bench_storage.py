"""Time the store's calls, in a temporary folder. Pass a folder to measure another disk."""

import argparse
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from okey.engine import Rules
from okey.play.host import Host
from okey.play.rack import Rack
from okey.play.record import Record
from okey.play.seating import against_mascots
from okey.progress.stakes import Stakes
from okey.storage import Store
from okey.storage.table_file import table_path

# Run as a script, it would not find the other tools.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from tools.support.long_games import drawing_out

HANDS = 10
CROWD = 500
timings: dict[str, list[tuple[float, float]]] = defaultdict(list)


@contextmanager
def timed(name: str) -> Iterator[None]:
    cpu, wall = time.process_time(), time.perf_counter()
    yield
    timings[name].append((time.process_time() - cpu, time.perf_counter() - wall))


def play(folder: str) -> None:
    host = Host(Record(Rules()), Random(1))
    save = Store(folder).start(host.record, against_mascots())
    for hand in drawing_out(host, HANDS):
        if hand:
            racks = {seat: Rack.empty().holding(tiles) for seat, tiles in enumerate(hand.racks)}
            with timed("keep_racks, four seats"):
                save.keep_racks(racks)
        entry = host.record.entries[-1]
        with timed("append"):
            save.append(entry)
    with timed("close"):
        save.close()


def start_up(folder: str, volume: int) -> None:
    with timed("Store()"):
        store = Store(folder)
    with timed(f"unfinished, {HANDS} hands"):
        store.unfinished()
    with timed("unfinished, again"):
        store.unfinished()
    with timed("resume"):
        save = store.resume()
    assert save
    save.close()
    store.settings.effects_volume = volume
    with timed("save_settings"):
        store.save_settings()


def crowd(folder: str) -> None:
    """The same game many times over, as a family might leave it."""
    (record,) = Path(folder).glob("saves/*.jsonl")
    for copy in range(CROWD - 1):
        twin = record.with_name(f"{copy}.jsonl")
        # The blank lines keep the store from knowing it for one that it has verified.
        twin.write_bytes(record.read_bytes() + b"\n" * (copy + 1))
        shutil.copy(table_path(record), table_path(twin))
    for _ in range(5):
        store = Store(folder)
        with timed(f"title, {CROWD} games"):
            store.profiles.refresh()
            store.unfinished()
        with timed(f"saved_games, {CROWD}"):
            store.saved_games()
        with timed(f"under_way, a match, {CROWD}"):
            store.under_way(Rules(), against_mascots(), Stakes(pad=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?")
    with tempfile.TemporaryDirectory(dir=parser.parse_args().folder) as folder:
        play(folder)
        for volume in range(11):
            start_up(folder, volume)
        crowd(folder)
    print(f"{'ms':26}{'CPU median':>12}{'CPU p99':>12}{'wall median':>12}")
    for name, pairs in timings.items():
        cpu, wall = (
            sorted(1000 * value for value in column) for column in zip(*pairs, strict=True)
        )
        middle, high = len(cpu) // 2, len(cpu) * 99 // 100
        print(f"{name:26}{cpu[middle]:12.2f}{cpu[high]:12.2f}{wall[middle]:12.2f}")


if __name__ == "__main__":
    main()
