"""Results are counted once, for the right people, whatever happens to the program or the file."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from okey.engine import Rules
from okey.play.seating import Player, against_mascots
from okey.progress.career import match_rules, match_seating, pads_won
from okey.progress.daily import daily_for
from okey.progress.results import pearls_for
from okey.progress.stakes import PADS, Stakes
from okey.progress.standings import leaderboard, statistics
from okey.storage import Store
from tools.support.positions import PAIRS
from tools.support.results import count, won

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    ("rules", "pearls"),
    [
        (Rules(hands=1), [35, 20, 10, 5]),
        (Rules(points=10), [35, 20, 10, 5]),
        (Rules(game="101", hands=1), [35, 20, 10, 5]),
        (Rules(points=20), [60, 35, 20, 10]),
        (Rules(game="101", hands=3), [60, 35, 20, 10]),
    ],
)
def test_pearls_go_by_place_and_length(rules, pearls):
    assert [pearls_for(rules, place) for place in (1, 2, 3, 4)] == pearls


def test_statistics_tell_wins_streaks_and_kinds_of_finish(home):
    store = Store(home)
    count(store)
    count(store, won(last="B7"))
    count(store, seat=1)
    count(store, won(PAIRS))
    figures = statistics(Store(home).profiles.current, "classic")
    assert figures.places == (1, 1, 2, 1)
    assert (figures.wins, figures.streak, figures.best_streak) == (3, 1, 2)
    assert (figures.plain, figures.with_okey, figures.with_pairs) == (1, 1, 1)
    assert statistics(store.profiles.current, "101").games == 0


def test_a_game_killed_at_its_result_counts_once_however_often_it_comes_back(home, tmp_path):
    running = Store(tmp_path / "running")
    running.start(won(), against_mascots(4, running.profiles.me), Stakes())
    for _ in range(2):
        shutil.copytree(running.folder / "saves", home / "saves", dirs_exist_ok=True)
        assert Store(home).profiles.current.pearls == 35
        assert not list(home.glob("saves/*.jsonl"))


def test_a_game_with_no_stakes_and_a_guest_count_for_nobody(home):
    store = Store(home)
    store.start(won(), against_mascots(4, store.profiles.me)).close()
    count(store, person=Player(name="Guest"))
    assert [each.results for each in store.profiles.everyone] == [()]


def test_each_board_is_for_one_game_and_level(home):
    store = Store(home)
    ipek, dede = (store.profiles.add(Player(name=name)) for name in ("İpek", "Dede"))
    count(store, person=ipek)
    count(store, person=dede)
    count(store, person=dede)
    count(store, person=ipek, level="hard", seat=2)

    def board(level):
        rows = leaderboard(store.profiles.everyone, "classic", level)
        return [(row.rank, row.profile.player.name, row.wins, row.games) for row in rows]

    assert board("medium") == [(1, "Dede", 2, 2), (2, "İpek", 1, 1)]
    assert board("hard") == [(1, "İpek", 0, 1)]
    assert board("easy") == []


@pytest.mark.parametrize("typed", ["ipek", "İPEK", " Ipek ", "I\u0307pek"])
def test_a_name_finds_its_profile_however_it_is_typed(home, typed):
    profiles = Store(home).profiles
    assert profiles.add(Player(name="İpek")) == profiles.add(Player(name=typed))


def test_a_name_stays_text(home):
    name = "x'); DROP TABLE results; --"
    Store(home).profiles.add(Player(name=name))
    assert Store(home).profiles.named(name).player.name == name


def test_two_copies_keep_each_other_s_results(home):
    one, other = Store(home), Store(home)
    for store in (one, other, one):
        count(store)
    assert Store(home).profiles.current.pearls == 105


def test_only_a_win_moves_a_career_on_and_each_career_is_its_own(home):
    store = Store(home)
    count(store, pad=1)
    count(store, pad=2, seat=1)
    me = store.profiles.current
    assert [pads_won(me, *career) for career in (("classic", 0), ("classic", 1), ("101", 0))] == [
        1,
        0,
        0,
    ]


@pytest.mark.parametrize("partner", [None, "pip"])
def test_a_career_grows_harder_and_longer(partner):
    def strength(pad):
        rivals = [
            p for p in match_seating(Player(), partner, pad).players[1:] if p.mascot != partner
        ]
        return sum(("easy", "medium", "hard").index(rival.level) for rival in rivals)

    pads = range(1, PADS + 1)
    for steps in (list(map(strength, pads)), [match_rules("101", False, p).hands for p in pads]):
        assert steps == sorted(steps) and steps[0] < steps[-1]


def test_the_daily_deal_goes_by_the_date_and_pays_once(home):
    day = date(2027, 1, 31)
    assert daily_for(day) == daily_for(day)
    assert daily_for(day).deal != daily_for(day + timedelta(1)).deal
    store = Store(home)
    for _ in range(2):
        count(store, day=day.isoformat(), par=9)
    assert [(r.pearls, r.turns) for r in store.profiles.current.results] == [(35, 1), (0, 1)]


def test_the_first_version_of_the_database_opens_whole(home):
    with closing(sqlite3.connect(home / "profiles.sqlite")) as database:
        database.executescript((SAMPLES / "profiles-v1.sql").read_text(encoding="utf-8"))
    store = Store(home)
    me = store.profiles.current
    assert (me.player.name, me.player.avatar, me.player.helper) == ("İpek", "heron", True)
    assert (me.pearls, me.lessons, me.outfit.pip) == (80, {"turn"}, "party")
    assert pads_won(me, "classic", False) == 1
    assert len(store.profiles.everyone) == 2 and store.take_notices() == []


def test_a_database_whose_empty_table_lacks_a_column_is_kept_aside_and_a_win_still_counts(home):
    with closing(sqlite3.connect(home / "profiles.sqlite")) as database:
        database.executescript((SAMPLES / "profiles-v1.sql").read_text(encoding="utf-8"))
        database.executescript("DELETE FROM results; ALTER TABLE results DROP COLUMN turns")
    store = Store(home)
    count(store)
    (notice,) = store.take_notices()
    assert "not a sound Pond Okey database" in notice
    assert Store(home).profiles.current.pearls == 35


def test_a_database_whose_schema_is_no_longer_text_is_kept_aside(home):
    count(Store(home))
    path = home / "profiles.sqlite"
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE looks", b"CREATE \xe1ABLE looks"))
    store = Store(home)
    assert store.profiles.current.pearls == 0
    (notice,) = store.take_notices()
    assert "not a sound Pond Okey database" in notice


@pytest.mark.parametrize("trouble", ["could not be read", "newer"])
def test_a_damaged_or_newer_database_is_kept_aside(home, trouble):
    path = home / "profiles.sqlite"
    if trouble == "newer":
        with closing(sqlite3.connect(path)) as database:
            database.executescript("CREATE TABLE later (x); PRAGMA user_version = 99")
    else:
        path.write_bytes(b"not a database" * 100)
    content = path.read_bytes()
    store = Store(home)
    count(store)
    (notice,) = store.take_notices()
    assert trouble in notice
    assert [kept.read_bytes() for kept in home.glob("kept-aside/*/*")] == [content]
    assert Store(home).profiles.current.pearls == 35
