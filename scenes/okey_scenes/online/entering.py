"""The ways to a table: a new one here or elsewhere, or back to one at which a seat is kept."""

from collections.abc import Callable

from okey.errors import BadInput
from okey.i18n import _
from okey.net import Client
from okey.storage.kept_seat import KeptSeat
from okey_scenes.app import App
from okey_scenes.online.hosting import Hosting
from okey_scenes.online.leaving import Leaving, say_farewell
from okey_scenes.online.lobby import LobbyScene
from okey_scenes.online.table import OnlineTable
from okey_scenes.online.visit import Visit
from okey_scenes.saved.seat_rows import sitter

Connect = Callable[[str], Client]
_LAST_SERVER_SECONDS = 1.5
"""How long the server of a game that has just been killed may take to end."""


def join(app: App, connect: Callable[[], Client]) -> None:
    """Go to a table on another computer."""
    try:
        app.push(LobbyScene(Visit(app, connect(), None, _stage)))
    except BadInput as error:
        app.routes.inform(_("That did not work"), str(error))


def host(app: App, connect: Connect) -> None:
    """Open a table on this computer, which starts to listen only now."""
    try:
        hosting = Hosting(app, app.store.seats.free_folder())
    except BadInput as error:
        app.routes.inform(_("That did not work"), str(error))
        return
    app.push(LobbyScene(Visit(app, connect(hosting.server.address), hosting, _stage)))


def go_back(app: App, listed: KeptSeat, address: str = "") -> None:
    """With an `address`, its server has moved there."""
    if (seat := _claimed(app, listed, bool(address))) is None:
        return
    hosting = None
    try:
        if seat.folder:
            if not (folder := app.store.seats.folder(seat.folder)).take(_LAST_SERVER_SECONDS):
                raise BadInput(_in_another_window())
            hosting = Hosting(app, folder, seat)
            address = hosting.server.address
        client = Client.resume(seat.ticket, sitter(app.store, seat), address, seat.server)
    except BadInput as error:
        app.store.seats.release(seat.path)
        app.routes.inform(_("That did not work"), str(error))
        return
    app.push(LobbyScene(Visit(app, client, hosting, _stage, seat)))


def give_up(app: App, listed: KeptSeat) -> None:
    """A seat that was already being left is forgotten, with its table none the wiser."""
    seats = app.store.seats
    if (seat := _claimed(app, listed)) is None:
        return
    if seat.folder:
        if (folder := seats.folder(seat.folder)).take(_LAST_SERVER_SECONDS):
            folder.delete(seat.code)
            folder.release()
            seats.drop(seat)
        else:
            seats.release(seat.path)
            app.routes.inform(_("That did not work"), _in_another_window())
    elif listed.leaving:
        seats.drop(seat)
    else:
        app.push(Leaving(app, say_farewell(app, seat)))


def _claimed(app: App, listed: KeptSeat, by_link: bool = False) -> KeptSeat | None:
    """The seat as it is now, held by this copy of the game. If not, the player is told why."""
    seats = app.store.seats
    app.errands.stop(listed.path)
    if seats.read(listed.path) is None:
        app.routes.inform(_("That did not work"), _("That seat has just been given up."))
    elif not seats.hold(listed.path):
        second = _("To join it as a second player, first choose another player on the title.")
        detail = f"{_in_another_window()} {second}" if by_link else _in_another_window()
        app.routes.inform(_("Open in another window"), detail)
    else:
        return seats.read(listed.path)
    return None


def _in_another_window() -> str:
    return _("Another Pond Okey window has this table open. Play there, or close that window.")


def _stage(visit: Visit) -> LobbyScene | OnlineTable:
    return OnlineTable(visit) if visit.client.session else LobbyScene(visit)
