"""The server has as many workers as it needs and its cores can run."""

import asyncio
import os
import sys
from contextlib import closing

import pytest

from okey.net.server import pools
from okey.net.server.cores import usable_cores
from okey.net.server.pools import Pool


def test_a_pool_grows_only_when_a_job_has_to_wait_and_only_so_far():
    async def sizes(pool):
        for at_once in (1, 1, 5, 5):
            await asyncio.gather(*(pool.think(os.getpid) for _job in range(at_once)))
            await asyncio.wrap_future(pool._starting)
            yield pool.size

    async def run():
        with closing(Pool(2, 0)) as pool:
            return [size async for size in sizes(pool)]

    assert asyncio.run(run()) == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 4),
        ({"cpu.max": "max 100000\n"}, 4),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "900000 100000\n"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 4),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
    ],
)
def test_only_the_cores_that_the_process_may_use_are_counted(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: {0, 1, 6, 7}, raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="ascii")
    assert usable_cores(tmp_path) == cores


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the idle class")
@pytest.mark.parametrize(
    ("niceness", "seconds", "gives_way"), [(12, 1e9, True), (12, 0, False), (0, 1e9, False)]
)
def test_only_a_busy_pool_of_bots_gives_way_to_everything(
    monkeypatch, niceness, seconds, gives_way
):
    monkeypatch.setattr(pools, "_BUSY_JOBS", 2)
    monkeypatch.setattr(pools, "_BUSY_SECONDS", seconds)

    async def run():
        with closing(Pool(1, niceness)) as pool:
            pid = await pool.think(os.getpid)
            before = os.sched_getscheduler(pid)
            await pool.think(os.getpid)
            return before, os.sched_getscheduler(pid)

    before, after = asyncio.run(run())
    assert (before, after) == (os.SCHED_OTHER, os.SCHED_IDLE if gives_way else os.SCHED_OTHER)
