"""Games side by side, seats that change hands, and a game that is ended early."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

import pygame

from okey.engine import Rules
from okey.play.record import Record
from okey.play.seating import Player, Seating, against_mascots
from okey.progress import career, daily
from okey.progress.stakes import Stakes
from okey_scenes.games import begin
from okey_scenes.menus.rule_book import RuleBook
from okey_scenes.replay.past_games import PastGames
from okey_scenes.table.overlays.curtain import Curtain
from tools.support.tours.common import Opener, Tour, played_on

PEOPLE = (
    ("Ada", "ladybird"),
    ("Deniz", "otter"),
    ("Muhammed Ali", "heron"),
    ("Büyükanne", "snail"),
)


def saved_games(open_game: Opener) -> Iterator[str]:
    game = open_game()
    app, store = game.app, game.app.store
    ada, deniz, *others = (store.profiles.add(Player(name=n, avatar=a)) for n, a in PEOPLE)
    family = Seating((ada, Player(mascot="pip"), deniz, Player(mascot="shelly")))
    today = daily.daily_for(date.today())
    teams = Rules(game="101", teams=True, hands=3, head_start=(100, 0, 0, 0))
    for record, seating, stakes in (
        (Record(Rules(players=2)), against_mascots(2), Stakes()),
        (Record(career.match_rules("101", False, 3)), against_mascots(4, deniz), Stakes(pad=3)),
        (Record(daily.RULES, (today.deal,)), daily.daily_seating(ada), Stakes(day=today.day)),
        (Record(Rules(points=10, players=3)), against_mascots(3), Stakes()),
        (Record(teams), Seating((ada, deniz, *others)).with_stand_in(2), Stakes()),
    ):
        store.start(played_on(record, 3), seating, stakes).close()
    begin(app, played_on(Record(Rules(head_start=(4, 0, 0, 0))), 90), family, Stakes())
    game.until(lambda: isinstance(game.scene, Curtain))
    game.wait(1)
    game.key(pygame.K_ESCAPE)
    game.wait(0.5)
    yield "pause-family"
    game.click("seats")
    yield "change-seats"
    game.click("seat 2")
    yield "change-seats-passed"
    game.click("done")
    game.until(lambda: isinstance(game.scene, Curtain))
    game.lift_curtain()
    yield "stand-in"
    game.click("menu")
    game.click("end")
    yield "end-now"
    game.click("end now")
    game.wait(2)
    yield "end-now-podium"
    store.start(played_on(Record(Rules()), 3), replace(family, open_racks=True), Stakes()).close()
    app.go_home()
    game.click("continue")
    yield "continue"
    game.click("give up 1")
    yield "give-up"
    game.click("keep")
    game.wait(0.3)
    game.click("game 1")
    game.until(lambda: isinstance(game.scene, Curtain))
    game.lift_curtain()
    yield "stand-in-101"
    game.click("menu")
    game.click("end")
    yield "end-now-teams"
    app.push(RuleBook(app, teams))
    game.wait(0.5)
    game.click("in force")
    yield "rules-head-start"
    app.go_home()
    store.give_up(store.saved_games()[0])
    app.push(PastGames(app))
    game.wait(0.5)
    yield "past-ended-early"
    game.click("game 1")
    game.scene.replay.seek(99, 999)
    game.wait(1)
    yield "replay-ended-early"


TOURS: list[Tour] = [saved_games]
