"""The record's file, which saves and online tables share."""

import os

import pytest

from okey.engine import Rules
from okey.play.record import Played, Record, read_record, write_record
from okey.storage.journal import RecordFile
from tests.storage.games import entries, record, size_limit
from tools.support.positions import deal_with, move_from


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def written(path, count):
    file = RecordFile(record(count))
    file.write_whole(path)
    return file


def test_one_write_makes_up_for_several_changes(path):
    file = written(path, 6)
    for _entry in range(3):
        file.drop_last()
    file.append(entries(6)[3])
    assert file.dirty and file.write_end(path) and not file.dirty
    assert read_record(path) == record(4)


@pytest.mark.parametrize("harm", [os.remove, lambda path: os.truncate(path, 40)])
def test_a_file_that_was_removed_or_cut_short_is_not_added_to(path, harm):
    file = written(path, 5)
    harm(path)
    file.append(entries(6)[5])
    assert not file.write_end(path)
    file.write_whole(path)
    assert read_record(path) == record(6)


def test_a_file_from_an_earlier_run_is_not_added_to(path):
    written(path, 5)
    assert not RecordFile(record(5)).write_end(path)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size")
def test_a_torn_line_is_written_over(path):
    file = written(path, 5)
    file.append(entries(6)[5])
    with pytest.raises(OSError), size_limit(path.stat().st_size + 4):
        file.write_end(path)
    assert file.dirty and file.write_end(path)
    assert read_record(path) == record(6)


def test_an_okey_with_its_own_face_is_spelt_out_only_if_asked(path, tmp_path):
    lay = Played(0, move_from("lay B5 B6 B7=B7"))
    game = Record(Rules(game="101"), (deal_with("B5 B6 B7", game="101"), lay))
    RecordFile(game).write_whole(path)
    assert '["B5", "B6", "B7"]' in path.read_text()
    RecordFile(game, spell_okeys=True).write_whole(path)
    write_record(tmp_path / "whole.jsonl", game)
    assert '"B7=B7"' in path.read_text()
    assert path.read_bytes() == (tmp_path / "whole.jsonl").read_bytes()
