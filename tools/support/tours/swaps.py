"""Winning an okey in 101 and placing it, with a hint and without."""

from collections.abc import Iterator

from tools.support.hands.swaps import TO_ADD, TO_CHOOSE, a_swap_to_make
from tools.support.tours.common import Opener


def swapping(open_game: Opener) -> Iterator[str]:
    game = open_game(record=a_swap_to_make(*TO_ADD))
    game.click("teach")
    yield "swap-hint"
    game.drag(game.piece("R12"), ("set", 5))
    game.wait(0.5)
    yield "swap-hinted-place"
    game = open_game(record=a_swap_to_make(*TO_CHOOSE))
    game.drag(game.piece("R12"), ("set", 4))
    game.wait(0.5)
    yield "swap-places"
    game.click(game.piece("Y7"))
    game.click(game.piece("Y8"))
    yield "swap-new-set"
