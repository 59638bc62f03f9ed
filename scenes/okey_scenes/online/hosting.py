"""A table on this computer: its folder, and the server that runs while it is open."""

import time
from contextlib import suppress
from urllib.parse import urlsplit

from okey.errors import BadInput
from okey.net import EVERYWHERE, Client, Embedded, Why
from okey.rooms.limits import PORT
from okey.storage.hosted_folder import HostedFolder
from okey.storage.kept_seat import KeptSeat
from okey_scenes.app import App

_CLOSING_SECONDS = 2


class Hosting:
    def __init__(self, app: App, folder: HostedFolder, seat: KeptSeat | None = None) -> None:
        """The `folder` has been taken. Raises BadInput if nothing can listen."""
        self.folder = folder
        others = (each for each in app.store.seats.all() if each.folder not in (0, folder.number))
        try:
            self.server = Embedded(
                app.listens_on or EVERYWHERE,
                folder.path,
                seat.port if seat and 0 < seat.port < 65536 else PORT,
                leaders=folder.shared,
                elsewhere=frozenset(each.code for each in others),
            )
        except BadInput:
            folder.release()
            raise
        if seat:
            with suppress(ValueError):
                self.server.preferred = urlsplit(seat.link).hostname or ""

    def runs(self, code: str, why: Why | None) -> bool:
        """Whether the table goes on, now that the host's own connection has ended."""
        if not self.server.running or why in (Why.CLOSED, Why.STOPPING):
            return False
        return bool(self.server.unsaved or self.folder.files_of(code))

    def close_table(self, client: Client, code: str) -> None:
        """Its guests are told if that can be done. Either way nothing of it is left."""
        if client.status == "ended" and client.ticket and self.server.running:
            client = Client.resume(client.ticket, address=self.server.address)
        client.say_goodbye("close")
        deadline = time.monotonic() + _CLOSING_SECONDS
        while client.status != "ended" and self.server.running and time.monotonic() < deadline:
            time.sleep(0.005)
            client.poll()
        client.disconnect()
        self.stop(delete=code)

    def stop(self, delete: str = "") -> None:
        self.server.stop()
        if delete:
            self.folder.delete(delete)
        self.folder.release()
