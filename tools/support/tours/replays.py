"""Past games, replays and the review."""

from collections.abc import Iterator

from okey.engine import Rules
from okey.play.record import Record
from okey.play.seating import Player, against_mascots
from okey_scenes.games import begin
from okey_scenes.replay.past_games import PastGames
from okey_scenes.replay.viewer import ReplayScene
from tools.support.driver import dealt
from tools.support.tours.common import MIDDLE_GAME, Opener, Tour, played_on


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


TOURS: list[Tour] = [replays]
