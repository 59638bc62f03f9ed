"""Every scene of the game, reached by playing it. Each tour yields the name of a picture."""

from collections.abc import Iterator
from random import Random

import pygame
from pygame import Vector2

from okey.engine import Draw, Rules, Throw, queries
from okey.play.host import Host
from okey.play.lessons import lessons
from okey.play.record import Record
from okey.play.seating import Player, Seating, against_mascots
from okey_scenes.crash_screen import recover
from okey_scenes.games import begin
from okey_scenes.learning.menu import start_lesson
from okey_scenes.replay.past_games import PastGames
from okey_scenes.replay.viewer import ReplayScene
from tools.support.crowded import crowded_table
from tools.support.driver import dealt
from tools.support.positions import PAIRS, SETS
from tools.support.tours.common import MIDDLE_GAME, Opener, Tour, played_on
from tools.support.tours.online import as_a_tv, hosting, with_friends
from tools.support.tours.progress import career, my_pond


def menus(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.wait(1)
    yield "title"
    game.click("settings")
    yield "settings"
    game.click("pond evening")
    game.click("done")
    yield "title-evening"
    game.click("rules")
    for page in range(1, 7):
        yield f"rules-{page}"
        game.click("next page")
    game.click("other game")
    for page in range(1, 6):
        yield f"rules-101-{page}"
        game.click("next page")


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


def finishes(open_game: Opener) -> Iterator[str]:
    racks = {"plain": f"{SETS} B2", "okey": f"{SETS} B7", "pairs": f"{PAIRS} B2"}
    for name, rack in (racks | {"both": f"{PAIRS} B7"}).items():
        game = open_game(record=dealt(rack, rules=Rules(points=8)))
        game.click("finish")
        if name == "okey":
            yield "ask-finish"
        game.click("answer 0")
        game.until_my_move()
        game.wait(1.2)
        yield f"finish-{name}"
    game.wait(3)
    game.click("next")
    game.wait(1.2)
    yield "podium"


def endings(open_game: Opener) -> Iterator[str]:
    game = open_game(record=played_on(Record(Rules(teams=True)), 330))
    game.until_my_move()
    game.click("scores")
    yield "scores"
    game.click("done")
    game.play_hand()
    game.wait(4)
    yield "finish-teams"
    host = Host(dealt(), Random(0))
    while host.state.in_play and (hand := host.state.hand):
        host.play(hand.turn, Draw() if hand.must_draw else Throw(hand.racks[hand.turn][-1]))
    game = open_game(record=host.record)
    game.wait(1)
    yield "drawn-hand"


def learning(open_game: Opener) -> Iterator[str]:
    game = open_game()
    for lesson in lessons():
        start_lesson(game.app, lesson)
        game.wait(1)
        yield f"lesson-{lesson.name}"
    start_lesson(game.app, lessons()[0])
    game.wait(1)
    game.click("stock")
    game.wait(0.5)
    game.drag(game.piece("R9"), ("pile", 0))
    yield "lesson-wrong-try"
    game.app.change_settings(lessons_offered=True)
    for done in ("turn", "sets"):
        game.app.store.profiles.finish_lesson(done)
    game.app.go_home()
    game.click("learn")
    yield "lessons"


def family(open_game: Opener) -> Iterator[str]:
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


def crash(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.click("language")
    yield "languages"
    recover(game.app, RuntimeError("for the gallery"))
    game.wait(1)
    yield "mishap"


TOURS: list[Tour] = [
    menus,
    the_deal,
    the_table,
    the_show,
    finishes,
    endings,
    learning,
    family,
    okey_101,
    replays,
    my_pond,
    career,
    with_friends,
    hosting,
    as_a_tv,
    crash,
]
