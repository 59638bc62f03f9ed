import errno
import shutil
import sys

import pytest

from okey.play.record import read_record
from okey.storage import Store
from tests.storage.games import (
    FAMILY,
    arranged,
    entries,
    layout,
    on_disk,
    record,
    saved,
    size_limit,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such failure to stage")


def test_with_a_file_in_place_of_the_folder_play_goes_on_after_one_warning(home):
    home.write_text("in the way")
    store = Store(home)
    save = store.start(record(1), FAMILY)
    for entry in entries(8)[1:]:
        save.append(entry)
    save.keep_racks({0: arranged()})
    save.close()
    store.save_settings()
    (notice,) = store.take_notices()
    assert str(home) in notice
    assert store.resume().record == record(8)
    assert store.take_notices() == []


def test_a_game_that_was_closed_unsaved_is_written_when_the_disk_comes_back(home):
    home.write_text("in the way")
    store = Store(home)
    store.start(record(8), FAMILY).close()
    home.unlink()
    assert store.unfinished()
    save = Store(home).resume()
    assert (save.record, save.seating) == (record(8), FAMILY)


def test_a_full_disk_that_recovers_is_given_all_that_it_missed(home, failing_disk):
    store = Store(home)
    save = store.start(record(5), FAMILY)
    with failing_disk(errno.ENOSPC):
        save.drop_last()
        save.drop_last()
        for entry in entries(9)[3:]:
            save.append(entry)
        save.keep_racks({0: arranged()})
    assert on_disk(home) == record(5)
    save.append(entries(10)[-1])
    assert on_disk(home) == record(10)
    (notice,) = store.take_notices()
    assert "full" in notice
    save.close()
    assert layout(Store(home).resume().racks[0]) == layout(arranged())


@posix
@pytest.mark.parametrize("room", [0, 7, 50])
def test_a_write_cut_short_leaves_no_hole(home, room):
    path = saved(home)
    store = Store(home)
    save = store.resume()
    with size_limit(path.stat().st_size + room):
        for entry in entries(15)[10:]:
            save.append(entry)
    assert read_record(path, forgive_torn_end=True) in (record(10), record(11))
    save.append(entries(16)[-1])
    assert (on_disk(home), len(store.take_notices())) == (record(16), 1)


@posix
def test_a_folder_deleted_during_play_is_made_again(home):
    save = Store(home).start(record(5), FAMILY)
    shutil.rmtree(home)
    save.append(entries(6)[-1])
    assert on_disk(home) == record(6)
    assert Store(home).unfinished() is None
    save.close()
    assert Store(home).resume().seating == FAMILY


def test_a_game_on_a_read_only_disk_can_be_continued_and_given_up(home, failing_disk):
    saved(home)
    with failing_disk():
        store = Store(home)
        save = store.resume()
        save.append(entries(11)[-1])
        save.close()
        assert store.resume().record == record(11)
        store.abandon()
        assert store.unfinished() is None
    assert (on_disk(home), len(store.take_notices())) == (record(10), 1)


def test_a_copy_that_could_not_lock_its_game_never_writes_over_anothers_moves(home, failing_disk):
    saved(home)
    with failing_disk():
        unlucky = Store(home).resume()
    other = Store(home).resume()
    other.append(entries(11)[-1])
    other.close()
    unlucky.drop_last()
    assert {read_record(path) for path in home.glob("saves/*.jsonl")} == {record(9), record(11)}


def test_settings_that_cannot_be_kept_aside_are_not_written_over(home):
    home.mkdir()
    (home / "kept-aside").write_text("in the way")
    (home / "settings.json").write_text(newer := '{"format": "okey-settings", "version": 2}')
    store = Store(home)
    store.settings.mute = True
    store.save_settings()
    (notice,) = store.take_notices()
    assert "left as it is" in notice
    assert (home / "settings.json").read_text() == newer


def test_a_setting_changed_while_the_disk_failed_is_written_with_the_next(home, failing_disk):
    store = Store(home)
    store.save_settings()
    store.settings.mute = True
    with failing_disk():
        store.save_settings()
    store.settings.speed = "fast"
    store.save_settings()
    assert Store(home).settings == store.settings
