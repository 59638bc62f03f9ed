"""An online game counts for the profile that sat down, once."""

from dataclasses import replace

import pytest

from okey.engine import Rules
from okey.net import Client
from okey.play.seating import Player
from okey.progress.standings import leaderboard, statistics
from okey.storage import Store
from okey.storage.past_games import past_games, read_past
from okey_scenes.online.endings import OnlinePodium, OnlineResult
from okey_scenes.online.friends import join
from okey_scenes.online.table import OnlineTable
from tools.support.desks import cut_off, join_through, reconnect, until_dealt
from tools.support.guests import company_for
from tools.support.in_memory import BRISK
from tools.support.positions import SETS, deal_with
from tools.support.serving import serving

WINNING = f"{SETS} B2"


@pytest.fixture
def served(tmp_path):
    """The game's seat, 1, is dealt a finish, and then the friend's is, and then the game's."""
    wins = deal_with("", WINNING, players=2, starter=1)
    deals = [wins, deal_with(WINNING, players=2, starter=0), wins]
    with serving(tmp_path, pace=replace(BRISK, grace=600), deals=deals) as server:
        yield server


def results(home):
    """As the disk has them, by each profile's name."""
    everyone = Store(home).profiles.everyone
    return {it.player.name: [(r.place, r.pearls, r.plain) for r in it.results] for it in everyone}


def come_back(company):
    for spot in ("friends", "tables", "game 0"):
        company.game.click(spot)
    company.until(lambda: any(isinstance(it, OnlineTable) for it in company.game.app.scenes))


def test_a_win_gives_all_that_it_gives_offline_and_a_rematch_counts_afresh(
    company, served, line, home
):
    game, host = company.game, join_through(company, line, served)
    host.start()
    until_dealt(company)
    company.play_hand()
    cut_off(company, line)
    reconnect(company, line)
    company.until(lambda: isinstance(game.scene, OnlineResult))
    game.click("next")
    assert isinstance(game.scene, OnlinePodium)
    assert "You: 35 new pearls! A new look: Party hat!" in game.scene.spoken()
    game.click("new look")
    profile = Store(home).profiles.current
    assert (profile.outfit.animal, statistics(profile, "classic").wins) == ("party", 1)
    assert leaderboard([profile], "classic", "people")[0].wins == 1
    (past,) = map(read_past, past_games(home))
    assert (past.winners, past.seating.players[0].name) == ((1,), "Ayşe")
    assert not any((home / "online").iterdir())
    host.rematch()
    company.until(lambda: len(game.app.store.profiles.current.results) == 2)
    assert results(home) == {"": [(1, 35, 1), (2, 20, 0)]}


def test_a_game_outlasts_restarts_and_counts_once_for_whoever_sat_down(games, served, line, home):
    with company_for(games.open()) as company:
        profiles = company.game.app.store.profiles
        profiles.rename(profiles.me.profile, "Ece")
        host = join_through(company, line, served, Rules(players=2, hands=2))
        host.start()
        until_dealt(company)
        company.play_hand()
        company.game.click("next")
        profiles.choose(profiles.add(Player(name="Can")).profile)
        # The last hand goes by while the game is closed.
        company.game = games.open()
        company.game.after_frame = company._keep_up
        host.session.next_hand()
        company.until(lambda: host.lobby.phase == "over")
        assert results(home) == {"Ece": [], "Can": []}
        for _each_return in range(2):
            come_back(company)
            company.until(lambda: isinstance(company.game.scene, OnlineResult))
            # The table is level, and she took her one turn in the hand that she saw.
            assert results(home) == {"Ece": [(2, 35, 1)], "Can": []}
            company.game = games.open()
        assert len(past_games(home)) == 1


def test_a_tv_counts_nothing(company, served, home):
    game, rules = company.game, Rules(players=2, hands=1)
    join(game.app, lambda: Client.create(served.url, rules, None))
    company.until_seated()
    for name in ("Deniz", "Cem"):
        company.join(company.visit.link, name)
    company.plays = True
    company.until(lambda: company.visit.lobby.seats[1].person)
    game.click("start")
    company.until(lambda: isinstance(game.scene, OnlinePodium))
    game.picture()
    assert (results(home), past_games(home)) == ({"": []}, [])
