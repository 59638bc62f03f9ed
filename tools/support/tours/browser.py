"""Walks through the browser client. Each yields the name of every screen that it stops at."""

from okey.engine import Rules
from tools.support import phone_positions
from tools.support.phone import Phone


def sit(phone, server, record, *choices):
    rules = record.rules
    code = phone.host(server.url, "Ada", f"game:{rules.game}", f"seats:{rules.players}", *choices)
    server.play_on(code, record)
    phone.wait_for_table()
    return code


def panel(phone, name, *keys):
    for key in keys:
        phone.press(key)
    yield name
    phone.press("close")


def home(phone, server):
    phone.page.goto(server.url)
    phone.see(".games")
    yield "home"
    for key in ("by-code", "settings", "me"):
        yield from panel(phone, key, key)
    phone.press("friends")
    yield "friends"
    for key in ("quick", "leaders"):
        yield from panel(phone, key, key)


def sheet_101(phone, server):
    phone.page.goto(server.url)
    for key in (
        "101",
        "experience:played",
        "preset:penalties",
        "teams:true",
        "rising_opening:true",
    ):
        phone.press(key)
    yield "sheet-101"
    phone.press("house")
    yield "house-opening"
    for key in ("topic:adding", "okey_swap:off"):
        phone.press(key)
    yield "house-adding"
    for key in ("preset:penalties", "done", "start"):
        phone.press(key)
    phone.wait_for_table()
    yield from panel(phone, "help", "menu", "help")
    yield from panel(phone, "rules-in-force", "menu", "rules")
    yield from panel(phone, "rule-book", "menu", "rules", "part:book")


def lobby(phone, server):
    code = phone.host(server.url, "Ada", "game:101")
    yield "lobby-alone"
    yield from panel(phone, "house-rules", "house")
    guest = Phone(phone.context.browser)
    guest.join(f"{server.url}/t/{code}", "Gökçe")
    yield "lobby"
    yield from panel(phone, "seat", "seat:3")
    phone.press("leave")
    yield "leaving"
    phone.press("leave")
    phone.page.goto(f"{server.url}/t/{code}")
    yield "invited"
    phone.press("join")
    phone.see(".lobby")
    yield "lobby-guest"
    guest.close()


def classic(phone, server):
    sit(
        phone,
        server,
        phone_positions.one_round_on(phone_positions.MIDDLING),
        "chat:true",
        "clock:true",
    )
    phone.sort("sort:runs")
    yield "classic"
    with phone.moving():
        phone.press("stock")
    phone.press("teach")
    phone.see(".taught")
    yield "classic-teach"
    phone.drag(phone.piece("K4"), phone.slot(0, 1), let_go=False)
    yield "classic-drag"
    phone.let_go("touchCancel")
    phone.throw("B7")
    yield from panel(phone, "ask-okey")
    phone.press("talk")
    phone.page.fill("[name=chat]", "Tea is ready!")
    phone.press("send")
    yield "talk"
    phone.press("gift:tea:2")
    yield "gift"
    yield from panel(phone, "menu", "menu")
    yield from panel(phone, "piles", "pile:across")
    yield from panel(phone, "rules", "menu", "rules")


def ending(phone, server):
    sit(
        phone,
        server,
        phone_positions.played(phone_positions.WINNING, rules=Rules(hands=1, teams=True)),
    )
    phone.press("finish")
    yield "ask-finish"
    phone.tap(phone.see("dialog footer .go"))
    phone.see("dialog.party:not(.settling)")
    yield "party"
    phone.headline()
    yield "result"
    yield from panel(phone, "standings", "standings")
    yield from panel(phone, "scores", "scores")


def opening(phone, server):
    sit(phone, server, phone_positions.one_round_on(phone_positions.OPENING, Rules(game="101")))
    with phone.moving():
        phone.press("pile:left")
    phone.sort("best")
    yield "101-opening"
    phone.press("teach")
    phone.see(".taught")
    yield "101-teach"


def crowded(phone, server):
    sit(phone, server, phone_positions.crowded("0 draw"))
    phone.tap(phone.see(".piece.fits"))
    yield "101-crowded"
    phone.press("pile:mine")
    yield from panel(phone, "101-warning")
    while not phone.hand_over:
        phone.play_turn()
        phone.see('.table:not([data-can=""]), dialog:is(.party, .result)')
    phone.headline()
    yield "101-result"


def small_tables(phone, server):
    sit(phone, server, phone_positions.one_round_on(phone_positions.MIDDLING, Rules(players=2)))
    yield "two-seats"
    sit(
        phone,
        server,
        phone_positions.one_round_on(phone_positions.OPENING, Rules(game="101", players=3)),
    )
    yield "three-seats"


TOURS = {
    tour.__name__: tour
    for tour in (home, sheet_101, lobby, classic, ending, opening, crowded, small_tables)
}
