"""The clock runs out, and the server makes a desktop player's moves for them."""

from okey.engine import CAFE_PENALTIES, Rules
from okey_scenes.online.table import OnlineTable
from tools.support.driver import dealt
from tools.support.guests import join_a_friend
from tools.support.tours.browser_cafe import others_play

RULES = Rules(game="101", players=2, **CAFE_PENALTIES)
OPENING = "R10 R11 R12 | K10 K11 K12 K13 | Y11 Y12 Y13"


def test_a_hint_goes_when_its_move_is_made_for_the_player(company, served):
    code = join_a_friend(company, served, RULES).lobby.code
    rack = f"{OPENING.replace('|', '')} R13 R1 R4 R7 Y2 Y5 Y8 K1 K4 B2 B9 B12"
    served.play_on(code, dealt("", rack, rules=RULES, starter=1))
    game = company.game
    company.until(lambda: isinstance(game.scene, OnlineTable))
    others_play(served, code, f"lay {OPENING}")
    company.until(lambda: game.table.view.sets and not game.scene.busy)
    game.click("teach")
    assert game.table.teaching.words == "Add the red 13 to this set: it fits!"
    others_play(served, code, "add 0 R13")
    company.until(lambda: len(game.table.view.rack) == 11)
    game.wait(1)
    assert game.table.teaching is None
