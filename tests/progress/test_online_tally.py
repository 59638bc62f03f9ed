"""What is tallied of a game online comes to what its whole record would."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from okey.bots.levels import bot_for
from okey.engine import Rules, view_for
from okey.play.host import Host
from okey.play.record import Played, Record, steps
from okey.play.seating import Player, against_mascots
from okey.progress.online import HandTally, Tally, online_results
from okey.progress.results import results_of
from okey.storage import Store

SAMPLE = Path(__file__).parents[1] / "samples" / "online-tally-v1.json"
SEATING = against_mascots(2, Player(profile="ece"), "easy")


@pytest.fixture(scope="module", params=["classic", "101"])
def record(request):
    host = Host(Record(Rules(game=request.param, players=2, hands=3)), Random(3))
    while not host.state.over:
        if host.state.in_play:
            seat = host.state.hand.turn
            host.play(seat, bot_for("easy" if seat else "medium")(view_for(host.state, seat)))
        else:
            host.deal()
    return host.record


def tallied(record, plays=lambda view: True, sees=lambda view: True):
    tally = Tally("key")
    for step in steps(record):
        own = isinstance(step.entry, Played) and step.entry.seat == 0
        if own and plays(before := view_for(step.before, 0)) and sees(before):
            tally = tally.after_making(step.entry.move, before)
        view = view_for(step.after, 0)
        if sees(view) or view.winners:
            tally = tally.after_seeing(view)
    return tally, view


def watched(record, *rest, full_table=True, **more):
    tally, view = tallied(record, *rest, **more)
    return tally.stakes(view), online_results(tally, view, SEATING, full_table)


def test_a_game_played_throughout_earns_just_what_it_would_offline(record):
    stakes, results = watched(record)
    assert results == results_of(record, SEATING, stakes)
    assert results[0].finished_a_hand or results[0].best_opening


def test_a_few_turns_lost_to_the_clock_cost_nothing(record):
    (whole,), (result,) = watched(record)[1], watched(record, lambda v: v.turns_played > 1)[1]
    assert (result.pearls, result.whole, result.ranked) == (whole.pearls, True, True)


def test_whoever_was_there_for_one_hand_of_three_earns_a_share_and_no_win_or_loss(record):
    (whole,) = watched(record)[1]
    (result,) = watched(record, sees=lambda view: view.hand_number == 1)[1]
    assert 0 < result.pearls < whole.pearls
    assert not (result.whole or result.ranked or result.won)


def test_a_stand_ins_finishes_and_openings_are_not_the_persons(record):
    (result,) = watched(record, plays=lambda view: view.turns_played < 2 and len(view.rack) > 14)[1]
    assert not result.finished_a_hand
    assert watched(record, plays=lambda view: False)[1] == []


def test_a_game_that_someone_else_left_counts_but_is_on_no_leaderboard(record):
    (whole,) = watched(record)[1]
    assert watched(record, full_table=False)[1] == [replace(whole, ranked=False)]


def test_two_copies_that_both_see_the_end_add_one_result_to_the_profiles_of_1_0_0(record, home):
    shutil.copy(SAMPLE.with_name("home-1.0.0") / "profiles.sqlite", home)
    copies = Store(home), Store(home)
    before, _same = (store.profiles.current for store in copies)
    tally, view = tallied(record)
    for store in copies:
        assert store.profiles.count_online(tally, view, against_mascots(2, before.player), True)
    *old, new = Store(home).profiles.current.results
    assert (tuple(old), new.id) == (before.results, tally.stakes(view).id) and old


def test_the_first_version_of_the_file_is_read(home):
    (home / "online").mkdir()
    shutil.copy(SAMPLE, home / "online" / "key.json")
    first = HandTally(
        own_turns=frozenset({0, 4}), turns=3, seen_to_end=True, opened_in=4, opening=112
    )
    assert Store(home).online_game("key").read_tally() == Tally("key", {1: first})


@pytest.mark.parametrize(
    "damage", ["", "[]", *(SAMPLE.read_text().replace("112", it) for it in ('"x"', "-1", "9" * 20))]
)
def test_a_damaged_file_is_kept_aside_and_the_game_goes_on(home, damage):
    (home / "online").mkdir()
    (home / "online" / "key.json").write_text(damage)
    store = Store(home)
    assert store.online_game("key").read_tally() == Tally("key")
    assert "kept aside" in store.take_notices()[0]
