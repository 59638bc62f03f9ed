import subprocess
import sys
from pathlib import Path

import pytest

from okey.storage import Store
from tests.storage.games import FAMILY, arranged, entries, layout, on_disk, record

# It says each move's number once that is saved, and never closes anything.
GAME = """
import sys
from okey.storage import Store
from tests.storage.games import FAMILY, arranged, entries, record

save = Store(sys.argv[1]).start(record(0), FAMILY)
for count, entry in enumerate(entries(400), 1):
    save.append(entry)
    save.keep_racks({count % 2 * 2: arranged()})
    print(count, flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("moves", [1, 40, 170])
def test_a_killed_game_resumes_with_every_move_that_was_made(home, moves):
    with subprocess.Popen(
        [sys.executable, "-c", GAME, str(home)],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as child:
        said = [child.stdout.readline() for _ in range(moves)]
        assert Store(home).unfinished() is None
        child.kill()
        made = int([*said, *child.stdout][-1])
    store = Store(home)
    save = store.resume()
    kept = len(save.record.entries)
    assert kept in (made, made + 1)
    assert (save.record, save.seating, store.take_notices()) == (record(kept), FAMILY, [])
    assert [layout(rack) for rack in save.racks.values()] == [layout(arranged())]
    save.append(entries(kept + 1)[-1])
    assert on_disk(home) == record(kept + 1)
