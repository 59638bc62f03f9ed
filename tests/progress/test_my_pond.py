"""Profiles and progress, through the controls."""

from datetime import date

import pytest

from okey.engine import Rules
from okey.play.seating import Player, against_mascots
from okey.progress.daily import daily_for
from okey.progress.stakes import Stakes
from okey_scenes.ask import Ask
from okey_scenes.games import begin
from okey_scenes.profile import daily
from okey_scenes.profile.career import Career
from okey_scenes.table.scene import TableScene
from tools.support.driver import dealt
from tools.support.menus import press, to_the_podium, type_name
from tools.support.positions import SETS


def win(game, **stakes):
    seating = against_mascots(4, game.app.store.profiles.me)
    begin(game.app, dealt(f"{SETS} B2", rules=Rules(hands=1)), seating, Stakes(**stakes))
    game.wait(0.6)
    to_the_podium(game)


def names(game):
    return [each.player.name for each in game.app.store.profiles.everyone]


def test_a_newcomer_meets_no_profile_and_no_leaderboard(games):
    game = games.open()
    assert "leaderboard" not in game.scene.spots()
    game.click("play")
    assert isinstance(game.scene, TableScene)


def test_a_win_brings_pearls_a_look_and_the_leaderboard(games):
    game = games.open()
    win(game)
    game.click("new look")
    game = games.open()
    assert game.app.store.profiles.current.outfit.animal == "party"
    assert "leaderboard" in game.scene.spots()


def test_a_career_match_is_played_from_the_map_and_opens_only_the_next_pad(games):
    game = games.open()
    win(game, pad=1)
    press(game, "again", "pad 3")
    assert isinstance(game.scene, Career) and "play" not in game.scene.spots()
    press(game, "pad 2", "play")
    assert [p.level for p in game.table.session.seating.players[1:]] == ["easy", "easy", "medium"]
    game = games.open()
    press(game, "continue", "game 0")
    to_the_podium(game)
    assert [result.pad for result in game.app.store.profiles.current.results] == [1, 2]


def test_a_partner_sits_opposite(games):
    game = games.open()
    press(game, "mine", "career", "game 101", "with shelly", "play")
    rules = game.table.view.rules
    assert (rules.game, rules.teams) == ("101", True)
    assert game.table.session.seating.players[2].mascot == "shelly"


def test_the_daily_deal_is_today_s(games):
    game = games.open()
    press(game, "mine", "daily", "play")
    assert sorted(game.table.view.rack) == sorted(daily_for(date.today()).deal.racks[0])


def test_a_daily_panel_left_open_over_midnight_deals_the_new_day_s(games, monkeypatch):
    class Calendar(date):
        day_now = date(2027, 1, 31)
        today = classmethod(lambda cls: cls.day_now)

    monkeypatch.setattr(daily, "date", Calendar)
    game = games.open()
    press(game, "mine", "daily")
    Calendar.day_now = date(2027, 2, 1)
    game.click("play")
    assert sorted(game.table.view.rack) == sorted(daily_for(Calendar.day_now).deal.racks[0])
    game.app.go_home()
    press(game, "mine", "daily")
    assert "continue" in game.scene.spots()
    Calendar.day_now = date(2027, 2, 2)
    game.click("play")
    assert sorted(game.table.view.rack) == sorted(daily_for(Calendar.day_now).deal.racks[0])


@pytest.mark.parametrize(
    ("moves", "gives_up", "pays"),
    [(1, True, False), (1, False, True), (0, True, True)],
    ids=["begun again", "continued", "begun again before any move"],
)
def test_only_the_first_try_at_the_daily_deal_pays(games, moves, gives_up, pays):
    game = games.open()
    press(game, "mine", "daily", "play")
    for _ in range(moves):
        game.until_my_move()
        game.play_move()
    game = games.open()
    if gives_up:
        press(game, "continue", "give up 0", "give up")
        game.app.go_home()
    press(game, "mine", "daily", "play" if gives_up else "continue")
    to_the_podium(game)
    assert (game.app.store.profiles.current.pearls > 0) == pays


def test_deleting_a_profile_asks_first(games):
    game = games.open()
    press(game, "mine", "players", "new")
    type_name(game, "Dede")
    press(game, "change", "delete", "answer 0")
    assert names(game) == ["", "Dede"]
    press(game, "delete", "answer 1")
    assert names(games.open()) == [""]


def test_names_at_the_family_table_become_profiles_and_nobody_sits_twice(games):
    game = games.open()
    press(game, "setup", "name 0")
    type_name(game, "İpek")
    game.click("name 1")
    type_name(game, "ipek")
    assert isinstance(game.scene, Ask)
    game.click("answer 0")
    type_name(game, "Dede")
    game.click("start")
    assert names(game) == ["İpek", "Dede"]
    seated = [player.profile for player in game.table.session.seating.players[:2]]
    assert seated == [each.id for each in game.app.store.profiles.everyone]


def test_a_remembered_table_follows_its_profiles(games):
    game = games.open()
    dede = game.app.store.profiles.add(Player(name="Dede"))
    press(game, "setup", "name 1", "player 0", "start")
    game.app.go_home()
    game.app.store.profiles.rename(dede.profile, "Büyükbaba")
    game.click("setup")
    assert game.scene.seating.players[1].name == "Büyükbaba"
    game.click("back")
    game.app.store.profiles.delete(dede.profile)
    game.click("setup")
    assert game.scene.seating.players[1].name == ""
