"""Hops' hints, the Helper, and the table's questions."""

from collections.abc import Iterator
from random import Random

from okey.engine import CAFE_PENALTIES, Rules, Throw, Tile
from okey.play.host import Host
from okey.play.names import AVATARS
from okey.play.seating import Player, Seating, against_mascots
from okey_scenes.games import begin
from tools.support.driver import dealt
from tools.support.hands.classic import THREE_SETS
from tools.support.positions import SETS
from tools.support.speech import listen
from tools.support.tours.common import MIDDLE_GAME, Opener, Tour

_HELPED = Player(advice=True, helper=True, auto_sort=True)
_OPENS = "R11 K12 Y9 R12 B1 R13 K11 Y10 B2 K13 Y11 B3 K4 K4 Y2 R5 B8 B12 Y6 R1 R8 Y4"
_BIG = "R11 K12 Y9 R12 B1 R13 K11 Y10 B2 K13 Y11 B3 K8 Y8 R8 B10 B12 B11 B9 R1 K4 Y4"
_CLOSED = "R11 K12 Y9 R12 B1 R13 K11 Y10 B2 B13 Y2 B4 K4 K5 Y4 R5 K8 B12 Y6 R6 Y8 K9"
_PENALTIES = Rules(game="101", teams=True, **CAFE_PENALTIES)


def _sit(game, record, seating):
    begin(game.app, record, seating)
    game.wait(0.6)
    game.until_my_move()
    game.wait(0.5)


def _after_throwing(record, tile):
    host = Host(record, Random(0))
    host.play(1, Throw(tile))
    return host.record


def hints(open_game: Opener) -> Iterator[str]:
    game = open_game()
    listen(game, on=False)
    helped = against_mascots(4, _HELPED)
    _sit(game, dealt(MIDDLE_GAME + " K4"), helped)
    yield "hint-throw"
    game.click("helpers")
    yield "helpful-tiles"
    game.click("done")
    game.click(game.piece("R5"), times=2)
    yield "ask-break-a-set"
    game.click("answer 0")
    game.app.change_settings(larger=True)
    record = dealt(f"{THREE_SETS} K11 K12 B2", "K13", rules=Rules(players=2), starter=1)
    _sit(game, _after_throwing(record, Tile.K13), against_mascots(2, _HELPED))
    yield "hint-take-larger"
    game.app.change_settings(larger=False)
    game.click(("pile", 1))
    game.click("finish")
    yield "ask-plain-finish"
    _sit(game, dealt(f"{SETS} B7"), helped)
    game.click("finish")
    yield "ask-which-finish"
    _sit(game, dealt(_OPENS, rules=Rules(game="101")), against_mascots(4, Player(advice=True)))
    yield "hint-101-unarranged"
    game.click("line up")
    yield "hint-101-open"
    _sit(game, dealt(_BIG, rules=_PENALTIES), against_mascots(4, Player(advice=True)))
    yield "hint-101-big-opening"
    _sit(game, dealt(_CLOSED, rules=_PENALTIES), against_mascots(4, Player(advice=True)))
    yield "hint-101-throw"
    family = Seating(
        (_HELPED, *(Player(avatar=name) for name in list(AVATARS)[1:4])), open_racks=True
    )
    _sit(game, dealt(MIDDLE_GAME + " K4"), family)
    yield "hint-open-racks"


TOURS: list[Tour] = [hints]
