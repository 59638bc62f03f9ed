"""What a server and its workers have used, from /proc."""

import os
from contextlib import suppress
from math import nan
from pathlib import Path
from typing import NamedTuple


class Used(NamedTuple):
    processes: int
    megabytes: float
    """Resident, so pages that processes share are counted for each."""
    seconds: float


def used_by(pid: int) -> tuple[Used, Used]:
    """The server, and all its children together. Not numbers on a system with no /proc."""
    stats = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            stats[int(path.parent.name)] = path.read_text().rpartition(")")[2].split()
    if pid not in stats:
        return Used(1, nan, nan), Used(0, nan, nan)
    own, children = stats[pid], [fields for fields in stats.values() if int(fields[1]) == pid]
    workers = Used(
        len(children),
        sum(map(_megabytes, children)),
        # With the time of those that have ended.
        sum(_seconds(fields[11:13]) for fields in children) + _seconds(own[13:15]),
    )
    return Used(1, _megabytes(own), _seconds(own[11:13])), workers


def _megabytes(fields: list[str]) -> float:
    return int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _seconds(ticks: list[str]) -> float:
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
