"""Several people round one screen."""

from collections.abc import Iterator

import pygame

from okey.play.seating import Player, Seating
from okey_scenes.games import begin
from tools.support.driver import dealt
from tools.support.tours.common import MIDDLE_GAME, Opener, Tour, played_on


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
    begin(game.app, record, Seating(seating.players, open_racks=True))
    game.wait(3)
    game.click("teach")
    yield "open-racks"


TOURS: list[Tour] = [family]
