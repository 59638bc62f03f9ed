import shutil
from dataclasses import replace
from pathlib import Path

from okey.play.record import read_record, verifying
from okey.play.seating import Player, against_mascots
from okey.progress.stakes import SeatChange, Stakes
from okey.storage import Store, verified
from okey.storage.past_games import past_games
from tests.storage.games import FAMILY, RULES, record, saved
from tools.support.results import won

SAMPLES = Path(__file__).parents[1] / "samples"


def test_any_game_can_be_resumed_or_given_up_and_the_rest_stay(home):
    oldest, middle, latest = (saved(home, seed=seed) for seed in range(3))
    store = Store(home)
    assert store.saved_games() == [latest, middle, oldest]
    save = store.resume(oldest)
    assert save.record == record(10, 0)
    save.close()
    assert store.give_up(middle) and not store.give_up(middle)
    assert store.describe(middle) is None and store.resume(middle) is None
    assert Store(home).saved_games() == [oldest, latest]
    assert [path.name for path in past_games(home)] == [middle.name]
    assert not middle.with_suffix(".lock").exists()


def test_another_copys_game_is_described_and_otherwise_left_alone(home):
    save = Store(home).start(record(10), FAMILY)
    store = Store(home)
    assert store.describe(save.path).seating == FAMILY
    assert store.resume(save.path) is None and not store.give_up(save.path)
    save.append(record(11).entries[-1])
    assert read_record(save.path) == record(11)


def test_games_that_the_disk_refused_are_still_listed(home, failing_disk):
    store = Store(home)
    with failing_disk():
        for seed in range(2):
            store.start(record(5, seed), FAMILY).close()
        assert store.resume(store.saved_games()[1]).record == record(5, 0)


def test_a_start_reads_only_the_latest_games_and_one_buried_is_counted_later(home, monkeypatch):
    other = Store(home / "other")
    killed = other.start(won(), against_mascots(4, other.profiles.me), Stakes()).path
    shutil.copytree(killed.parent, home / "saves")
    for seed in range(12):
        saved(home, 3, seed)
    read = []
    monkeypatch.setattr(
        verified, "verifying", lambda content, **how: read.append(content) or verifying(content)
    )
    store = Store(home)
    assert store.profiles.current.pearls == 0 and store.unfinished() and len(read) == 3
    assert store.describe(store.saved_games()[-1]) is None
    assert store.profiles.current.pearls == 35


def test_a_match_is_found_however_old_but_only_for_its_own_player_day_and_pad(home):
    store = Store(home)
    ada, deniz = (against_mascots(4, store.profiles.add(Player(name=n))) for n in ("Ada", "Deniz"))
    stakes = Stakes(day="2027-01-31")
    store.start(record(6), ada, stakes).close()
    for seed in range(4):
        saved(home, 3, seed)
    renamed = ada.with_player(0, replace(ada.players[0], name="Adacık", helper=True))
    assert store.under_way(RULES, renamed, Stakes(day="2027-01-31")).stakes == stakes
    assert store.under_way(RULES, deniz, Stakes(day="2027-01-31")) is None
    for others in (Stakes(day="2027-02-01"), Stakes(pad=1), Stakes()):
        assert store.under_way(RULES, ada, others) is None


def test_an_ordinary_game_is_doubled_once_someone_has_moved(home):
    store = Store(home)
    store.start(record(12), FAMILY, Stakes()).close()
    assert store.under_way(RULES, FAMILY, Stakes()) is None


def test_the_sample_with_a_stand_in_is_read_whole(home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / "save-v1.jsonl", home / "saves" / "a.jsonl")
    shutil.copy(SAMPLES / "save-v1-stand-in.table.json", home / "saves" / "a.table.json")
    store = Store(home)
    game = store.unfinished()
    assert (game.seating.players[2].mascot, game.seating.owner(2).name) == ("hops", "Deniz")
    assert game.stakes.seat_changes == (SeatChange(2, 8, False),) and store.take_notices() == []
