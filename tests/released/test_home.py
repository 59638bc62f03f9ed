"""A whole home folder, as release 1.0.0 left it after an evening, opens with nothing lost."""

import os
import shutil
import time
from pathlib import Path

import pytest

from okey import i18n
from okey.progress.career import pads_won
from okey.progress.daily import best_try
from okey.storage import Store
from okey.storage.past_games import past_games, read_past
from okey_scenes.online.reopened import Reopened
from tools.support.guests import company_for

SAMPLE = Path(__file__).parents[1] / "samples" / "home-1.0.0"


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    # Git keeps no times, and the names say in which order the games were played.
    for age, path in enumerate(sorted(home.rglob("*.jsonl"), key=lambda p: p.name, reverse=True)):
        os.utime(path, (time.time() - 60 * age,) * 2)
    yield
    assert not list(home.rglob("kept-aside"))


def test_the_settings_profiles_and_past_games_are_all_there(home):
    store = Store(home)
    settings, me = store.settings, store.profiles.current
    assert (settings.language, settings.speed, settings.effects_volume) == ("tr", "fast", 3)
    assert [player.name for player in settings.last_seating.players] == ["İpek", "", "Dede", ""]
    pearls = [(each.player.name, each.pearls) for each in store.profiles.everyone]
    assert pearls == [("Dede", 35), ("İpek", 90), ("ليلى", 0)]
    assert (me.player.name, me.player.avatar, me.player.helper) == ("İpek", "heron", True)
    assert (me.lessons, me.outfit.pip, me.outfit.back) == ({"turn", "sets"}, "party", "bead")
    assert (pads_won(me, "classic", False), best_try(me, "2026-12-24")) == (1, 1)
    winners = [read_past(path).seating.players[0].name for path in past_games(home)]
    assert winners == ["İpek", "İpek", "Dede"]
    assert store.take_notices() == []


def test_each_save_goes_on_with_its_rack_as_it_stood(games):
    game = games.open(language=None)
    assert i18n.language() == "tr"
    game.click("continue")
    game.click("game 1")
    assert game.tier(0) == "R12 B12 K12 . Y13 B13 K13 . R8 R9 . Y5 Y7 . Y1 K1"
    assert game.tier(1) == "B3 K2"
    game.app.go_home()
    game.app.store.abandon()
    game = games.open()
    game.click("continue")
    game.click("game 1")
    assert game.tier(0) == "R4 Y4 B4 . R11 Y11 B11 . B8 B9 B10 . B5 K5"
    assert game.tier(1) == "B5 K5 . R6 Y6 . Y12 B12 . Y1 R3 R6 R11"
    game.play_hand()
    assert len(game.table.view.results) == 1


def test_the_hosted_table_gives_its_seat_back(games):
    with company_for(games.open()) as company:
        company.game.click("continue")
        company.game.click("game 0")
        company.until(lambda: isinstance(company.game.scene, Reopened))
        assert "Waiting for Deniz" in company.game.scene.spoken()
        company.game.click("done")
        assert company.game.tier(0) == "F B2 B3 . R8 B8 K8 . Y3 Y5 . Y2 K2"
        assert [seat.name for seat in company.visit.lobby.seats[:2]] == ["İpek", "Deniz"]
