"""The ends of hands and of games."""

from collections.abc import Iterator
from random import Random

from okey.engine import Draw, Rules, Throw
from okey.play.host import Host
from okey.play.record import Record
from tools.support.driver import dealt
from tools.support.positions import PAIRS, SETS
from tools.support.tours.common import Opener, Tour, played_on


def finishes(open_game: Opener) -> Iterator[str]:
    racks = {"plain": f"{SETS} B2", "okey": f"{SETS} B7", "pairs": f"{PAIRS} B2"}
    for name, rack in (racks | {"both": f"{PAIRS} B7"}).items():
        game = open_game(record=dealt(rack, rules=Rules(points=8)))
        game.click("finish")
        if name == "okey":
            yield "ask-finish"
        game.click("answer 0")
        game.until_my_move()
        game.wait(1.2)
        yield f"finish-{name}"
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


TOURS: list[Tour] = [finishes, endings]
