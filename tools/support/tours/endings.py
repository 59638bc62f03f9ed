"""The ends of hands and of games."""

from collections.abc import Iterator
from random import Random

from okey.engine import Draw, Rules, Throw
from okey.play.host import Host
from okey.play.record import Record
from okey.play.seating import Player, Seating
from okey.progress.stakes import Stakes
from okey_scenes.games import begin
from okey_scenes.table.overlays.hand_result import HandResultPanel
from tools.support.driver import Driver, dealt
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.positions import PAIRS, SETS
from tools.support.tours.common import Opener, Tour, played_on

ALL_AT_ONCE = "R10 R11 R12 R13 K10 K11 K12 K13 Y9 B9 K9 Y1 Y2 Y3 Y4 R3 R4 R5 B2 B3 B4 K5"
"""A rack of Okey 101 that can be laid whole, with a tile to throw."""


def finishes(open_game: Opener) -> Iterator[str]:
    racks = {"plain": f"{SETS} B2", "okey": f"{SETS} B7", "pairs": f"{PAIRS} B2"}
    for name, rack in (racks | {"both": f"{PAIRS} B7"}).items():
        game = open_game(record=dealt(rack, rules=Rules(points=8)))
        game.click("finish")
        if name == "okey":
            yield "ask-finish"
        game.click("answer 0")
        yield from _party(game, name)
    game.wait(3)
    game.click("next")
    game.wait(1.2)
    yield "podium"


def endings(open_game: Opener) -> Iterator[str]:
    game = open_game(record=played_on(Record(Rules(teams=True)), 330))
    game.until_my_move()
    game.click("scores")
    yield "scores"
    game.click("done")
    game.play_hand()
    game.wait(4)
    yield "finish-teams"
    host = Host(dealt(), Random(0))
    while host.state.in_play and (hand := host.state.hand):
        host.play(hand.turn, Draw() if hand.must_draw else Throw(hand.racks[hand.turn][-1]))
    game = open_game(record=host.record)
    game.wait(1)
    yield "drawn-hand"


def penalties_counted(open_game: Opener) -> Iterator[str]:
    game = open_game(record=costly_hand(*ONE_ROUND))
    game.until_my_move()
    game.click("scores")
    yield "scores-in-mid-hand"
    record = costly_hand(*ONE_ROUND, *THE_FINISH)
    game = open_game(record=record)
    yield from _party(game, "with-penalties")
    game.click("table")
    game.wait(0.5)
    yield "result-put-aside"


def parties(open_game: Opener) -> Iterator[str]:
    game = open_game()
    profiles = game.app.store.profiles
    deniz = profiles.add(Player(name="Deniz", avatar="ladybird"))
    salma = profiles.add(Player(name="سلمى", avatar="heron"))
    family = Seating((deniz, Player(mascot="pip"), salma, Player(mascot="hops")), open_racks=True)
    rules = Rules(hands=1, teams=True, head_start=(4, 0, 0, 0))
    begin(game.app, dealt(f"{PAIRS} B7", rules=rules), family, Stakes())
    game.wait(0.6)
    game.drag(game.piece("B7"), "middle")
    yield from _party(game, "together")
    game.click("next")
    game.wait(3)
    yield "podium-together"
    rules = Rules(game="101", hands=1, head_start=(20, 0, 0, 0))
    game = open_game(record=dealt(ALL_AT_ONCE, rules=rules))
    while not game.table.view.result:
        game.until_my_move()
        game.play_move()
    yield from _party(game, "101")


def _party(game: Driver, name: str) -> Iterator[str]:
    game.until(lambda: isinstance(game.scene, HandResultPanel))
    game.wait(3)
    yield f"party-{name}"
    game.click("scores")
    game.wait(1.5)
    yield f"finish-{name}"


TOURS: list[Tour] = [finishes, endings, penalties_counted, parties]
