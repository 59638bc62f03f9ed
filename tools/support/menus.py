"""Going through the menus, for the tests of profiles and their help."""

import pygame

from okey.progress.experience import with_experience
from tools.support.results import count


def press(game, *spots):
    for spot in spots:
        game.click(spot)


def type_name(game, name):
    game.post(pygame.TEXTINPUT, text=name)
    game.tick()
    game.click("done")


def to_the_podium(game):
    game.play_hand()
    game.wait(4)
    game.click("next")


def opened(games, experience="", wins=0):
    """At the title, where Hops' question is not passed over."""
    game = games.open()
    game.skips_question = False
    profiles = game.app.store.profiles
    if experience:
        profiles.keep_help(with_experience(profiles.me, experience))
    for _ in range(wins):
        count(game.app.store)
    return game


def helps(player):
    return {name for name in ("advice", "auto_sort", "take_back") if getattr(player, name)}


def levels(game):
    return {player.level for player in game.table.session.seating.players if player.mascot}
