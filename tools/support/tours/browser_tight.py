"""The browser client with the least room: a full table, talk, notices, a keyboard and a notch."""

from contextlib import contextmanager

from okey.engine import Rules
from tools.support import phone_positions
from tools.support.tours.browser import sit
from tools.support.tours.browser_cafe import others_play, sit_with_friends

LONG_LINE = "The tea is ready, so this is my last hand before we all go in to eat!"
# As on iOS, where the page keeps its size and only what is visible of it shrinks.
_KEYBOARD = """(share) => {
    const get = () => innerHeight * (1 - share);
    Object.defineProperty(visualViewport, "height", { get, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
_LOST = """async () => {
    const { src } = document.querySelector("script[type=module]");
    const { notice } = await import(new URL("ui/dialog.js", src));
    const { _ } = await import(new URL("i18n.js", src));
    const words = _("The host is not answering. Your seat is kept, and we are still trying.");
    notice(words, { lasting: true });
}"""


def show_lost_notice(phone):
    phone.page.evaluate(_LOST)


@contextmanager
def typing_in(phone, field):
    phone.page.focus(f"[name={field}]")
    phone.page.evaluate(_KEYBOARD, 0.5)
    yield
    phone.page.evaluate(_KEYBOARD, 0)


def full_table(phone, server):
    code = sit_with_friends(phone, server, phone_positions.crowded())
    yield "full-table"
    others_play(server, code, "draw")
    phone.see(".piece.fits")
    phone.press("teach")
    phone.see(".set.advised")
    yield "full-table-advised"


def party_101(phone, server):
    sit(phone, server, phone_positions.played(phone_positions.ALL_IN_SETS, rules=Rules(game="101")))
    phone.play_turn()
    phone.see("dialog.party")
    yield "party-101"


def bubbles(phone, server):
    for game, rack in ("classic", phone_positions.MIDDLING), ("101", phone_positions.OPENING):
        sit(phone, server, phone_positions.played(rack, rules=Rules(game=game)), "clock:true")
        # A bubble goes after a few seconds, which a busy machine may need for one picture.
        phone.page.locator(".bubble").evaluate_all(
            """(bubbles, words) => bubbles.forEach((bubble) => {
                bubble.appendChild(document.createElement("bdi")).textContent = words;
            })""",
            LONG_LINE,
        )
        yield f"bubbles-{game}"


def notices(phone, server):
    code = phone.host(server.url, "Ada", "game:101")
    show_lost_notice(phone)
    yield "notice-lobby"
    server.play_on(code, phone_positions.crowded("0 draw"))
    phone.wait_for_table()
    show_lost_notice(phone)
    yield "notice-table"
    phone.press("menu")
    yield "notice-menu"
    phone.page.goto(server.url)
    phone.see(".games")
    show_lost_notice(phone)
    yield "notice-home"


def keyboard(phone, server):
    phone.page.goto(server.url)
    phone.press("me")
    with typing_in(phone, "name"):
        yield "keyboard-name"
    phone.press("done")
    phone.press("by-code")
    with typing_in(phone, "code"):
        yield "keyboard-code"
    sit(phone, server, phone_positions.played(phone_positions.MIDDLING), "chat:true")
    phone.press("talk")
    with typing_in(phone, "chat"):
        yield "keyboard-chat"


def notch(phone, server):
    """The page is drawn under a notch and a home bar, which add to the size that was asked for."""
    width, height = phone.page.viewport_size.values()
    top, side, bottom = (0, 59, 21) if width > height else (47, 0, 34)
    phone.turn_to((width + 2 * side, height + top + bottom))
    insets = {"top": top, "left": side, "right": side, "bottom": bottom}
    browser = phone.context.new_cdp_session(phone.page)
    browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    sit(phone, server, phone_positions.crowded("0 draw"))
    yield "notch-table"
    for key in ("menu", "rules"):
        phone.press(key)
    yield "notch-rules"


TOURS = {tour.__name__: tour for tour in (full_table, party_101, bubbles, notices, keyboard, notch)}
