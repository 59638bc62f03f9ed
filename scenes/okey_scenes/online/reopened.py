"""The way back for the guests of a table that this computer has opened again."""

from dataclasses import replace

from pygame import FRect

from okey.i18n import _
from okey.net import Client, Embedded, Lobby
from okey.play.names import own_name
from okey.storage.kept_seat import KeptSeat
from okey_scenes.app import App
from okey_scenes.online.addresses import AddressHelp
from okey_scenes.online.qr import draw_qr
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas

_WORDS = text.Style(23, align="left")


class Reopened(Panel):
    box = FRect(170, 90, 940, 540)
    public = True

    def __init__(self, app: App, client: Client, server: Embedded, before: KeptSeat) -> None:
        super().__init__(app)
        self._client, self._server, self._before = client, server, before
        self._dismissed = False

    @property
    def wanted(self) -> bool:
        """Until everyone is back. A lobby shows its own link, so there only a change is news."""
        lobby = self._client.lobby
        if self._dismissed or lobby is None:
            return False
        if self._absent(lobby):
            return lobby.started or bool(self._change())
        return self._server.port != self._before.port and not lobby.others

    def heading(self) -> str:
        return _("The table has a new link") if self._change() else _("The table is open again")

    def spoken(self) -> str:
        return joined(self.heading(), self._advice(), self._link(), self._waiting())

    def keep_up(self) -> None:
        if not self.wanted and self.app.scene is self:
            self.back()

    def back(self) -> None:
        self._dismissed = True
        super().back()

    def buttons(self) -> list[Button]:
        explain, done = self.foot(2, 280)
        help_ = self.app.opener(AddressHelp, self._server)
        return [
            Button("addresses", explain, _("Not opening?"), help_),
            replace(self.done_button(), box=done),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        code = FRect(self.box.x + 36, self.box.y + 84, 290, 290)
        draw_qr(canvas, self._link(), code)
        address = FRect(code.x - 14, code.bottom + 2, code.width + 28, 60)
        text.write(canvas, self._link().removeprefix("http://"), address, text.Style(22, bold=True))
        words = FRect(code.right + 32, code.y, self.box.right - code.right - 68, 262)
        text.write(canvas, self._advice(), words, _WORDS)
        if waiting := self._waiting():
            banner = FRect(words.x, words.bottom + 14, words.width, 66)
            shapes.plate(canvas, banner, shapes.DARK)
            style = text.Style(22, theme.IVORY, bold=True)
            text.write(canvas, waiting, banner.inflate(-24, 0), style)

    def _link(self) -> str:
        return self._server.link(self._before.code)

    def _change(self) -> str:
        before = self._before
        if self._server.port != before.port:
            line = _("Something else is using port {port}, so the old link does not work.")
            return line.format(port=before.port)
        if before.link and before.link != self._link():
            return _("This computer's address has changed, so the old link does not work.")
        return ""

    def _advice(self) -> str:
        if not self._server.networks:
            how = _("This computer is on no network, so no other device can join yet.")
        else:
            how = _("To get their seat back, a friend scans this and joins with the same name.")
        news = self._change() or _("A page that is still open comes back by itself.")
        return f"{news}\n{how}"

    def _waiting(self) -> str:
        names = self._absent(self._client.lobby) if self._client.lobby else []
        return _("Waiting for {names}…").format(names=listed(*names)) if names else ""

    def _absent(self, lobby: Lobby) -> list[str]:
        return [own_name(place.player) for place in lobby.others if place.away]
