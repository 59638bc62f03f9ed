"""Choosing who plays, and with what help."""

from collections.abc import Iterator

import pygame

from okey.play.rule_book import pages_at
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
    for spot in ("preset penalties", "rising_opening True"):
        game.click(spot)
    yield "house-rules-rising"
    for spot in ("topic adding", "okey_swap off"):
        game.click(spot)
    yield "house-rules-adding"
    game.click("topic penalties")
    yield "house-rules-penalties"
    game.click("done")
    yield "setup-own-rules"


def sheet_101(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.click("101")
    yield "sheet-101"
    for spot in ("preset penalties", "teams True", "rising_opening True", "length 11 hands"):
        game.click(spot)
    yield "sheet-101-penalties"
    game.click("start")
    game.until_my_move()
    game.click("menu")
    game.click("rules")
    for page in range(1, len(pages_at(game.table.view.rules)) + 2):
        yield f"rules-penalties-{page}"
        game.click("next page")
    game.app.go_home()
    game.click("continue")
    yield "unfinished-penalties"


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


TOURS: list[Tour] = [setting_up, sheet_101, welcoming]
