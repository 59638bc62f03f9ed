"""A partnered table under the café's penalties."""

from collections.abc import Iterator
from dataclasses import replace

from okey.play.record import Record
from okey.play.seating import Player, against_mascots
from okey_scenes.games import begin
from okey_scenes.replay.viewer import ReplayScene
from okey_scenes.table.overlays.curtain import Curtain
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.tours.common import Opener, played_on


def penalties_at_the_table(open_game: Opener) -> Iterator[str]:
    game = open_game(record=costly_hand())
    game.set_rack(
        "R10 R11 R12 R13 . Y10 Y11 B7 Y13 . B10 B11 B12 B13",
        "K3 K4 K5 . Y1 R2 Y3 R1 Y2 R3 K13",
    )
    yield "cafe-before-opening"
    game.click("lay")
    game.until(lambda: game.scene.banner.words)
    game.wait(0.4)
    yield "cafe-big-opening"
    game.click("undo")
    yield "cafe-undone"
    game = open_game(record=costly_hand(*ONE_ROUND[:3]))
    game.until_my_move()
    yield "cafe-penalty-and-prompt"

    second_person = against_mascots().with_player(1, Player(name="Deniz", avatar="fish"))
    begin(game.app, costly_hand(*ONE_ROUND[:3]), replace(second_person, open_racks=True))
    game.until_my_move()
    game.wait(1)
    yield "cafe-taken"
    game.app.go_home()
    begin(game.app, costly_hand(*ONE_ROUND), second_person)
    game.until(lambda: isinstance(game.scene, Curtain))
    game.wait(1.2)
    yield "cafe-recap"
    game.app.go_home()
    game.app.push(ReplayScene(game.app, costly_hand(*ONE_ROUND, *THE_FINISH), against_mascots()))
    game.wait(0.6)
    for _ in range(4):
        game.click("step on")
    game.wait(2)
    yield "cafe-replay"

    rising = replace(costly_hand().rules, rising_opening=True)
    game = open_game(record=played_on(Record(rising), 52, seed=4))
    game.until_my_move()
    game.wait(1)
    yield "cafe-table"
    game.app.change_settings(larger=True)
    game.wait(1)
    yield "cafe-table-larger"
