"""What a head start, a change of seats or an early end does to pearls, wins and leaderboards."""

import shutil
from dataclasses import replace
from functools import cache

import pytest

from okey.engine import Rules
from okey.play.record import Played, Record, replay, steps
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.results import pearls_for, results_of
from okey.progress.stakes import SeatChange, Stakes
from okey.progress.standings import leaderboard, statistics
from okey.storage import Store
from tools.support.driver import dealt
from tools.support.positions import SETS
from tools.support.results import count, won
from tools.support.tours.common import played_on

TWO = Seating((Player(profile="ada"), Player(profile="deniz")))


@cache
def whole_game(**rules):
    return played_on(Record(Rules(players=2, **rules)), 10_000)


def test_a_head_start_wins_pearls_and_the_game_but_no_place_on_a_board(home):
    store = Store(home)
    count(store, won(head_start=(0, 6, 0, 0)), seat=1)
    profile = Store(home).profiles.current
    assert profile.pearls == 35 and statistics(profile, "classic").wins == 1
    assert leaderboard([profile], "classic", "medium") == []


def test_the_result_goes_to_the_person_whom_a_mascot_played_for(home):
    store, record = Store(home), whole_game(hands=1)
    seating = Seating(tuple(store.profiles.add(Player(name=name)) for name in ("Ada", "Deniz")))
    save = store.start(replace(record, entries=record.entries[:-4]), seating, Stakes())
    save.reseat(seating.with_stand_in(1))
    for entry in record.entries[-4:]:
        save.append(entry)
    save.close()
    results = [Store(home).profiles.named(name).results[0] for name in ("Ada", "Deniz")]
    assert sorted(result.pearls for result in results) == [20, 35]
    assert all(result.whole and not result.ranked for result in results)


def test_pearls_and_the_win_follow_the_turns_that_a_person_took():
    record = whole_game(hands=1)
    (winner,) = replay(record).winners
    moves = [(at, e) for at, e in enumerate(record.entries) if isinstance(e, Played)]
    turns = [at for at, e in moves if e.seat == winner and e.move.kind in ("throw", "finish")]

    def result(at, to_person):
        stakes = Stakes(seat_changes=(SeatChange(winner, at, to_person),))
        own = TWO.players[winner].profile
        return next((r for r in results_of(record, TWO, stakes) if r.profile == own), None)

    late, left = result(turns[-1], True), result(turns[-1], False)
    assert (late.pearls, late.won, late.place) == (round(35 * 2 / len(turns)), False, 1)
    assert (left.pearls, left.won) == (35, True)
    finishes = [r.plain + r.with_okey + r.with_pairs for r in (late, left)]
    assert finishes[0] > finishes[1] == 0
    assert result(0, False) is None and result(len(record.entries), True) is None


@pytest.mark.parametrize("rules", [{"points": 10}, {"hands": 3}, {"game": "101", "hands": 2}])
def test_ending_early_is_never_a_win_and_pays_less_than_games_of_one_hand(rules):
    record = whole_game(**rules)
    ends = [at for at, step in enumerate(steps(record), 1) if not step.after.in_play]
    assert results_of(Record(record.rules, record.entries[:3], True), TWO, Stakes()) == []
    for hands, end in enumerate(ends[:-1], 1):
        for result in results_of(Record(record.rules, record.entries[:end], True), TWO, Stakes()):
            assert not (result.won or result.ranked)
            assert 0 < result.pearls < hands * pearls_for(Rules(hands=1), result.place)
            assert result.pearls < pearls_for(record.rules, result.place)


def test_a_game_killed_as_it_is_ended_counts_once(home, tmp_path):
    running = Store(tmp_path / "running")
    record = played_on(dealt(f"{SETS} B2", rules=Rules(hands=3)), 5)
    running.start(record, against_mascots(4, running.profiles.me), Stakes()).end_early()
    for _ in range(2):
        shutil.copytree(running.folder / "saves", home / "saves", dirs_exist_ok=True)
        store = Store(home)
        assert store.profiles.current.pearls == 20 and store.unfinished() is None
    assert statistics(store.profiles.current, "classic").games == 0
