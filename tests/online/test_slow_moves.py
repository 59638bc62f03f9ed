"""A desktop's draw on a line that is slow to answer."""

from okey.engine import Rules
from okey.net.client.client import Client
from okey.play.seating import Player
from okey_scenes.online.table import OnlineTable
from tools.support.driver import dealt
from tools.support.tours.browser_cafe import others_play

RULES = Rules(players=2)
WAITING = "Waiting for the table to answer…"


def test_a_slow_draw_says_that_it_is_on_its_way_and_is_made_once(company, served, line):
    code = company.add(Client.create(served.url, RULES, Player(name="Ayşe"))).lobby.code
    game = company.game
    company.go_to_join(line.url.removeprefix("http://"))
    company.fill_in("code", code)
    game.click("join")
    company.until_seated()
    served.play_on(code, dealt("R1", rules=RULES))
    company.until(lambda: isinstance(game.scene, OnlineTable))
    others_play(served, code, "throw R1")
    company.until_my_move()

    line.go_silent()
    game.click("stock")
    game.wait(1)
    assert game.scene.prompt() == WAITING
    game.picture()
    game.click("stock")
    assert game.table.notice == WAITING
    line.mend()
    company.until(lambda: len(game.table.view.rack) == 15)
    assert game.scene.prompt() != WAITING and len(served.state(code).hand.racks[1]) == 15
