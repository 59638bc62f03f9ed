"""What is kept, and what is offered, is the same when the clock runs backwards."""

import os
import shutil
from pathlib import Path

import pytest

from okey.storage import Store, logs, past_games
from okey.storage.order import newest_first, put_first
from tests.storage.games import record, saved

SAMPLES = Path(__file__).parents[1] / "samples"


def set_back(path, days):
    os.utime(path, (2e9 - days * 86_400,) * 2)
    return path


def test_the_past_games_that_go_are_the_ones_played_first(home, monkeypatch):
    monkeypatch.setattr(past_games, "MOST_PAST_GAMES", 3)
    names = []
    for day in range(6):
        names.insert(0, set_back(saved(home), day).name)
        Store(home).abandon()
    assert [path.name for path in past_games.past_games(home)] == names[:3]


def test_continue_offers_the_game_that_was_played_last(home):
    for seed in (1, 2):
        set_back(saved(home, seed=seed), seed)
    assert Store(home).resume().record == record(10, seed=2)


def test_the_logs_that_go_are_the_ones_written_first(home, monkeypatch):
    monkeypatch.setattr(logs, "MOST_LOGS", 2)
    names = iter("dcba")
    monkeypatch.setattr(logs, "fresh_name", lambda: next(names))
    written = [set_back(logs.write_log(home, RuntimeError()), day) for day in range(4)]
    assert set(home.glob("logs/*")) == set(written[2:])


def test_a_save_that_is_put_back_by_hand_is_offered(home, tmp_path):
    saved(home, seed=1)
    shutil.move(set_back(saved(tmp_path, seed=2), 9000), home / "saves" / "Oyun İKİ.jsonl")
    assert Store(home).resume().record == record(10, seed=2)


@pytest.fixture
def saves(home):
    (home / "saves").mkdir(parents=True)
    for day, name in enumerate(("ilk", "İkinci", "Üçüncü")):
        (path := home / "saves" / f"{name}.jsonl").touch()
        set_back(path, day)
    return home / "saves"


def test_the_version_1_sample_gives_the_order(home, saves):
    shutil.copyfile(SAMPLES / "order-v1.json", home / "order.json")
    assert [path.stem for path in newest_first(saves)] == ["Üçüncü", "ilk", "İkinci"]


@pytest.mark.parametrize(
    "content", ["", "{", '{"format": "okey-order", "version": 1, "saves": 7}'], ids=len
)
def test_a_damaged_order_is_begun_again_from_the_files_times(home, saves, content):
    (home / "order.json").write_text(content)
    put_first(saves / "İkinci.jsonl")
    assert [path.stem for path in newest_first(saves)] == ["İkinci", "ilk", "Üçüncü"]


def test_a_newer_order_is_left_as_it_is(home, saves):
    (home / "order.json").write_text(newer := '{"format": "okey-order", "version": 2}')
    put_first(saves / "İkinci.jsonl")
    assert (home / "order.json").read_text() == newer
    assert len(newest_first(saves)) == 3
