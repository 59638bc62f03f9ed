"""Past games, replays and the review."""

from collections.abc import Iterator

from okey.engine import CAFE_PENALTIES, Rules, Throw
from okey.play.record import Record
from okey.play.seating import Player, against_mascots
from okey_scenes.games import begin
from okey_scenes.replay.past_games import PastGames
from okey_scenes.replay.viewer import ReplayScene
from okey_scenes.table.racks import Gesture
from tools.support.driver import dealt
from tools.support.tours.common import MIDDLE_GAME, Opener, Tour, played_on

_OPENS = "R11 K12 Y9 R12 B1 R13 K11 Y10 B2 K13 Y11 B3 K4 K4 Y2 R5 B8 B12 Y6 R1 R8 Y4"


def replays(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.app.push(PastGames(game.app))
    game.wait(0.5)
    yield "past-games-none"
    for rules in (Rules(hands=1), Rules(game="101", hands=1, teams=True), Rules(points=4)):
        begin(game.app, played_on(Record(rules), 2000), against_mascots(4, Player(name="Deniz")))
        game.app.go_home()
    game.app.push(PastGames(game.app))
    game.wait(0.5)
    yield "past-games"
    game.app.push(ReplayScene(game.app, played_on(dealt(MIDDLE_GAME), 200), against_mascots()))
    game.wait(0.6)
    game.click("leap on", times=2)
    yield "replay"
    game = open_game(record=dealt(MIDDLE_GAME, starter=1, stock="K2 K3 K4 Y1"))
    game.until_my_move()
    game.click("stock")
    game.drag(game.piece("R5"), ("pile", 0))
    game.play_hand()
    game.wait(1)
    game.click("review")
    game.wait(1)
    yield "review"
    if "reveal" in game.scene.spots():
        game.click("reveal")
    yield "review-better"
    costly = Rules(game="101", hands=1, **CAFE_PENALTIES)
    game = open_game(record=dealt(_OPENS, rules=costly))
    game.until_my_move()
    while game.table.view.result is None:
        view = game.table.view
        if view.must_draw:
            game.click("stock")
        elif view.can:
            game.table.submit(Throw(max(view.rack, key=lambda tile: tile % 13)), Gesture())
        game.wait(0.5)
    game.until(lambda: "review" in game.scene.spots())
    game.wait(1)
    game.click("review")
    game.wait(1)
    yield "review-101-cost"
    game.click("reveal")
    game.wait(1)
    yield "review-101-better"


TOURS: list[Tour] = [replays]
