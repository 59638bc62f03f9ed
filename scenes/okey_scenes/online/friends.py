"""Play with friends: host a table, be its TV, or find someone else's."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from okey.engine import Rules
from okey.errors import BadInput
from okey.i18n import N_, _
from okey.net import Client, read_link
from okey.net.links import may_have_moved
from okey.net.pasted import code_in, names_an_invitation
from okey.play.seating import Player
from okey.storage.kept_seat import KeptSeat
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus.faces import name_field
from okey_scenes.menus.text_entry import TextEntry
from okey_scenes.online.entering import Connect, go_back, host, join
from okey_scenes.online.far_away import FarAway, offer_a_browser
from okey_scenes.online.leaving import send_waiting_farewells
from okey_scenes.panel import Panel
from okey_scenes.saved.seat_rows import sitter
from okey_scenes.saved.unfinished import YourTables
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, field
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Typed

_NOTE = text.Style(21, align="left")
_LABEL = text.Style(22, bold=True, align="left")
_QUICK = Rules(points=10), Rules(game="101", hands=3)
_BETWEEN_LOOKS = 0.5


def _who(app: App, address: str = "") -> str:
    """The tables of this computer count as one server, whatever their ports."""
    return app.store.seats.who(app.store.profiles.me.profile, address and read_link(address)[0])


def _create(app: App, me: Player | None, address: str, here: bool = False) -> Client:
    rules = replace(app.settings.last_rules or Rules(points=10), head_start=())
    who = _who(app, "" if here else address)
    return Client.create(address, rules, me, level=app.store.profiles.me.level, who=who)


def _own_seats(app: App, seats: list[KeptSeat]) -> list[KeptSeat]:
    me = app.store.profiles.me
    return [seat for seat in seats if seat.is_tv or sitter(app.store, seat).profile == me.profile]


class Friends(Panel):
    title = N_("Play with friends")
    box = FRect(140, 50, 1000, 610)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seats, self._looked_at = app.store.seats.all(), 0.0
        send_waiting_farewells(app)

    def update(self, seconds: float) -> None:
        if self.age > self._looked_at + _BETWEEN_LOOKS:
            self._seats, self._looked_at = self.app.store.seats.all(), self.age

    def buttons(self) -> list[Button]:
        app = self.app
        ways = [
            Button(
                name,
                FRect(row.topleft, (330, row.height)),
                label,
                action,
                size=28,
                spoken=joined(label, note),
            )
            for (name, label, note, action), row in self._ways()
        ]
        # Each keeps its place, so that none comes under a finger when a seat goes.
        tables, back, rejoin = self.foot(3, 296)
        buttons = [
            *ways,
            name_field(app, FRect(self.box.x + 116, self.box.y + 92, 250, 54)),
            self.back_button(back),
        ]
        if self._seats:
            label = f"{_(YourTables.title)} ({len(self._seats)})"
            buttons.append(Button("tables", tables, label, self._list))
        if own := [seat for seat in _own_seats(app, self._seats) if not seat.leaving]:
            go = partial(go_back, app, own[0])
            buttons.append(Button("rejoin", rejoin, _("Back to your table"), go, Look.GO))
        return buttons

    def draw_contents(self, canvas: Canvas) -> None:
        box = self.box
        canvas.draw(
            people.face_of(canvas, self.app.store.profiles.me, 72), (box.x + 72, box.y + 118)
        )
        room = FRect(box.x + 390, box.y + 88, box.width - 426, 60)
        text.write(canvas, _("The others will know you by this name."), room, _NOTE)
        for (_name, _label, note, _action), row in self._ways():
            text.write(canvas, note, FRect(room.x, row.y, room.width, row.height), _NOTE)

    def _ways(self) -> list[tuple[tuple[str, str, str, Callable[[], None]], FRect]]:
        app = self.app
        ways: list[tuple[str, str, str, Callable[[], None]]] = [
            (
                "host",
                _("Host a table"),
                _("You play here. Friends scan a QR code and play in a browser, or in this game."),
                lambda: host(app, partial(_create, app, app.store.profiles.me, here=True)),
            ),
            (
                "tv",
                _("Be the TV"),
                _("The pond fills this screen, and everyone holds their rack on a phone."),
                lambda: host(app, partial(_create, app, None, here=True)),
            ),
            (
                "join",
                _("Join a table"),
                _("By a friend's link or code, or a quick match on a server."),
                app.opener(Join),
            ),
            (
                "far",
                _(FarAway.title),
                _("How to play with someone who is not on your Wi-Fi."),
                app.opener(FarAway),
            ),
        ]
        rows = shapes.column(FRect(self.box.x + 36, self.box.y + 170, 0, 336), len(ways), 12)
        return list(zip(ways, rows, strict=True))

    def _list(self) -> None:
        self.app.push(YourTables(self.app, self.app.store.seats.paths()))


class _TableEntry(TextEntry):
    """A website's invitation is no address and no code, and may be longer than either."""

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed) and len(event.text) > 1 and names_an_invitation(event.text):
            self.app.pop()
            offer_a_browser(self.app, event.text)
        else:
            super().handle(event)


