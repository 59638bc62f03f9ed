"""Files that hold the café's rules, the sheet's table and the racks that Undo goes back to."""

import shutil
from pathlib import Path

from okey.engine import CAFE_PENALTIES, Rules
from okey.storage import Store

SAMPLES = Path(__file__).parents[1] / "samples"
USUAL = Rules(game="101", teams=True, hands=3, **CAFE_PENALTIES)


def test_the_sample_settings_remember_the_usual_table(home):
    shutil.copy(SAMPLES / "settings-v1-extended.json", home / "settings.json")
    store = Store(home)
    assert (store.settings.last_101, store.take_notices()) == (USUAL, [])


def test_the_sample_save_undoes_its_big_opening_to_the_rack_as_it_stood(home, games):
    (home / "saves").mkdir(parents=True)
    for suffix in (".jsonl", ".table.json"):
        shutil.copy(SAMPLES / f"save-v1-cafe{suffix}", home / "saves" / f"a{suffix}")
    game = games.open()
    game.click("continue")
    game.click("game 0")
    assert (game.table.view.rules, game.table.view.scores[0]) == (USUAL, -101)
    assert not game.table.player.fit_marks
    game.click("undo")
    assert game.table.view.scores[0] == 0
    assert game.table.rack.rows()[1].startswith("K3 K4 K5 . . Y1 R2 Y3 R1 Y2 R3 . K13")
