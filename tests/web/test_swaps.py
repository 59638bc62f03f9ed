"""Winning an okey on a phone, and placing it on the table itself."""

import pytest

from tools.support.hands.swaps import (
    TO_ADD,
    TO_CHOOSE,
    TO_DRAW,
    TO_LAY,
    a_swap_to_make,
    before_the_draw,
)
from tools.support.tours.browser import sit


def faces(server, code, at):
    return " ".join(placed.face.name for placed in server.state(code).hand.sets[at].tiles)


def test_the_won_okey_goes_to_either_end_or_into_a_new_set_or_is_put_back(phones, server):
    phone = phones((734, 343))
    code = sit(phone, server, a_swap_to_make(*TO_CHOOSE))
    before, rack = server.state(code), phone.rack

    def swap():
        phone.drag(phone.piece("R12"), phone.control("set:4"))
        phone.see('.piece.won [data-tile="B7"]')

    def undo():
        with phone.moving():
            phone.press("undo")
        assert phone.rack == rack and phone.has('[data-piece="R12"] [data-tile="R12"]')

    swap()
    assert not phone.has("dialog") and phone.faults() == []
    phone.press("pile:mine")
    phone.see(".prompt", "First put the okey on the table")
    phone.press("undo")
    phone.see('[data-key="set:4"] .okey')
    assert (server.state(code), phone.rack) == (before, rack)

    swap()
    with phone.moving():
        phone.press("place:2:low")
    assert faces(server, code, 2) == "Y1 Y2 Y3 Y4"
    undo()

    swap()
    with phone.moving():
        phone.drag(phone.see(".piece.won"), phone.control("set:2").locator(".tile").last)
    assert faces(server, code, 2) == "Y2 Y3 Y4 Y5"
    undo()

    swap()
    phone.tap(phone.piece("K2"))
    phone.see(".prompt", "That tile makes no set with the okey.")
    for tile in ("Y7", "R8", "Y8"):
        phone.tap(phone.piece(tile))
    with phone.moving():
        phone.press("lay")
    laid = server.state(code).hand.sets[-1]
    assert sorted(placed.tile.name for placed in laid.tiles) == ["B7", "R8", "Y8"]


@pytest.mark.thorough
def test_a_hinted_swap_is_marked_whole_and_keeps_its_promise(phones, server):
    phone = phones((375, 629))
    code = sit(phone, server, a_swap_to_make(*TO_LAY))
    phone.press("teach")
    phone.see(".taught", "you can finish")
    lit = phone.page.locator(".piece.noted").evaluate_all("all => all.map((p) => p.dataset.piece)")
    assert sorted(lit) == ["B8", "K8"]
    with phone.moving():
        phone.double_tap(phone.control("follow"))
    assert sorted(phone.tiles) == ["K2", "Y7"]

    server.play_on(code, a_swap_to_make(*TO_ADD))
    phone.see('[data-piece="R8"]')
    phone.press("teach")
    phone.see(".set-end.meant")
    phone.drag(phone.see(".piece.advised"), phone.see(".set.advised"))
    with phone.moving():
        phone.tap(phone.see(".set-end.meant:enabled"))
    assert phone.play_turn() == ["add", "finish"]


def test_the_won_okey_outlasts_undoing_a_sort_from_before_its_tile_was_drawn(phones, server):
    phone = phones((734, 343))
    code = sit(phone, server, before_the_draw(*TO_DRAW))
    phone.sort("sort:colours")
    with phone.moving():
        phone.press("stock")
    phone.drag(phone.piece("R12"), phone.control("set:4"))
    phone.see('.piece.won [data-tile="B7"]')
    phone.sort("undo-sort")
    won = phone.see('.piece.won [data-tile="B7"]')
    with phone.moving():
        phone.drag(won, phone.control("set:2").locator(".tile").last)
    assert faces(server, code, 2) == "Y2 Y3 Y4 Y5"
