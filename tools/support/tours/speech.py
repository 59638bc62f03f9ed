"""The screens of read aloud."""

from collections.abc import Iterator

import pygame

from okey.play.seating import Player, Seating
from okey_scenes.games import begin
from tools.support.driver import dealt
from tools.support.speech import listen
from tools.support.tours.common import Opener


def read_aloud(open_game: Opener) -> Iterator[str]:
    game = open_game()
    listen(game, on=False, languages=())
    game.key(pygame.K_v)
    game.wait(0.6)
    yield "no-voice"
    game.click("answer 0")
    listen(game)
    game.click("settings")
    yield "settings-read-aloud"
    family = Player(name="Ada"), Player(name="Bora"), Player(mascot="hops"), Player(mascot="pip")
    begin(game.app, dealt(), Seating(family))
    game.wait(0.6)
    game.lift_curtain()
    game.key(pygame.K_r)
    game.wait(0.6)
    yield "read-my-tiles"
