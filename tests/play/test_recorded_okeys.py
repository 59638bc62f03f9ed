"""A record says what each okey on the table stands for, whoever put it there."""

from pathlib import Path
from random import Random

import pytest

from okey.bots.levels import LEVELS, bot_for
from okey.engine import Placed, Tile, apply, view_for
from okey.formats.notation import move_fields
from okey.play.host import Host
from okey.play.record import Record, entry_line, read_record, replay
from okey.solver import best_turn
from tools.support.positions import move_from, table_with

OLD_FORM = Path(__file__).parents[1] / "samples" / "record-v1-unsaid-okey.jsonl"


def test_an_okey_written_as_standing_for_itself_is_still_read():
    assert OLD_FORM.read_text("utf-8").endswith('"tile": "Y8=Y8"}\n')
    group = replay(read_record(OLD_FORM)).hand.sets[0].tiles
    assert group[-1] == Placed(Tile.Y8, Tile.K12)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_says_what_its_okey_stands_for_in_a_group(level):
    view = view_for(table_with("B7 R1", "R13 Y13 B13"), 0)
    for move in (bot_for(level)(view), *best_turn(view).moves):
        assert move_fields(move, view.okey)["tile"] == "B7=K13"


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("add 0 B7", "add 0 B7=K13"),
        ("lay R4 B7 R6", "lay R4 B7=R5 R6"),
        ("lay R4 B7=R5 R6", "lay R4 B7=R5 R6"),
        ("swap 1 K2 then add 0 B7", "swap 1 K2 then add 0 B7=K13"),
    ],
)
def test_an_okey_that_a_player_leaves_unsaid_is_spelt_out_in_the_record(said, written):
    before = table_with("B7 R4 R6 K2 Y1", "R13 Y13 B13 | K1 B7=K2 K3")
    host = Host(Record(before.rules), Random(0))
    host.state = before
    host.play(0, move_from(said))
    assert host.last_played.move == move_from(written)
    assert "B7=B7" not in entry_line(host.last_played, Tile.B7)
    assert apply(before, 0, host.last_played.move)[0] == host.state
