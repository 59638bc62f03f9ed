"""Choosing who plays, and with what help."""

from collections.abc import Iterator

import pygame

from tools.support.tours.common import Opener, Tour


def setting_up(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.click("setup")
    yield "setup"
    game.click("name 0")
    yield "name"
    game.post(pygame.TEXTINPUT, text="Юля 小明 \u0378")
    game.tick()
    yield "name-without-a-font"
    game.key(*[pygame.K_BACKSPACE] * 7)
    game.click("done")
    for spot in ("game 101", "teams True"):
        game.click(spot)
    yield "setup-101"
    game.click("house rules")
    yield "house-rules"


TOURS: list[Tour] = [setting_up]
