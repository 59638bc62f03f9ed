"""Choosing who plays, and with what help."""

from collections.abc import Iterator

import pygame

from okey.progress.next_steps import STEPS, WINS_FOR_A_STEP
from tools.support.results import count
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


def welcoming(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.skips_question = False
    game.click("short")
    yield "experience"
    game.click("new")
    game.until_my_move()
    game.click("menu")
    game.click("help")
    yield "help-for-me"
    game.app.go_home()
    for step in STEPS:
        for _win in range(WINS_FOR_A_STEP):
            count(game.app.store)
        game.click("short")
        yield f"next-step-{step.name}"
        game.click("yes")
        game.app.go_home()


TOURS: list[Tour] = [setting_up, welcoming]
