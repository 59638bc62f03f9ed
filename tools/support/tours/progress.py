"""The gallery's tour of profiles and progress."""

from collections.abc import Iterator

from okey.engine import Rules
from okey.play.record import Record
from okey.play.seating import Player, against_mascots
from okey.progress.stakes import Stakes
from okey_scenes.games import begin
from tools.support.driver import Driver, dealt
from tools.support.positions import SETS
from tools.support.tours.common import Opener, played_on

_FAMILY = {"Deniz": "otter", "سلمى": "heron", "प्रिया": "fish"}


def my_pond(open_game: Opener) -> Iterator[str]:
    game = open_game()
    game.click("mine")
    yield "my-pond-new"
    _with_a_past(game)
    game.app.go_home()
    game.wait(1)
    yield "title-leaders"
    game.click("mine")
    yield "my-pond"
    for screen in ("statistics", "leaderboard", "daily"):
        game.click(screen)
        yield screen
        game.click("done")
    game.click("looks")
    game.click("look straw")
    game.click("look wizard")
    yield "looks"
    game.click("place rack")
    yield "looks-racks"
    game.click("done")
    game.click("players")
    yield "players"
    game.click("change")
    yield "profile"
    game.click("delete")
    yield "profile-delete"
    game.app.go_home()
    game.click("setup")
    yield "setup-known"
    game.click("name 1")
    yield "sitters"
    for spot in ("player 0", "new 1", "expert 0", "head start 1"):
        game.click(spot)
    yield "head-start"
    for spot in ("ahead 2", "mascot 2 False", "guest"):
        game.click(spot)
    yield "setup-family"
    game.skips_question = False
    game.click("start")
    yield "experience-family"
    game.click("played")
    game.app.go_home()
    game.wait(1)
    yield "title-continue"


def career(open_game: Opener) -> Iterator[str]:
    game = open_game()
    _win(game, Stakes(pad=1))
    yield "rewards-career"
    game.click("again")
    game.wait(1.2)
    yield "career"
    for spot in ("game 101", "with shelly", "pad 9"):
        game.click(spot)
    yield "career-locked"
    game.click("back")
    for spot in ("mine", "daily", "play"):
        game.click(spot)
    game.until_my_move()
    yield "daily-table"
    game.play_move()
    game.app.go_home()
    for spot in ("mine", "daily"):
        game.click(spot)
    yield "daily-begun"
    _win(game, Stakes(day="2027-01-31", par=9))
    yield "rewards-daily"


def _win(game: Driver, stakes: Stakes) -> None:
    seating = against_mascots(4, game.app.store.profiles.me)
    begin(game.app, dealt(f"{SETS} B2", rules=Rules(hands=1)), seating, stakes)
    game.wait(0.6)
    game.play_hand()
    game.wait(3)
    game.click("next")
    game.wait(1.2)


def _with_a_past(game: Driver) -> None:
    profiles = game.app.store.profiles
    profiles.rename(profiles.current.id, "Deniz")
    records = [played_on(Record(Rules(hands=1)), 400, seed) for seed in range(6)]
    for at, (name, avatar) in enumerate(_FAMILY.items()):
        seating = against_mascots(4, profiles.add(Player(name=name, avatar=avatar)))
        for record in records[at:] * 2:
            profiles.count(record, seating, Stakes())
