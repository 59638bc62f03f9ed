"""The tour of the seats that are kept at online tables, and of the ways back and away."""

import os
import time
from collections.abc import Iterator
from dataclasses import replace
from types import SimpleNamespace

from okey.engine import Rules
from okey.net import Why
from okey.play.seating import Player, against_mascots
from okey.storage import Store
from okey.storage.kept_seat import KeptSeat
from okey_scenes.online.holding import Holding
from okey_scenes.online.leaving import ask_to_forget
from okey_scenes.online.reopened import Reopened
from tools.support.desks import cut_off, join_through, until_dealt
from tools.support.driver import dealt
from tools.support.guests import company_for
from tools.support.relay import Relay
from tools.support.serving import serving
from tools.support.tours.common import Opener

_COMPANY = (
    Player(name="İpek", avatar="heron"),
    Player(name="Büyükanne", avatar="snail"),
    Player(mascot="hops"),
    Player(name="ليلى", avatar="fish"),
)


def _keep(store, site, days_ago, **fields):
    ticket = f"{site}/t/48291{days_ago % 10}#token{days_ago}"
    seat = KeptSeat(path=store.seats.path_for(ticket), ticket=ticket, **fields)
    store.seats.keep(seat, first=True)
    store.seats.release(seat.path)
    os.utime(seat.path, (time.time() - 86_400 * days_ago,) * 2)
    return seat


def kept_seats(open_game: Opener) -> Iterator[str]:
    game = open_game()
    app, store = game.app, game.app.store
    store.profiles.rename(store.profiles.me.profile, "İpek")
    store.start(dealt(), against_mascots(4, store.profiles.me)).close()
    mine = {"profile": store.profiles.me.profile, "own": 0}
    cafe = Rules(game="101", teams=True, hands=11, rising_opening=True)
    here, there = "http://127.0.0.1:8101", "https://okey.example.org"
    _keep(store, "http://192.168.100.120:8101", 40)
    _keep(store, here, 23, folder=2, rules=Rules(), players=_COMPANY, scores=(20, 18, 14, 20))
    far = _keep(store, there, 2, rules=Rules(), phase="lobby", players=_COMPANY[:2], **mine)
    scores = (1212, -101, 404, 96)
    near = _keep(store, here, 1, folder=1, rules=cafe, players=_COMPANY, scores=scores, **mine)
    other_copy = Store(store.folder).seats
    other_copy.hold(far.path)
    app.go_home()
    game.click("continue")
    yield "continue-hosted"
    game.click("give up 1")
    yield "close-hosted"
    app.go_home()
    game.click("friends")
    yield "friends-with-seats"
    game.click("tables")
    yield "your-tables"
    other_copy.release(far.path)
    app.go_home()
    ask_to_forget(app, far, None)
    game.wait(0.5)
    yield "table-not-found"
    app.go(Holding(app, Why.REPLACED.words, app.go_home, app.go_home, lambda: None))
    game.wait(1)
    yield "holding"
    app.go_home()
    with (
        serving(store.folder / "server") as served,
        Relay(served.url) as line,
        company_for(game) as company,
    ):
        friend = join_through(company, line, served)
        friend.start()
        until_dealt(company)
        friend.disconnect()
        company.until(lambda: company.visit.lobby.host_away)
        link = "http://192.168.100.120:8102/t/482911"
        moved = SimpleNamespace(port=8102, networks=[link], link=lambda _code: link)
        app.push(Reopened(app, company.visit.client, moved, replace(near, link=link)))
        game.wait(0.5)
        yield "new-link"
        game.click("done")
        cut_off(company, line)
        game.click("menu")
        game.click("leave")
        yield "leave-or-later"
        game.click("answer 2")
        yield "left-untold"
        app.errands.close()
