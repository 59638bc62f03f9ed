"""The rack, the two games and the company, through a phone's real controls."""

import pytest

from okey.engine import Rules
from tools.support import phone_positions
from tools.support.phone import SIDEWAYS, UPRIGHT
from tools.support.serving import serving
from tools.support.tours.browser import sit

MARKUP = "<img src=x>"


@pytest.mark.parametrize(
    "touch", [True, pytest.param(False, marks=pytest.mark.thorough)], ids=["touch", "mouse"]
)
def test_tiles_are_moved_drawn_and_thrown_by_dragging_and_tapping(phones, server, touch):
    phone = phones(SIDEWAYS, touch=touch)
    code = sit(phone, server, phone_positions.one_round_on(phone_positions.MIDDLING))
    phone.sort("sort:runs")
    phone.drag(phone.piece("R4"), phone.slot(1, 13))
    assert phone.rack[1].split()[13] == "R4"
    phone.tap(phone.piece("R4"))
    phone.tap(phone.slot(0, 0))
    assert phone.rack[0].startswith("R4 R5 R6 .")

    phone.see(".bars i:nth-child(3)")
    phone.drag(phone.piece("R4"), phone.slot(1, 8), once_held=".piece.carried")
    assert phone.rack[1].split()[8:] == ["R4", "R5", "R6"]

    with phone.moving():
        phone.drag(phone.control("stock"), phone.slot(1, 13))
    assert phone.rack[1].split()[13] == "Y1"
    with phone.moving():
        phone.drag(phone.piece("K4"), phone.control("pile:mine"))
    assert server.state(code).hand.piles[0][-1].name == "K4"


def test_a_drag_that_is_called_off_or_refused_and_a_turn_of_the_phone_move_nothing(phones, server):
    phone = phones()
    sit(phone, server, phone_positions.one_round_on(phone_positions.MIDDLING))
    phone.sort("sort:groups")
    arranged = phone.rack
    phone.drag(phone.piece("K4"), phone.slot(0, 1), let_go=False)
    assert phone.rack != arranged
    phone.let_go("touchCancel")
    phone.drag(phone.piece("K4"), phone.control("pile:mine"))
    phone.see(".prompt.remark", "Draw or take a tile first.")
    phone.turn_to(SIDEWAYS)
    assert len(phone.rack) == 2
    phone.turn_to(UPRIGHT)
    assert phone.rack == arranged


def test_101_is_opened_from_the_rack_as_it_stands_and_the_opening_can_be_undone(phones, server):
    phone = phones()
    code = sit(
        phone, server, phone_positions.one_round_on(phone_positions.OPENING, Rules(game="101"))
    )
    with phone.moving():
        phone.press("stock")
    held = phone.tiles
    phone.sort("sort:pairs")
    phone.press("lay")
    phone.see(".prompt.remark")
    assert not server.state(code).hand.sets

    phone.sort("best")
    counted = phone.see(".counter .enough").inner_text()
    with phone.moving():
        phone.press("lay")
    hand = server.state(code).hand
    assert counted == f"Opening {hand.openings[0].value}/101"
    assert phone.page.locator(".sets .set").count() == len(hand.sets) > 2
    with phone.moving():
        phone.press("undo")
    assert (phone.tiles, server.state(code).hand.sets) == (held, ())


def test_a_throw_that_costs_points_is_asked_about_first(phones, server):
    phone = phones()
    code = sit(phone, server, phone_positions.crowded("0 draw"))
    held = phone.tiles
    phone.tap(phone.see(".piece.fits"))
    phone.press("pile:mine")
    phone.see("dialog h2", "This throw costs 101 points")
    phone.press("keep")
    assert (phone.tiles, server.state(code).hand.turn) == (held, 0)
    assert not phone.has(".piece.chosen")


def test_names_and_chat_stay_text(phones, server):
    host, guest = phones(), phones()
    code = host.host(server.url, "Ada", "seats:2", "chat:true")
    guest.join(f"{server.url}/t/{code}", MARKUP)
    host.see(".place", MARKUP)
    host.start()
    host.see(".nameplate", MARKUP)
    guest.press("talk")
    guest.page.fill("[name=chat]", f"<b>hi</b>{MARKUP}")
    guest.press("send")
    host.see(".bubble", f"<b>hi</b>{MARKUP}")
    guest.see(".log", f"<b>hi</b>{MARKUP}")
    assert [phone.page.locator("[src=x]").count() for phone in (host, guest)] == [0, 0]


def test_a_wrong_code_is_explained_and_stays_as_typed(phones, server):
    phone = phones()
    phone.page.goto(server.url)
    phone.press("by-code")
    phone.page.fill("[name=code]", "123 456")
    phone.press("join")
    phone.see("dialog.ask", "There is no table with that code.")
    assert phone.page.input_value("[name=code]") == "123 456"


@pytest.mark.thorough
def test_a_websites_invitation_is_offered_and_its_digits_are_no_code(phones, server):
    phone, link = phones(), f"{server.url}/health#t=482913{'ab' * 29}"
    phone.page.goto(server.url)
    phone.press("by-code")
    phone.page.fill("[name=code]", link[:-1])
    phone.press("join")
    phone.see(".problem", "Part of that link is missing.")
    phone.page.fill("[name=code]", f"Come and play! {link}.")
    phone.press("join")
    phone.see("dialog.ask", "That link leads to a table at another address.")
    assert phone.faults() == []
    phone.press("go")
    phone.page.wait_for_url(link)
    phone.errors[:] = [error for error in phone.errors if "favicon" not in error]


def test_a_phone_finds_its_seat_again_when_the_server_comes_back(phones, tmp_path):
    phone = phones()
    with serving(tmp_path) as server:
        code = sit(phone, server, phone_positions.one_round_on(phone_positions.MIDDLING))
        phone.sort("sort:runs")
        arranged = phone.rack
    phone.see("#notice", "The connection was lost.")
    with serving(tmp_path, port=server.port) as server:
        phone.see(f'.table[data-step="{server.table(code).game.step}"]')
        assert phone.rack == arranged
        with phone.moving():
            phone.press("stock")
        assert len(server.state(code).hand.racks[0]) == 15
