"""What the frames' benchmark plays. Each visit is a fresh install, begun at the title.

Imports are inside the visits, so that none loads a scene before a player would have.
"""

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from okey.engine import Rules, view_for
from okey.play.record import Entry, Played, Record
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.stakes import Stakes
from tools.bench_scenes.stopwatch import Stopwatch

if TYPE_CHECKING:
    from tools.support.driver import Driver

_AT_THE_TITLE = 3
"""Seconds before the first press."""
_BEFORE_A_FINISH = 10
"""Seconds at the table, which is less than any real hand takes."""
_ONE_SHORT = "R1 R2 R3 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 B1"


def first_game(watch: Stopwatch) -> None:
    watch.wait(_AT_THE_TITLE)
    with watch.stretch("title to table"):
        watch.click("short")
        watch.click("played", 1)
    game = watch.driver()
    with watch.stretch("the deal"):
        game.until(lambda: not game.table_scene.director.dealing)
    with watch.stretch("turns"):
        game.until_my_move()
        for _ in range(3):
            game.play_move()
            game.until_my_move()
    with watch.stretch("a drag"):
        pieces = [piece for _, piece in game.table.rack]
        for piece in pieces[:2]:
            game.drag(piece, pieces[-2], steps=60)
    with watch.stretch("a hint, classic"):
        watch.click("teach")
    with watch.stretch("the score sheet"):
        watch.click("scores")
        watch.click("done", 1)
    with watch.stretch("the pause menu"):
        watch.click("menu")
    with watch.stretch("the rule book"):
        watch.click("rules")
        for _ in range(2):
            watch.click("next page", 1)
        watch.click("done", 1)
    with watch.stretch("the settings"):
        watch.click("settings")
        watch.click("done", 1)
    with watch.stretch("table to title"):
        watch.click("leave")


def win(watch: Stopwatch) -> None:
    game = _seated(watch, _at_the_last_hand())
    game.wait(_BEFORE_A_FINISH)
    with watch.stretch("a finish and its party"):
        game.drag(game.piece("B7"), "middle", steps=20)
        game.until(lambda: "next" in game.scene.spots())
        game.wait(2)
    with watch.stretch("the podium and pearls"):
        watch.click("next", 6)


def loss(watch: Stopwatch) -> None:
    from tools.support.tours.common import MIDDLE_GAME

    game = _seated(watch, _dealt(Rules(), f"{MIDDLE_GAME} K4", _ONE_SHORT, stock="K9"))
    game.wait(_BEFORE_A_FINISH)
    with watch.stretch("a mascot's finish"):
        game.drag(game.piece("R5"), ("pile", 0), steps=20)
        if "answer 1" in game.scene.spots():
            watch.click("answer 1")
        game.play_hand()
        game.wait(3)
    with watch.stretch("the review"):
        watch.click("review")
        if "reveal" in game.scene.spots():
            watch.click("reveal")


def okey_101(watch: Stopwatch) -> None:
    from tools.support.crowded import crowded_table

    watch.wait(_AT_THE_TITLE)
    with watch.stretch("title to 101"):
        watch.click("101")
        watch.click("played")
        watch.click("start")
    game = _seated(watch, crowded_table(last_to_lay=True), at_the_title=0)
    game.wait(3)
    with watch.stretch("a crowded 101 table"):
        game.play_move()
        game.until_my_move()
    with watch.stretch("a hint, 101"):
        watch.click("teach")
    with watch.stretch("a crowded 101 table"):
        game.play_move()
        game.until_my_move()
        blocks = game.table.rack.blocks()
        game.drag(blocks[0][0], ("set", 9), steps=60)
        game.wait(2)
    assert len(game.table.view.sets) > 20


def family(watch: Stopwatch) -> None:

    people = [Player(avatar=name) for name in ("otter", "heron", "fish")]
    seating = Seating((*people, Player(mascot="hops")))
    game = _seated(watch, None, seating)
    with watch.stretch("the curtain"):
        for _ in range(2):
            game.until_my_move()
            game.lift_curtain()
            seat = game.table.view.seat
            while game.table.view.seat == seat:
                game.until_my_move()
                game.play_move()
                game.until_my_move()
        game.wait(1)


def lesson(watch: Stopwatch) -> None:
    watch.wait(_AT_THE_TITLE)
    with watch.stretch("title to a lesson"):
        watch.click("learn", 4)


def menus(watch: Stopwatch) -> None:
    with watch.stretch("the title"):
        watch.wait(10)
    with watch.stretch("the title's menus"):
        for spot in ("setup", "settings", "mine", "rules"):
            watch.click(spot)
            watch.click("done" if "done" in watch.app.scene.spots() else "back", 1)


VISITS = (first_game, win, loss, okey_101, family, lesson, menus)


def _at_the_last_hand() -> Record:
    """A long game, which takes longer to count than a short one. Seat 0 can finish it."""
    from okey.bots import steady
    from okey.play.host import Host
    from tools.support.positions import PAIRS

    host = Host(Record(Rules(points=40, hands=9)), Random(0))
    for _ in range(8):
        host.deal()
        while host.state.in_play and (hand := host.state.hand):
            host.play(hand.turn, steady(view_for(host.state, hand.turn)))
    so_far = host.record.entries
    host.deal()
    assert host.state.hand is not None
    # Whoever is to start is moved to seat 0, and everyone else along with them.
    entries = [_turned(entry, host.state.hand.turn) for entry in so_far]
    return Record(host.record.rules, (*entries, *_dealt(Rules(), f"{PAIRS} B7").entries))


def _turned(entry: Entry, by: int) -> Entry:
    if isinstance(entry, Played):
        return Played((entry.seat - by) % 4, entry.move)
    racks = entry.racks[by:] + entry.racks[:by]
    return replace(entry, starter=(entry.starter - by) % 4, racks=racks)


def _dealt(rules: Rules, *racks: str, stock: str = "") -> Record:
    from tools.support.positions import deal_with

    return Record(rules, (deal_with(*racks, stock=stock),))


def _seated(
    watch: Stopwatch,
    record: Record | None,
    seating: Seating | None = None,
    at_the_title: float = _AT_THE_TITLE,
) -> "Driver":
    """At a game that counts, with these tiles. Sitting down is timed in other visits."""
    watch.wait(at_the_title)
    from okey_scenes.games import begin

    seating = seating or against_mascots(4, watch.app.store.profiles.me, "medium")
    begin(watch.app, record or Record(Rules()), seating, Stakes())
    game = watch.driver()
    game.wait(0.5)
    return game
