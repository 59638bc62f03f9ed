"""A profile's experience, level and next steps, on disk."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from okey.play.seating import Player
from okey.progress.experience import with_experience
from okey.progress.next_steps import STEPS, step_due
from okey.progress.profile import Offer
from okey.storage import Store
from tools.support.results import count

SAMPLES = Path(__file__).parents[1] / "samples"


def load(home, sample="profiles-v1.sql"):
    with closing(sqlite3.connect(home / "profiles.sqlite")) as database:
        database.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
    return home / "profiles.sqlite"


def answer(store, experience):
    store.profiles.keep_help(with_experience(store.profiles.me, experience))


def win(store, times):
    for _ in range(times):
        count(store)


def test_the_extended_sample_opens_whole(home):
    load(home, "profiles-v1-extended.sql")
    store = Store(home)
    me = store.profiles.current
    assert (me.player.experience, me.player.level, me.player.advice) == ("new", "easy", False)
    assert {Offer("advice", 2, True), Offer("medium", 2, False)} < me.offers
    assert store.take_notices() == []


def test_an_old_file_is_untouched_until_something_is_kept_and_then_loses_nothing(home):
    path = load(home)
    released = path.read_bytes()
    store = Store(home)
    before = store.profiles.current
    assert before.player.experience == "" and path.read_bytes() == released
    answer(store, "played")
    after = Store(home).profiles.current
    assert after.player == replace(before.player, experience="played", auto_sort=True)
    assert replace(after, player=before.player, offers=frozenset()) == before


def test_the_release_can_still_write_to_the_file(home):
    path = load(home)
    answer(Store(home), "new")
    with closing(sqlite3.connect(path, isolation_level=None)) as released:
        assert released.execute("PRAGMA user_version").fetchone() == (1,)
        released.execute("INSERT INTO profiles (id, name) VALUES ('later', 'Nine')")
    store = Store(home)
    assert [each.player.experience for each in store.profiles.everyone] == ["", "new", ""]


@pytest.mark.parametrize(
    ("chosen", "experience", "level"),
    [
        ("easy", "expert", "easy"),
        ("hard", "played", "hard"),
        ("hard", "new", "easy"),
        ("medium", "expert", "hard"),
    ],
)
def test_the_old_level_setting_lasts_for_old_profiles_alone(home, chosen, experience, level):
    load(home)
    settings = {"format": "okey-settings", "version": 1, "level": chosen}
    (home / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    store = Store(home)
    assert store.profiles.me.level == chosen
    answer(store, experience)
    store.profiles.add(Player(name="Nine"))
    later = Store(home).profiles
    assert (later.me.level, later.named("Nine").player.level) == (level, "medium")


def test_two_running_copies_each_extend_an_old_file(home):
    load(home)
    one, other = Store(home), Store(home)
    other.profiles.choose(other.profiles.everyone[0].id)
    one.profiles.choose(one.profiles.named("İpek").id)
    answer(one, "new")
    answer(other, "expert")
    count(one)
    assert [each.player.experience for each in Store(home).profiles.everyone] == ["expert", "new"]
    assert one.take_notices() == other.take_notices() == []


def test_an_old_file_on_a_read_only_disk_is_read_and_takes_the_answer_later(home, monkeypatch):
    path = load(home)
    connect = sqlite3.connect

    def read_only(name, **options):
        if name == path:
            return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
        return connect(name, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", read_only)
        store = Store(home)
        assert (store.profiles.me.name, store.take_notices()) == ("İpek", [])
        answer(store, "new")
        assert store.profiles.me.advice and len(store.take_notices()) == 1
        assert Store(home).profiles.me.experience == ""
    store.profiles.refresh()
    assert Store(home).profiles.me.experience == "new"


def test_an_old_saves_seat_does_not_undo_newer_help(home):
    store = Store(home)
    seat = store.profiles.me
    answer(store, "new")
    store.profiles.keep_help(replace(seat, helper=True), since=seat)
    assert store.profiles.me == replace(with_experience(seat, "new"), helper=True)


def test_the_steps_lead_from_new_to_expert_three_wins_apart(home):
    store = Store(home)
    win(store, 4)
    answer(store, "new")
    badges = []
    for step in STEPS:
        win(store, 2)
        assert step_due(store.profiles.current) is None
        win(store, 1)
        assert step_due(store.profiles.current) == step
        store.profiles.answer_step(store.profiles.current, step, taken=True)
        badges.append(store.profiles.me.experience)
    assert badges == ["new", "new", "played", "played", "expert"]
    assert store.profiles.me == with_experience(store.profiles.me, "expert")


def test_a_no_brings_ten_quiet_wins_and_that_step_never_again(home):
    store = Store(home)
    answer(store, "new")
    win(store, 3)
    store.profiles.answer_step(store.profiles.current, STEPS[0], taken=False)
    win(store, 9)
    assert step_due(store.profiles.current) is None
    win(store, 1)
    me = Store(home).profiles.current
    assert me.player.advice and step_due(me).name == "medium"
    assert step_due(me, levels=False).name == "take_back"
