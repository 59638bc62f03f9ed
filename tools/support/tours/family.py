"""Several people round one screen."""

from collections.abc import Iterator

import pygame

from okey.engine import Rules
from okey.play.seating import Player, Seating
from okey_scenes.games import begin
from tools.support.driver import Driver, dealt
from tools.support.tours.common import MIDDLE_GAME, Opener, Tour, played_on


def _play_turn(game: Driver) -> None:
    seat = game.table.view.seat
    while game.table.view.seat == seat:
        game.play_move()
        game.until_my_move()


def family(open_game: Opener) -> Iterator[str]:
    game = open_game()
    people = Player(name="Deniz"), Player(name="Büyükanne", avatar="heron"), Player(avatar="fish")
    seating = Seating((people[0], people[1], Player(mascot="hops"), people[2]))
    record = played_on(dealt(MIDDLE_GAME, starter=1), 5)
    begin(game.app, record, seating)
    game.wait(3)
    yield "curtain"
    game.lift_curtain()
    game.key(pygame.K_DOWN)
    game.wait(0.5)
    yield "family-by-keys"
    game.click("stock")
    game.click(game.table.racks.newest, times=2)
    game.wait(1)
    yield "arrange-then-pass"
    begin(game.app, record, Seating(seating.players, open_racks=True))
    game.wait(3)
    for _ in range(3):
        game.click("runs")
        _play_turn(game)
    game.click("teach")
    yield "open-racks"
    game.click(("open", next(s for s in (0, 1, 3) if s != game.table.view.seat)))
    yield "open-rack-enlarged"
    four = Seating((*people, Player(name="Ali", avatar="snail")), open_racks=True)
    begin(game.app, dealt(rules=Rules(game="101")), four)
    game.wait(1)
    for _ in range(6):
        game.click("runs")
        _play_turn(game)
    game.wait(1)
    yield "open-racks-101"


TOURS: list[Tour] = [family]
