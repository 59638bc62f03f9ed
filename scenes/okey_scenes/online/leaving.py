"""Getting up from an online table: what each way costs, and whether the table has been told."""

from pathlib import Path

from msgspec import UNSET
from pygame import FRect

from okey.i18n import _, ngettext
from okey.net import Client, Lobby
from okey.net.client.farewell import Farewell
from okey.storage.kept_seat import KeptSeat
from okey_scenes.app import App
from okey_scenes.ask import Answer, PublicAsk
from okey_scenes.panel import Panel
from okey_scenes.saved.give_up import cost_of_leaving
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import text
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input

_UNSEEN_SECONDS = 0.3
_PATIENCE = 3
_HOUR, _DAY = 3600, 86_400
_KEPT_BY_1_0_0 = _HOUR


def stay_or_go(lobby: Lobby) -> str:
    """What coming back later, and leaving, mean in a game on another computer."""
    company = bool(lobby.others)
    lines = [_("If you come back later, your seat waits under “With friends”."), _how_long(lobby)]
    if lobby.seat is not None and company:
        lines.append(_("If the others play on, a mascot plays for you until you are back."))
        lines.append(_("If you leave, a mascot plays your tiles to the end."))
    elif lobby.seat is not None:
        lines.append(cost_of_leaving(company))
    return "\n".join(lines)


def ask_to_forget(app: App, seat: KeptSeat, folder: Path | None) -> None:
    """For a seat that was refused, but not for sure. `folder` is that of a table kept here."""
    if folder:
        detail = _("Its files in {folder} are missing, damaged or from a newer Pond Okey.")
    else:
        detail = _(
            "What answers at that address does not know your seat. The table may have closed, or "
            "another computer may have the address now."
        )

    def forget() -> None:
        if app.store.seats.hold(seat.path):
            app.store.seats.drop(seat)

    answers = [Answer(_("Keep my seat")), Answer(_("Forget it"), forget)]
    heading = _("That table was not found")
    app.push(PublicAsk(app, heading, detail.format(folder=folder), answers))


def _how_long(lobby: Lobby) -> str:
    seconds = _KEPT_BY_1_0_0 if lobby.kept_for is UNSET else lobby.kept_for
    if seconds is None:
        return _("The table is kept on the host's computer until they close it.")
    return _("With nobody at it, the table is kept for {time}.").format(time=_at_least(seconds))


def _at_least(seconds: float) -> str:
    if (count := int(min(seconds / _DAY, 9999))) > 0:
        return ngettext("{count} day", "{count} days", count).format(count=count)
    if (count := int(max(seconds, 0) / _HOUR)) > 0:
        return ngettext("{count} hour", "{count} hours", count).format(count=count)
    count = int(max(seconds, 0) / 60)
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)


def say_farewell(app: App, seat: KeptSeat | None, client: Client | None = None) -> Farewell:
    """This copy must hold the seat."""
    farewell = Farewell(app.store.seats, seat, client)
    app.errands.start(seat.path if seat else client and client.bound_for, farewell)
    return farewell


def send_waiting_farewells(app: App) -> None:
    """Only when the player turns to online play. Starting the game calls nobody."""
    seats = app.store.seats
    for seat in seats.all():
        if seat.leaving and seat.path not in app.errands and seats.hold(seat.path, 0):
            say_farewell(app, seat)


class Leaving(Panel):
    """Stays until the table has heard. A quick answer takes it away before it is seen."""

    box = FRect(280, 180, 720, 320)

    def __init__(self, app: App, farewell: Farewell, line_is_down: bool = False) -> None:
        super().__init__(app)
        self._farewell, self._untold = farewell, line_is_down

    def heading(self) -> str:
        if self._farewell.heard:
            return _("You have left the table.")
        return _("The table has not been told yet") if self._untold else _("Leaving the table…")

    def spoken(self) -> str:
        return joined(self.heading(), self._detail()) if self._seen else ""

    def keep_up(self) -> None:
        if self._farewell.heard and not self._untold and self.app.scene is self:
            self.app.pop()
        self._untold |= self.age > _PATIENCE

    def back(self) -> None:
        if self._untold:
            super().back()
        self._untold = True

    def handle(self, event: Input) -> None:
        if self._seen:
            super().handle(event)

    def buttons(self) -> list[Button]:
        label, look = (_("OK"), Look.GO) if self._untold else (_("Don't wait"), Look.PLAIN)
        return [Button("done", self.foot()[0], label, self.back, look, once=True)]

    def draw(self, canvas: Canvas) -> None:
        if self._seen:
            super().draw(canvas)

    def draw_focus(self, canvas: Canvas) -> None:
        if self._seen:
            super().draw_focus(canvas)

    def draw_contents(self, canvas: Canvas) -> None:
        text.write(canvas, self._detail(), self.inside(72, 150, margin=40))

    @property
    def _seen(self) -> bool:
        return self._untold or self.age > _UNSEEN_SECONDS

    def _detail(self) -> str:
        if self._farewell.heard:
            return _("The connection is back, and the table has been told.")
        if not self._untold:
            return _("Calling the host…")
        return _(
            "There is no answer, so your seat is still there. The game will keep trying for ten "
            "minutes, and again whenever you open “With friends”."
        )
