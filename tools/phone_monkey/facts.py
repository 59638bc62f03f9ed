"""What the server knows, copied out on its own thread."""

from dataclasses import dataclass, field

from okey.engine import Rules, View
from okey.rooms.ports import now


@dataclass(frozen=True)
class Place:
    name: str
    key: str | None = None
    """That of the person who holds it. None for a mascot, and for someone who has gone."""
    person: bool = False
    here: bool = False
    hosts: bool = False
    may_start: bool = False


@dataclass(frozen=True)
class TableFacts:
    code: str
    phase: str
    rules: Rules
    places: tuple[Place, ...]
    private: bool = True
    clock: bool = False
    chat: bool = False
    games: int = 0
    step: int | None = None
    views: tuple[View, ...] = ()
    clock_on: int | None = None
    seconds: float = field(default=0, compare=False)
    """Left on the clock."""
    overdue: bool = False
    """The wait for everyone who is away, or for a quick match to fill, should be over."""
    busy: bool = False
    """A bot is about to move, or a hand to be dealt."""
    coming: tuple[Place, ...] = ()
    """People who wait for the next game at a table that has finished one."""

    @property
    def people(self):
        return [place for place in (*self.places, *self.coming) if place.key]

    def has(self, name):
        return any(place.name == name for place in self.people)

    def seat_of(self, name):
        held = [at for at, place in enumerate(self.places) if place.key and place.name == name]
        return max(held, key=lambda at: self.places[at].here, default=None)


def tables_of(server):
    return server.inside(lambda: {code: _facts(room) for code, room in server.rooms.items()})


def _facts(room):
    table, game, pace = room.table, room.table.game, room.services.pace

    def place(name, person):
        peers = [peer for peer, who in table.peers.items() if person and who is person]
        key = person.key if person and not person.gone else None
        rights = (any(map(right, peers)) for right in (table.is_host, table.may_start))
        return Place(name, key, bool(person), bool(peers), *rights)

    seated = [seat.person for seat in table.seats]
    # The monkey can be run against an earlier server, to see that it finds that one's faults.
    coming = getattr(table.seats, "coming", [])
    seat, ends = table.deadline or (None, 0)
    away = [one for one in (*table.seats.people, *coming) if not table.is_here(one)]
    overdue = all(now() - person.away_since > pace.grace for person in away)
    overdue &= table.private or now() - table.opened_at > pace.offer_bots
    return TableFacts(
        code=table.code,
        phase=table.phase,
        rules=table.rules,
        places=tuple(place(seat.name, seat.person) for seat in table.seats),
        private=table.private,
        clock=table.clock,
        chat=table.chat,
        games=table.games,
        step=game and game.step,
        views=tuple(map(game.view, range(len(seated)))) if game else (),
        clock_on=seat,
        seconds=ends - now(),
        overdue=overdue,
        busy=_is_busy(room),
        coming=tuple(place(person.name, person) for person in coming),
    )


def _is_busy(room):
    table = room.table
    if table.phase != "playing" or not table.present:
        return False
    view = table.game.view(None)
    if view.result:
        return all(person.ready for person in table.present)
    person = table.seats[view.turn].person
    return person is None or person.gone or person.stand_in or room.scheduler.out_of_time
