"""What is played while the profiles are locked or kept aside counts, for the right people."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from okey.play.seating import Player, against_mascots
from okey.progress.experience import with_experience
from okey.progress.next_steps import STEPS
from okey.progress.profile import Offer
from okey.progress.stakes import Stakes
from okey.storage import Store
from tests.storage.games import kept_aside
from tools.support.results import count, won


@pytest.fixture
def path(home):
    """The file of a nameless first profile and İpek, who is chosen. Each has won once."""
    store = Store(home)
    count(store)
    store.profiles.choose(store.profiles.add(Player(name="İpek")).profile)
    count(store)
    return home / "profiles.sqlite"


def pearls(home):
    return [(each.player.name, each.pearls) for each in Store(home).profiles.everyone]


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def spoilt(path, spoil):
    """Afterwards it is mended and moved back, as the manual says."""
    sound = path.read_bytes()
    path.write_bytes(spoil(sound))
    yield
    (aside,) = path.parent.glob("kept-aside/*/profiles.sqlite")
    aside.write_bytes(sound)
    aside.replace(path)


AWAY = {
    "locked": locked,
    "damaged": lambda path: spoilt(path, lambda sound: sound[:5000]),
    "emptied": lambda path: spoilt(path, lambda sound: b""),
    "newer": lambda path: spoilt(path, lambda sound: sound[:63] + b"\x09" + sound[64:]),
}
each_way = pytest.mark.parametrize("away", AWAY.values(), ids=AWAY)


def test_a_lock_that_ends_gives_the_chosen_player_back_at_once(home, path):
    with locked(path):
        store = Store(home)
        assert store.profiles.me.name == ""
    assert store.profiles.me.name == "İpek"
    count(store)
    assert pearls(home) == [("", 35), ("İpek", 70)]


@each_way
def test_a_game_begun_while_they_are_away_counts_for_the_chosen_player(home, path, away):
    with away(path):
        store = Store(home)
        save = store.start(won(), against_mascots(4, store.profiles.me), Stakes())
    save.close()
    assert pearls(home) == [("", 35), ("İpek", 70)]
    assert store.profiles.me.name == "İpek"


@each_way
def test_all_that_is_done_over_several_runs_is_added_once_when_they_are_back(home, path, away):
    with away(path):
        count(Store(home))
        profiles = Store(home).profiles
        assert profiles.current.pearls == 35
        profiles.finish_lesson("sets")
        profiles.wear("pip", "party")
        count(Store(home), person=profiles.add(Player(name="Dede")))
        count(Store(home), person=profiles.add(Player(name="ipek")))
    store = Store(home)
    me = store.profiles.current
    assert (me.player.name, me.lessons, me.outfit.pip) == ("İpek", {"sets"}, "party")
    assert ["are back" in notice for notice in store.take_notices()] == [True]
    assert pearls(home) == [("", 35), ("İpek", 115), ("Dede", 35)]
    assert [file.name for file in home.glob("*.sqlite")] == ["profiles.sqlite"]


@each_way
@pytest.mark.parametrize("winner", [0, 1])
def test_a_saved_game_won_while_they_are_away_counts_for_whoever_sat_down(home, path, away, winner):
    player = Store(home).profiles.everyone[winner].player
    with away(path):
        store = Store(home)
        count(store, person=player)
        assert store.profiles.owner(player).pearls == 35
    assert pearls(home) == [("", 70 - 35 * winner), ("İpek", 35 + 35 * winner)]


@pytest.mark.parametrize("way", ["damaged", "emptied", "newer"])
def test_a_running_game_goes_on_with_everyone_when_the_file_is_lost_under_it(home, path, way):
    store = Store(home)
    assert store.profiles.me.name == "İpek"
    with AWAY[way](path):
        count(store)
        assert pearls(home) == [("", 35), ("İpek", 70)]
        assert Store(home).profiles.me.name == "İpek"
    assert pearls(home) == [("", 35), ("İpek", 70)]


@each_way
@pytest.mark.parametrize("earlier", ["", "expert"])
def test_an_answer_given_while_they_are_away_goes_to_one_who_has_none(home, path, away, earlier):
    profiles = Store(home).profiles
    profiles.keep_help(replace(profiles.me, helper=True, experience=earlier))
    with away(path):
        profiles = Store(home).profiles
        profiles.keep_help(with_experience(profiles.me, "new"))
        profiles.answer_step(profiles.current, STEPS[0], taken=False)
        profiles.add(with_experience(Player(name="Nine"), "played"))
    profiles = Store(home).profiles
    assert (profiles.me.experience, profiles.me.helper) == (earlier or "new", True)
    assert Offer("advice", 0, taken=False) in profiles.current.offers
    assert profiles.named("Nine").player.experience == "played"


def test_the_daily_deal_does_not_pay_again_while_they_are_away(home, path):
    count(Store(home), day="2027-01-31")
    with AWAY["damaged"](path):
        count(Store(home), day="2027-01-31")
    assert pearls(home) == [("", 35), ("İpek", 70)]


def test_an_emptied_file_is_reported_once(home, path):
    path.write_bytes(b"")
    first, second = Store(home), Store(home)
    assert first.profiles.me == second.profiles.me
    (notice,) = first.take_notices()
    assert "the file is empty" in notice and kept_aside(home) == {"profiles.sqlite": b""}
    assert second.take_notices() == []


def test_a_deleted_profile_s_game_does_not_bring_it_back(home, path):
    store = Store(home)
    ipek = store.profiles.me
    store.profiles.delete(ipek.profile)
    count(store, person=ipek)
    assert pearls(home) == [("", 35)]


def test_a_file_put_back_while_the_game_runs_is_taken_in_at_the_title(games, tmp_path, monkeypatch):
    monkeypatch.setenv("OKEY_HOME", str(tmp_path))
    profiles = Store(tmp_path).profiles
    profiles.choose(profiles.add(Player(name="İpek")).profile)
    with AWAY["newer"](tmp_path / "profiles.sqlite"):
        game = games.open()
        game.wait(0.6)
        game.click("answer 0")
        game.click("play")
    game.click("menu")
    game.click("leave")
    assert game.app.store.profiles.me.name == "İpek"
