"""Help for a host whose link will not open, with this computer's addresses to choose from."""

from functools import partial

from pygame import FRect

from okey.i18n import N_, _
from okey.net import Embedded, Network
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, option
from okey_scenes.ui.canvas import Canvas

_ACROSS, _MOST_ROWS, _PITCH = 3, 3, 92
_ADVICE = N_(
    "Put the phone on the same Wi-Fi as this computer, not on a guest network or a VPN. "
    "If this computer asks, let Pond Okey use the network."
)


class AddressHelp(Panel):
    title = N_("If the link will not open")

    def __init__(self, app: App, server: Embedded) -> None:
        super().__init__(app)
        self._server = server
        # As they are now, so that no button moves under a finger.
        self._networks = server.networks[: _ACROSS * _MOST_ROWS] if server.networks[1:] else []
        self._rows = -(-len(self._networks) // _ACROSS)
        choices = 70 + _PITCH * self._rows if self._rows else 0
        self.box = shapes.box_at((640, 350), 900, 300 + choices)

    def spoken(self) -> str:
        return joined(self.heading(), _(_ADVICE))

    def buttons(self) -> list[Button]:
        shown, prefer = self._server.network, partial(setattr, self._server, "preferred")
        choices = [
            option(
                net.address,
                cell,
                "",
                partial(prefer, net.address),
                net == shown,
                spoken=f"{net.address} {net.adapter}",
            )
            for net, cell in self._cells()
        ]
        return [*choices, self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        room = self.inside(76, 116, margin=40)
        text.write(canvas, _(_ADVICE), room, text.Style(24))
        if self._networks:
            line = _("This computer has more than one address. Try another in the QR code:")
            room = FRect(room.x, room.bottom, room.width, 64)
            text.write(canvas, line, room, text.Style(24, bold=True))

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for network, cell in self._cells():
            address, adapter = shapes.column(cell.inflate(-20, -16).move(0, -3), 2, 0)
            text.write(canvas, network.address, address, text.Style(24, bold=True))
            text.write(canvas, network.adapter, adapter, text.Style(19, theme.INK, clips=True))

    def _cells(self) -> list[tuple[Network, FRect]]:
        if not self._networks:
            return []
        across = min(_ACROSS, len(self._networks))
        room = FRect(0, self.box.y + 264, 280 * across - 12, _PITCH * self._rows - 12)
        room.centerx = self.box.centerx
        return list(zip(self._networks, shapes.grid(room, across, self._rows, 12), strict=False))
