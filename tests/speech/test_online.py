import pygame

from okey.engine import Rules
from okey.net import Client
from okey.play.seating import Player
from okey_scenes.online.table import OnlineTable
from tools.support.guests import company_for
from tools.support.positions import deal_with
from tools.support.serving import serving
from tools.support.speech import heard, listen


def test_a_friend_is_heard_to_move_and_to_talk_and_ones_own_rack_is_no_secret(games, tmp_path):
    # A first move by the friend could be made before this table is open, and so go untold.
    server = serving(tmp_path, deals=[deal_with(players=2, starter=1)])
    with server as served, company_for(games.open(step=0.25)) as company:
        game = company.game
        host = company.add(Client.create(served.url, Rules(players=2), Player(name="Ayşe")))
        company.go_to_join(served.url.removeprefix("http://"))
        company.fill_in("code", host.lobby.code)
        game.click("join")
        company.until_seated()
        speech = listen(game, on=False)
        game.key(pygame.K_v)
        assert "Ayşe is here. Waiting for the host to start…" in heard(game, speech)
        company.plays = True
        host.start()
        company.until(lambda: isinstance(game.scene, OnlineTable))
        company.until_my_move()
        game.by_keys = True
        while not game.table.view.must_draw or not game.table.my_turn:
            before = game.table.view
            game.play_move()
            company.until(lambda old=before: game.table.view is not old and game.table.my_turn)
        host.say("emote", "happy")
        company.until(lambda: "Ayşe: Happy" in speech.said)
        assert "Ayşe threw" in heard(game, speech)
        game.key(pygame.K_d)
        company.until(lambda: any(line.startswith("You drew ") for line in speech.said))
