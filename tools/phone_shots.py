"""Render the browser client to PNG: python -m tools.phone_shots [TOUR...] [--size WxH]"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from okey.engine import Rules
from okey.play.record import Record
from tests.net.serving import Served, serving
from tests.phone import Phone, chromium
from tests.web import positions

SIZES = ("390x844", "844x390", "390x664", "820x1180", "1280x720")


def sit(phone: Phone, server: Served, record: Record, *choices: str) -> None:
    rules = record.rules
    code = phone.host(server.url, "Ada", f"game:{rules.game}", f"seats:{rules.players}", *choices)
    phone.start()
    server.play_on(code, record)
    phone.reload()


def panel(phone: Phone, name: str, *keys: str) -> Iterator[str]:
    for key in keys:
        phone.press(key)
    yield name
    phone.press("close")


def menus(phone: Phone, server: Served) -> Iterator[str]:
    phone.page.goto(server.url)
    phone.see(".card")
    yield "home"
    for key in ("by-code", "quick", "leaders", "settings"):
        yield from panel(phone, key, key)
    code = phone.host(server.url, "Ada", "game:101")
    guest = Phone(phone.context.browser)
    guest.join(f"{server.url}/t/{code}", "Gökçe")
    yield "lobby"
    yield from panel(phone, "house-rules", "house")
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


def classic(phone: Phone, server: Served) -> Iterator[str]:
    sit(phone, server, positions.one_round_on(positions.MIDDLING), "chat:true", "clock:true")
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


def ending(phone: Phone, server: Served) -> Iterator[str]:
    sit(phone, server, positions.played(positions.WINNING, rules=Rules(hands=1, teams=True)))
    phone.press("finish")
    yield "ask-finish"
    phone.tap(phone.see("dialog footer .go"))
    phone.headline()
    yield "result"
    yield from panel(phone, "standings", "standings")
    yield from panel(phone, "scores", "scores")


def opening(phone: Phone, server: Served) -> Iterator[str]:
    sit(phone, server, positions.one_round_on(positions.OPENING, Rules(game="101")))
    with phone.moving():
        phone.press("pile:left")
    phone.sort("best")
    yield "101-opening"
    phone.press("teach")
    phone.see(".taught")
    yield "101-teach"


def crowded(phone: Phone, server: Served) -> Iterator[str]:
    sit(phone, server, positions.crowded("0 draw"))
    phone.tap(phone.see(".piece.fits"))
    yield "101-crowded"
    phone.press("pile:mine")
    yield from panel(phone, "101-warning")
    while not phone.hand_over:
        phone.play_turn()
        phone.see('.table:not([data-can=""]), dialog.result')
    phone.headline()
    yield "101-result"


def small_tables(phone: Phone, server: Served) -> Iterator[str]:
    sit(phone, server, positions.one_round_on(positions.MIDDLING, Rules(players=2)))
    yield "two-seats"
    sit(phone, server, positions.one_round_on(positions.OPENING, Rules(game="101", players=3)))
    yield "three-seats"


TOURS = {tour.__name__: tour for tour in (menus, classic, ending, opening, crowded, small_tables)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(TOURS))
    parser.add_argument("--size", action="append", help=f"default: {' '.join(SIZES)}")
    parser.add_argument("--language", default="en")
    parser.add_argument("--scale", type=float, default=2, help="pixels to a CSS pixel")
    parser.add_argument("--out", type=Path, default=Path("shots/phone"))
    args = parser.parse_args()
    if unknown := set(args.tours) - set(TOURS):
        parser.error(f"there is no tour called {min(unknown)}")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        chromium() as browser,
    ):
        for size in args.size or SIZES:
            width, height = map(int, size.split("x"))
            for tour in args.tours or TOURS:
                phone = Phone(browser, (width, height), locale=args.language, scale=args.scale)
                for name in TOURS[tour](phone, server):
                    phone.page.wait_for_timeout(400)
                    phone.page.screenshot(path=args.out / size / f"{name}.png")
                for error in phone.errors:
                    print(f"{size} {tour}: {error}")
                phone.close()
    print(f"The pictures are in {args.out}")


if __name__ == "__main__":
    main()
