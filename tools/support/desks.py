"""The desktop game at an online table, behind a line that can be slowed and cut."""

from okey.engine import Rules
from okey.net import Client
from okey.play.seating import Player
from okey_scenes.online.friends import join
from okey_scenes.online.table import OnlineTable


def host_through(company, line, rules=None, **wishes):
    """The game hosts by way of a relay. Returns the table's code."""
    app = company.game.app
    join(app, lambda: Client.create(line.url, rules or Rules(), app.store.profiles.me, **wishes))
    company.until_seated()
    return company.visit.lobby.code


def join_through(company, line, served, rules=None, **wishes):
    """A friend hosts, and the game joins by way of a relay. Returns the friend."""
    rules = rules or Rules(players=2, hands=1)
    host = company.add(Client.create(served.url, rules, Player(name="Ayşe"), **wishes))
    company.go_to_join(line.link(host.lobby.code))
    company.game.click("join")
    company.until_seated()
    return host


def guest_at(company, served, code, name):
    guest = company.join(f"{served.url}/t/{code}", name)
    company.until(lambda: any(place.id == guest.you for place in company.visit.lobby.seats))
    return guest


def until_dealt(company):
    company.until(lambda: isinstance(company.game.scene, OnlineTable))
    company.until(lambda: not company.game.scene.busy)


def cut_off(company, line):
    line.go_offline()
    company.until(company.visit.trouble)


def reconnect(company, line):
    line.mend()
    company.until(lambda: not company.visit.trouble())
    settle(company)


def settle(company):
    """Until the server has answered all that the game has asked."""
    client = company.visit.client
    client.ask_for_leaders("classic")
    company.until(lambda: client.leaders is not None)


def run_out_of_time(served, code):
    scheduler = served.rooms[code].scheduler

    def time_up():
        scheduler.out_of_time = True
        scheduler.reschedule()

    served.inside(time_up)
