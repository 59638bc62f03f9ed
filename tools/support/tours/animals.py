"""A family whose animals wear hats of their own."""

from collections.abc import Iterator

from okey.engine import Rules
from okey.play.seating import Player, Seating
from okey_scenes.games import begin
from tools.support import results
from tools.support.driver import Driver, dealt
from tools.support.positions import SETS
from tools.support.tours.common import Opener, Tour

HATS = {"otter": "party", "heron": "straw", "ladybird": "party", "snail": ""}


def in_their_hats(game: Driver) -> tuple[Player, ...]:
    """Each has won enough games for their hat."""
    store, family = game.app.store, []
    for name, (avatar, hat) in zip(("Ada", "Dede", "İpek", "Can"), HATS.items(), strict=True):
        family.append(player := store.profiles.add(Player(name=name, avatar=avatar)))
        while not store.profiles.wear("animal", hat, player.profile):
            results.count(store, person=player)
    return tuple(family)


def animals(open_game: Opener) -> Iterator[str]:
    game = open_game()
    seating = Seating(in_their_hats(game)[::-1])
    begin(game.app, dealt(f"{SETS} B2", rules=Rules(hands=1), starter=0), seating)
    game.wait(6)
    game.lift_curtain()
    game.wait(0.5)
    yield "animals-in-hats"


TOURS: list[Tour] = [animals]
