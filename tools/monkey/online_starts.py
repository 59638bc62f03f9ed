"""Online tables for the monkey. Chance never gets to one, as its clock outruns any server."""

import time
from dataclasses import replace
from random import Random

from okey.net import Client
from okey.play.seating import Player
from okey_scenes.online.entering import go_back, join
from okey_scenes.table.scene import TableScene
from tools.support.guests import Company
from tools.support.in_memory import ROOMY
from tools.support.serving import Served
from tools.support.starts import NAMES, any_rules

LIMITS = replace(ROOMY, tables=10_000, tables_per_address=10_000)
_TALK = (("phrase", "hello"), ("emote", "wow"), ("gift", "tea"), ("chat", "{0} %s çay\u202e?"))


def sit_down(company: Company, served: Served, random: Random) -> None:
    """As the host, the TV or a friend's guest, in the lobby or with the game begun."""
    game, app, rules = company.game, company.game.app, any_rules(random)
    rules = replace(rules, head_start=())
    way = random.choices(("host", "tv", "guest"), (3, 1, 5))[0]
    if way == "guest":
        host = company.add(Client.create(served.url, rules, Player(name="Ayşe"), chat=True))
        assert host.lobby, host.why
        join(app, lambda: Client.join(served.url, app.store.profiles.me, host.lobby.code))
    else:
        app.change_settings(last_rules=rules)
        game.click("friends")
        game.click(way)
    _until_answered(company)
    company.until_seated()
    host = host if way == "guest" else company.visit.client
    host.set_up(chat=True, clock=random.random() < 0.3)
    for _ in range(random.randint(way == "tv", rules.players - 1 - (way == "guest"))):
        name = f"{len(company.guests)} {random.choice(NAMES)}"
        company.add(Client.join(host.site, Player(name=name), host.lobby.code))
    if random.random() < 0.65:
        host.start()
        company.until(lambda: isinstance(game.scene, TableScene))
    company.plays = True
    if random.random() < 0.2:
        _go_away_and_come_back(company)
    elif random.random() < 0.1 and (ticket := company.visit.client.ticket):
        # The same seat is opened on another screen.
        company.add(Client.resume(ticket))


def stir(company: Company, random: Random) -> None:
    """One of the others does something besides their moves."""
    guests = [guest for guest in company.guests if guest.lobby and guest.status != "ended"]
    if not guests:
        return
    guest, seat = random.choice(guests), random.randrange(4)
    deeds = {
        lambda: guest.say(*random.choice(_TALK), seat): 10,
        lambda: _go_on(guest): 10,
        guest.start: 3,
        guest.rematch: 3,
        lambda: guest.swap_seats(seat, 0): 1,
        lambda: guest.change_profile(Player(name=random.choice(NAMES))): 1,
        lambda: guest.remove(seat): 0.1,
        guest.disconnect: 0.2,
        guest.leave: 0.2,
    }
    random.choices(list(deeds), list(deeds.values()))[0]()


def _until_answered(company: Company) -> None:
    """On a busy machine a server is slow to start, and slower if frames are run meanwhile."""
    client = company.visit.client
    company.until(lambda: client.lobby or time.sleep(0.05), seconds=120)


def _go_on(guest: Client) -> None:
    if (session := guest.session) and session.view.result and not session.view.winners:
        session.next_hand()


def _go_away_and_come_back(company: Company) -> None:
    app, code = company.game.app, company.visit.code
    for guest in company.guests[-1:]:
        guest.disconnect()
    app.go_home()
    for seat in app.store.seats.all():
        if seat.code == code:
            go_back(app, seat)
            _until_answered(company)