class AddressPanel(_TableEntry):
    title = N_("Link or address")
    most_letters = 200
    keys = ("1234567890.:/-", "abcdefghijklm", "nopqrstuvwxyz")


class CodePanel(_TableEntry):
    title = N_("Table code")
    most_letters = 7
    keys = ("12345", "67890")


class Join(Panel):
    title = N_("Join a table")
    box = FRect(140, 50, 1000, 610)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.address, self.code = app.settings.last_address, ""

    def first_focus(self) -> str:
        return "code" if self.address else "address"

    def buttons(self) -> list[Button]:
        app, me = self.app, self.app.store.profiles.me
        left, width = self.box.x + 300, self.box.width - 336
        seat, watch = shapes.row(FRect(left, self.box.y + 236, width, 62), 2, 16)
        classic, okey101, private = shapes.row(self.inside(404, 72, margin=36), 3, 16)

        def quick(rules: Rules, at: str) -> Client:
            return Client.quick(at, rules, me, _who(app, at))

        ways: list[tuple[str, FRect, str, Connect]] = [
            ("watch", watch, _("Be the TV"), lambda at: Client.watch(at, self.code, _who(app, at))),
            ("quick classic", classic, _("Quick match: classic"), partial(quick, _QUICK[0])),
            ("quick 101", okey101, _("Quick match: 101"), partial(quick, _QUICK[1])),
            ("private", private, _("Host a table"), partial(_create, app, me)),
        ]
        return [
            self._field("address", 92, _("Type or paste it here"), AddressPanel),
            self._field("code", 162, _("Six digits. A whole link needs none."), CodePanel),
            Button("join", seat, _("Join"), self._sit, Look.GO),
            *(Button(name, box, label, partial(self._join, to)) for name, box, label, to in ways),
            self.back_button(),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        for y, label in ((92, _("Link or address")), (162, _("Table code"))):
            text.write(canvas, label, FRect(self.box.x + 36, self.box.y + y, 250, 58), _LABEL)
        rule = self.inside(326, 4, margin=36)
        shapes.plate(canvas, rule, shapes.Plate(theme.SAND, edge=None))
        line = _("No code? On the server at that address, you can also:")
        text.write(canvas, line, FRect(rule.x, rule.y + 18, rule.width, 48), text.Style(22))

    def _field(self, name: str, y: int, hint: str, entry: type[TextEntry]) -> Button:
        box = FRect(self.box.x + 300, self.box.y + y, self.box.width - 336, 58)
        edit = self.app.opener(entry, getattr(self, name), partial(self._fill, name))
        button = field(name, box, getattr(self, name), hint, edit)
        return replace(button, spoken=f"{_(entry.title)}: {button.spoken}")

    def _fill(self, name: str, typed: str) -> None:
        if names_an_invitation(typed):
            offer_a_browser(self.app, typed)
        else:
            setattr(self, name, typed)

    def _sit(self) -> None:
        """At a table where this player has a seat already, that is the one."""
        app = self.app
        with suppress(BadInput):
            site, code = read_link(self.address)
            for seat in _own_seats(app, app.store.seats.all()):
                same = seat.code == (code or code_in(self.code)) and may_have_moved(seat.site, site)
                if same and not seat.is_tv:
                    app.change_settings(last_address=site)
                    go_back(app, seat, site)
                    return
        self._join(lambda at: Client.join(at, app.store.profiles.me, self.code, _who(app, at)))

    def _join(self, connect: Connect) -> None:
        def client() -> Client:
            if not self.address:
                raise BadInput(_("First type the link or the address that the host gave you."))
            connected = connect(self.address)
            self.app.change_settings(last_address=connected.site)
            return connected

        join(self.app, client)
