import os
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from okey.engine import Rules, Throw
from okey.play.host import Host
from okey.play.record import Record, read_record, replay
from okey.play.seating import against_mascots
from okey.storage import Store, past_games
from tests.storage.games import FAMILY, RULES, arranged, entries, layout, on_disk, record, saved

SAMPLES = Path(__file__).parents[1] / "samples"
ONE_HAND = Rules(hands=1)
FINISHED = Record(ONE_HAND, entries(1000, rules=ONE_HAND))


def test_a_first_run_has_nothing_to_offer_and_writes_nothing(home):
    store = Store(home)
    store.abandon()
    assert (store.unfinished(), store.resume(), store.take_notices()) == (None, None, [])
    assert not home.exists()


def test_okey_home_chooses_the_folder(home, monkeypatch):
    monkeypatch.setenv("OKEY_HOME", str(home))
    Store().start(record(3), FAMILY).close()
    assert on_disk(home) == record(3)


def test_each_move_is_in_the_record_when_append_returns(home):
    save = Store(home).start(record(2), FAMILY)
    for count, entry in enumerate(entries(12)[2:], 3):
        save.append(entry)
        assert on_disk(home) == save.record == record(count)


def test_a_throw_taken_back_leaves_the_record(home):
    save = Store(home).start(Record(RULES), FAMILY)
    host = Host(save.record, Random(1), save)
    host.deal()
    hand = host.state.hand
    host.play(hand.turn, Throw(hand.racks[hand.turn][0]))
    host.take_back()
    assert on_disk(home) == host.record
    host.play(hand.turn, Throw(hand.racks[hand.turn][1]))
    assert on_disk(home) == host.record


def test_a_game_resumes_with_its_seating_slots_gaps_and_face_down_tiles(home):
    save = Store(home).start(record(9), against_mascots())
    save.keep_racks({2: arranged()})
    save.keep_seating(FAMILY)
    save.close()
    store = Store(home)
    resumed = store.resume()
    assert (resumed.record, resumed.seating, list(resumed.racks)) == (record(9), FAMILY, [2])
    assert layout(resumed.racks[2]) == layout(arranged())
    assert store.take_notices() == []


def test_turning_a_tile_over_in_place_is_kept(home):
    save, rack = Store(home).start(record(1), FAMILY), arranged()
    save.keep_racks({0: rack})
    rack.tiers[0][2].face_down = True
    save.keep_racks({0: rack})
    save.close()
    assert Store(home).resume().racks[0].tiers[0][2].face_down


def test_the_summary_tells_how_the_game_stands(home):
    saved(home, 300)
    state, summary = replay(record(300)), Store(home).unfinished()
    assert (summary.rules, summary.seating, summary.scores) == (RULES, FAMILY, state.scores)
    assert summary.hand_number == len(state.results) + 1 > 1


def test_a_new_game_leaves_the_old_one_to_come_back_to(home):
    os.utime(saved(home, seed=1), (1000, 1000))
    saved(home, seed=2)
    store = Store(home)
    newer = store.resume()
    assert newer.record == record(10, seed=2)
    newer.close()
    store.abandon()
    assert store.resume().record == record(10, seed=1)


def test_abandon_gives_up_the_game_that_the_player_was_asked_about(home):
    old = saved(home, seed=1)
    store = Store(home)
    store.unfinished()
    saved(home, seed=2)
    store.abandon()
    assert on_disk(home) == record(10, seed=2)
    assert read_record(home / "past" / old.name) == record(10, seed=1)


def test_a_game_left_open_here_can_be_resumed_and_its_old_handle_does_no_harm(home):
    store = Store(home)
    old = store.start(record(4), FAMILY)
    new = store.resume()
    old.keep_seating(against_mascots())
    old.close()
    new.append(entries(5)[-1])
    assert (on_disk(home), new.seating) == (record(5), FAMILY)
    with pytest.raises(ValueError, match="closed"):
        old.append(entries(6)[-1])


def test_a_game_left_open_here_can_be_abandoned(home):
    store = Store(home)
    store.start(record(4), FAMILY)
    store.abandon()
    assert store.unfinished() is Store(home).unfinished() is None


def test_a_finished_game_becomes_a_past_game(home):
    store = Store(home)
    save = store.start(FINISHED, FAMILY)
    assert store.unfinished() is None
    save.close()
    assert [read_record(path) for path in home.glob("past/*.jsonl")] == [FINISHED]
    assert list((home / "saves").iterdir()) == []


def test_a_finished_game_that_was_never_closed_is_put_away_by_the_next_run(home, tmp_path):
    Store(tmp_path / "killed").start(FINISHED, FAMILY)
    shutil.copytree(tmp_path / "killed", home, ignore=shutil.ignore_patterns("*.lock"))
    assert Store(home).unfinished() is None
    assert [read_record(path) for path in home.glob("past/*.jsonl")] == [FINISHED]


def test_only_the_latest_past_games_are_kept(home, monkeypatch):
    monkeypatch.setattr(past_games, "MOST_PAST_GAMES", 3)
    names = []
    for day in range(1, 6):
        path = saved(home)
        os.utime(path, (day * 86_400,) * 2)
        names += [path.name, path.stem + ".table.json"]
        Store(home).abandon()
    assert {path.name for path in (home / "past").iterdir()} == set(names[4:])


def test_the_version_1_sample_resumes(home):
    (home / "saves").mkdir(parents=True)
    for sample in SAMPLES.glob("save-v1.*"):
        shutil.copy(sample, home / "saves")
    store = Store(home)
    save = store.resume()
    assert (save.record.rules, len(save.record.entries), save.seating) == (RULES, 8, FAMILY)
    assert sorted(save.racks[0].tiles) == sorted(replay(save.record).hand.racks[0])
    assert [piece.face_down for _, piece in save.racks[0]].count(True) == 1
    assert store.take_notices() == []


def test_a_second_copy_neither_sees_nor_gives_up_an_open_game(home):
    saved(home)
    first, second = Store(home), Store(home)
    assert second.unfinished()
    save = first.resume()
    second.abandon()
    assert second.unfinished() is second.resume() is None
    save.append(entries(11)[-1])
    save.close()
    assert second.resume().record == record(11)


def test_two_copies_play_their_own_games_side_by_side(home):
    saves = [Store(home).start(Record(RULES), FAMILY) for _ in range(2)]
    for pair in zip(entries(20, 1), entries(20, 2), strict=True):
        for save, entry in zip(saves, pair, strict=True):
            save.append(entry)
    found = {read_record(path) for path in home.glob("saves/*.jsonl")}
    assert found == {record(20, 1), record(20, 2)}


def test_a_change_of_help_is_kept_without_losing_the_racks(home):
    save = Store(home).start(record(1), FAMILY)
    save.keep_racks({0: arranged()})
    save.close()
    save = Store(home).resume()
    save.keep_seating(replace(FAMILY, open_racks=False))
    save.close()
    save = Store(home).resume()
    assert save.seating.needs_curtain
    assert layout(save.racks[0]) == layout(arranged())
