"""A crowded table on the smallest pages, and the checks that tools/phone_shots.py makes of them."""

import pytest

from tools.support import phone_positions
from tools.support.tours.browser import sit
from tools.support.tours.browser_cafe import others_play, sit_with_friends
from tools.support.tours.browser_tight import show_lost_notice
from tools.support.variants import quick_only

SMALL = [(734, 343), (802, 293), (640, 360), (375, 629), (320, 568)]
PLACES = """() => [...document.querySelectorAll(".spot, .rack, .actions, .lobby button")]
    .map((node) => JSON.stringify(node.getBoundingClientRect()))"""
IN_SIGHT = """(set) => {
    const [box, pane] = [set, set.closest(".pane")].map((node) => node.getBoundingClientRect());
    return box.top > pane.top - 2 && box.bottom < pane.bottom + 2;
}"""
RESTYLE = "(node, style) => node.style.cssText = style"
# A way to spoil the page, and words of the fault that must be found.
SPOILT = [
    (".rack", "margin-top: -40px", 'covers "rack"'),
    (".counter", "transform: translateX(70px)", "lies under"),
    (".more-sets", "visibility: hidden", "sets are out of sight, and the sign says 0"),
    (".set .tile", "font-size: 9px", '"set:0" is too small to read'),
    (".talk-tool", "transform: translateX(30px)", '"talk" is off the page'),
    (".talk-tool", "transform: scale(0.7)", '"talk" is too small for a finger'),
]
ENDS = SMALL[0], SMALL[-1]
at_sizes = pytest.mark.parametrize("sizes", quick_only([ENDS, SMALL], ENDS), ids=["two", "all"])


@at_sizes
def test_24_sets_show_on_every_phone_and_messages_cover_and_move_nothing(phones, server, sizes):
    phone = phones()
    sit(phone, server, phone_positions.crowded("0 draw"))
    places = {}
    for size in sizes:
        phone.turn_to(size)
        assert (size, phone.faults(), phone.control("more-sets").is_visible()) == (size, [], False)
        places[size] = phone.page.evaluate(PLACES)
    phone.press("teach")
    phone.see(".set.advised")
    for size in sizes:
        phone.turn_to(size)
        assert (size, phone.faults(), phone.page.evaluate(PLACES)) == (size, [], places[size])

    for selector, style, fault in SPOILT:
        spoilt = phone.page.locator(selector).first
        own = spoilt.evaluate("node => node.style.cssText")
        spoilt.evaluate(RESTYLE, own + style)
        assert fault in " ".join(phone.faults())
        spoilt.evaluate(RESTYLE, own)
    phone.page.locator(".pane").evaluate("pane => pane.scrollTop = 1000")
    assert "the advised set is out of sight" in phone.faults()


def test_the_racks_total_shows_beside_undo_on_every_phone(phones, server):
    phone = phones()
    sit(phone, server, phone_positions.crowded("0 draw"))
    with phone.moving():
        phone.press("add")
    for size in ENDS:
        phone.turn_to(size)
        total = phone.page.locator(".counter.bare p", has_text="Rack total: 11")
        assert (size, total.is_visible(), phone.faults()) == (size, True, [])
    with phone.moving():
        phone.press("undo")
    assert len(phone.tiles) == 2


@pytest.mark.usefixtures("file_by_file")
def test_sets_out_of_sight_are_reached_by_the_sign_by_a_carried_tile_and_when_changed(
    phones, server
):
    phone = phones((320, 568))
    code = sit_with_friends(phone, server, phone_positions.crowded("0 draw"))
    show_lost_notice(phone)
    sign, first, last = phone.see(".more-sets"), phone.control("set:0"), phone.control("set:23")

    def wait_for(laid):
        phone.page.wait_for_function(IN_SIGHT, arg=laid.element_handle())
        phone.settle()
        assert phone.faults() == []

    assert not last.evaluate(IN_SIGHT)
    for _ in range(3):
        if not last.evaluate(IN_SIGHT):
            phone.tap(sign)
    wait_for(last)

    box = sign.bounding_box()
    phone.drag(phone.piece("B9"), (box["x"] + 20, box["y"] + 5), let_go=False)
    phone.page.wait_for_function(IN_SIGHT, arg=first.element_handle())
    phone.let_go("touchCancel")

    phone.page.locator(".pane").evaluate("pane => pane.scrollTop = 0")
    with phone.moving():
        others_play(server, code, "add 21 B9")
    wait_for(phone.control("set:21"))


@pytest.mark.usefixtures("file_by_file")
@at_sizes
def test_a_notice_moves_no_button_of_the_lobby(phones, server, sizes):
    phone = phones(SMALL[0])
    phone.host(server.url, "Ada", "game:101")
    before = {}
    for size in sizes:
        phone.turn_to(size)
        before[size] = phone.page.evaluate(PLACES)
    show_lost_notice(phone)
    for size in sizes:
        phone.turn_to(size)
        assert (size, phone.faults(), phone.page.evaluate(PLACES)) == (size, [], before[size])
