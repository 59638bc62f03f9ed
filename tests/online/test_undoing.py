"""Undo at an online table, on the desktop."""

from unittest.mock import Mock

from okey.engine import CAFE_PENALTIES, Rules, view_for
from okey.play.rack import Rack
from okey.play.rack_past import recalled
from okey.play.rack_text import kept_racks, kept_text
from okey_scenes.online.table import OnlineTable
from okey_scenes.table.racks import Racks
from tools.support.driver import dealt
from tools.support.guests import company_for, join_a_friend
from tools.support.positions import state_with

RULES = Rules(game="101", players=2, **CAFE_PENALTIES)
TOP = "R10 R11 R12 R13 . K10 K11 K12 K13 . . Y11 Y12 Y13"
BOTTOM = "R9 . B11 B12 B13 . Y4 K6 R2 K1 B9 R5 Y7"


def test_after_rejoining_undo_puts_back_the_tiles_and_the_bonus(games, company, served):
    code = join_a_friend(company, served, RULES).lobby.code
    served.play_on(code, dealt("", f"{TOP} {BOTTOM}".replace(".", ""), rules=RULES, starter=1))
    game = company.game
    company.until(lambda: isinstance(game.scene, OnlineTable))
    company.until_my_move()
    game.set_rack(TOP, BOTTOM)
    stood = game.table.rack.rows()
    game.click("lay")
    person = served.rooms[code].table.seats[1].person
    company.until(lambda: served.state(code).scores == (0, -101) and "\n\n" in person.kept)

    with company_for(games.open()) as back:
        game = back.game
        game.click("friends")
        game.click("rejoin")
        back.until(lambda: isinstance(game.scene, OnlineTable))
        back.until_my_move()
        game.wait(0.6)
        game.click("undo")
        back.until(lambda: not game.table.view.sets)
        assert (game.table.rack.rows(), game.table.scores) == (stood, [0, 0])


def test_a_past_too_long_to_keep_still_knows_where_every_tile_stood():
    first = Rack.from_rows([TOP, BOTTOM], 16)
    later = first.without(*first.blocks()[0])
    rack, *past = kept_racks(kept_text(later, (first, *[later] * 20), most=1000))
    assert rack.rows() == later.rows() and len(past) < 20
    assert recalled(tuple(past), first.tiles).rows() == first.rows()


def test_a_kept_rack_with_more_tiles_than_fit_gives_way_to_the_view():
    view = view_for(state_with(game="101"), 0)
    rack, *_past = kept_racks("\n".join([" ".join(["R1"] * 20)] * 2))
    racks = Racks(Mock(racks={0: rack}, pasts={}), view, 16)
    racks.adopt(view, 16)
    assert (sorted(racks.own.tiles), racks.own.columns) == (sorted(view.rack), 16)
