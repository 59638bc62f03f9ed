"""The loop: someone does something, things settle, and everything is checked."""

import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

from okey.rooms.limits import Pace
from tools.phone_monkey import arriving, hosting, learning, mishaps, parting, playing  # noqa: F401
from tools.phone_monkey.checks import CHECKS, keys_stored
from tools.phone_monkey.facts import tables_of
from tools.phone_monkey.steps import STEPS
from tools.phone_monkey.visitor import Visitor
from tools.support.serving import serving

# No wait ends by itself, or a clock that ran out could cover up a screen that was stuck.
PACE = Pace(turn=900, grace=600, offer_bots=600, results=600, idle=1e9, deal=0, bot=0, sweep=0.05)
PEOPLE = (
    ("Ada", (390, 664), "en-GB"),
    ("Gökçe", (734, 343), "tr"),
    ("ليلى", (375, 629), "ar"),
    ("Dev", (640, 360), "hi"),
    ("Eli", (802, 293), "en-GB"),
)
_BETWEEN_LOOKS_MS = 50


@dataclass(frozen=True)
class Fault:
    step: int
    check: str
    words: str


@contextmanager
def monkey_in(browser, folder, seed, phones=3, round_trip=0.15):
    with ExitStack() as stack:
        shuffles = Random(seed)
        stack.enter_context(
            patch("okey.rooms.game.SystemRandom", lambda: Random(shuffles.random()))
        )
        server = stack.enter_context(serving(folder, pace=PACE))
        monkey = Monkey(server, seed)
        for name, size, locale in PEOPLE[:phones]:
            visitor = Visitor(name, browser, server, monkey.random, size, locale, 0)
            monkey.visitors.append(stack.enter_context(closing(visitor)))
            visitor.visit()
            visitor.phone.press("me")
            visitor.type("name", name)
            visitor.phone.press("done")
            visitor.line.round_trip = round_trip
            visitor.look()
        yield monkey


class Monkey:
    patience = 30
    """Seconds for which something must stay wrong to be a fault."""

    def __init__(self, server, seed):
        self.server, self.random = server, Random(seed)
        self.visitors, self.tables, self.log = [], {}, []
        self.done, self.tried, self.reached = Counter(), Counter(), Counter()
        self.muted = set()
        """The names of checks that are not to be made."""
        self._expected, self._seen = [], set()

    def step(self, visitor=None, act=None):
        """Take one step, by chance unless it is given. Returns the faults that follow it."""
        if act is None:
            choices = [(who, one) for who in self.visitors for one in STEPS if one.suits(self, who)]
            [(visitor, step)] = self.random.choices(choices, [one.weight for _, one in choices])
            act = step.act
        before, name = set(self.tables), act.__name__.replace("_", " ")
        visitor.touches, self._expected = [], []
        self.log.append((visitor.name, name, visitor.touches))
        self.tried[name] += 1
        self.done[name] += bool(act(self, visitor))

        def doubled(tables):
            if len(new := tables.keys() - before) > 1 and act is not mishaps.come_back:
                yield f"one press opened {len(new)} tables"

        self.expect(doubled)
        faults = self._settle()
        self._take_note()
        return faults

    def expect(self, check):
        """Something that this step alone should bring about. It yields what is amiss."""
        self._expected.append(check)

    def table_of(self, visitor):
        return self.tables.get(visitor.screen.code) if visitor.screen.name != "home" else None

    def turn_at(self, visitor):
        """Changes when the turn passes on, or the hand ends."""
        table = tables_of(self.server).get(visitor.screen.code)
        view = table.views[0] if table and table.views else None
        return view and (table.games, view.hand_number, view.turns_played, bool(view.result))

    def let_time_pass(self):
        """Move the server's clock past every wait that is running."""
        loop, clock = self.server.loop, self.server.loop.time
        self.server.inside(lambda: setattr(loop, "time", lambda: clock() + PACE.turn + 1))
        time.sleep(2 * PACE.sweep)

    def wait_for_answers(self):
        """Until nothing has been on its way for two looks running."""
        give_up, quiet = time.monotonic() + self.patience, 0
        while quiet < 2 and time.monotonic() < give_up:
            time.sleep(_BETWEEN_LOOKS_MS / 1000)
            quiet = 0 if self._in_flight() else quiet + 1

    def _in_flight(self):
        return any(visitor.online and visitor.line.in_flight for visitor in self.visitors)

    def _settle(self):
        give_up, faults = time.monotonic() + self.patience, None
        while True:
            self.wait_for_answers()
            before = tables_of(self.server)
            for visitor in self.visitors:
                visitor.look()
            self.tables = tables_of(self.server)
            busy = any(table.busy for table in self.tables.values())
            if before == self.tables and not busy and not self._in_flight():
                faults = self._faults()
                if not faults or faults[0].check == "page_error":
                    return faults
                time.sleep(0.2)
            if time.monotonic() > give_up:
                return faults or [Fault(len(self.log), "restless", "things never settled")]

    def _faults(self):
        for visitor in self.visitors:
            # They have sat down there again.
            if visitor.screen and visitor.screen.name != "home":
                visitor.left.discard(visitor.screen.code)
        found = [(check, check(self.tables, self.visitors)) for check in CHECKS]
        found += [(check, check(self.tables)) for check in self._expected]
        return [
            Fault(len(self.log), check.__name__, words)
            for check, wrong in found
            if check.__name__ not in self.muted
            for words in wrong
        ]

    def _take_note(self):
        for table in self.tables.values():
            for visitor in self.visitors:
                keys = keys_stored(visitor.screen) if visitor.screen else ()
                visitor.held |= {(table.code, one.key) for one in table.people if one.key in keys}
            for what, which in _milestones(table):
                self.reached[what] += (what, table.code, which) not in self._seen
                self._seen.add((what, table.code, which))


def _milestones(table):
    yield ("private tables" if table.private else "quick tables"), None
    if table.views:
        game, view = table.rules.game, table.views[0]
        yield f"{game} games begun", table.games
        if len(table.people) > 1:
            yield "games with several phones", table.games
        if table.games > 1:
            yield "rematches", table.games
        if view.result:
            yield f"{game} hands ended", (table.games, view.hand_number)
        if view.winners:
            yield f"{game} games ended", table.games
