"""The table, in both games."""

from collections.abc import Iterator

import pygame
from pygame import Vector2

from okey.engine import Rules, queries
from tools.support.crowded import crowded_table
from tools.support.driver import dealt
from tools.support.tours.cafe_table import penalties_at_the_table
from tools.support.tours.common import MIDDLE_GAME, Opener, Tour, played_on
from tools.support.tours.swaps import swapping


def the_deal(open_game: Opener) -> Iterator[str]:
    game = open_game(seed=3)
    game.click("short")
    for name, seconds in (("shuffle", 0.1), ("die", 1.85), ("indicator", 0.55), ("racks", 0.6)):
        game.wait(seconds)
        yield f"deal-{name}"


def the_table(open_game: Opener) -> Iterator[str]:
    game = open_game(record=played_on(dealt(MIDDLE_GAME, starter=1, stock="K2 K3 K4 Y1"), 13))
    game.until_my_move()
    game.click("runs")
    game.wait(0.5)
    yield "table"
    game.click("stock")
    game.wait(0.3)
    yield "table-throw"
    game.press(game.table.rack.blocks()[-1][-1])
    game.move(game.where(game.piece("Y9")) + Vector2(22, -16))
    game.wait(0.3)
    yield "table-drag"
    game.release(Vector2(-50, -50))
    game.click("finish")
    yield "table-refused"
    game.click(game.piece("B7"), times=2)
    yield "ask-okey"
    game.click("answer 0")
    game.click(("history", 2))
    yield "piles"
    game.key(pygame.K_ESCAPE, pygame.K_ESCAPE)
    game.wait(0.4)
    yield "pause"
    game.click("help")
    game.click("helper True")
    yield "help"
    game.click("done")
    game.click("resume")
    game.click("teach")
    yield "teach-me"
    game.app.change_settings(pond="evening", larger=True)
    game.wait(4)
    yield "table-evening-larger"
    game.app.change_settings(larger=False)
    game.play_move()
    game.until(lambda: game.table.view.turn == 1 and not game.table.view.must_draw)
    game.wait(0.6)
    yield "table-pips-turn"


def the_show(open_game: Opener) -> Iterator[str]:
    game = open_game(record=dealt("B6"))
    game.click("show")
    game.wait(0.55)
    yield "show"


def okey_101(open_game: Opener) -> Iterator[str]:
    rules = Rules(game="101", teams=True, hands=3)
    rack = "R11 R12 R13 K11 K12 B7 Y9 Y10 Y11 R10 B1 B2 B3 K4 K4 Y2 Y2 R5 B8 B12 Y6 R1"
    game = open_game(record=dealt(rack, rules=rules))
    game.click("best")
    yield "101-opening"
    game = open_game(record=dealt(rack.replace("K12", "B7"), rules=rules))
    game.set_rack(
        "R10 R11 R12 R13 R1 . K11 B7 B7 . Y9 Y10 Y11", "B1 B2 B3 . R5 Y2 Y2 Y6 B8 B12 K4 K4"
    )
    game.click("lay")
    assert "option 0" in game.scene.spots()
    yield "101-okey-question"
    game = open_game(record=played_on(dealt(rack, rules=rules), 44))
    game.until_my_move()
    game.click("runs")
    if game.table.view.must_draw:
        game.click(("pile", 3))
    view = game.table.view
    game.click(game.piece(max(view.rack, key=lambda tile: len(queries.fits(view, tile)))))
    yield "101-table"
    game.key(pygame.K_ESCAPE, pygame.K_F1)
    game.click("in force")
    yield "101-rules-in-force"
    game.click("done")
    game.play_hand()
    game.wait(4)
    yield "101-result"
    game = open_game(record=crowded_table())
    game.wait(1)
    yield "101-full-table"
    game.app.change_settings(larger=True)
    game.wait(1)
    yield "101-full-table-larger"


TOURS: list[Tour] = [the_deal, the_table, the_show, okey_101, penalties_at_the_table, swapping]
