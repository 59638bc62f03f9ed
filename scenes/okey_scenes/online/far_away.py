"""The ways to reach a friend who is not on this network, and a website's invitation."""

import threading
import webbrowser
from contextlib import suppress
from urllib.parse import urlsplit

import pygame
from pygame import FRect

from okey.i18n import N_, _
from okey.net.pasted import invitation_in
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas

_WAYS = (
    (
        "globe",
        N_("From the website"),
        N_(
            "Open a Pond Okey website in your browser, choose Play with friends, "
            "and send the link. You can talk there too."
        ),
    ),
    (
        "share",
        N_("On a server"),
        N_(
            "One of you runs okey serve behind HTTPS. Type its address under Join a table, "
            "host there, and send the link."
        ),
    ),
    (
        "home",
        N_("Not from this computer"),
        N_("A table on this computer is only for friends on the same Wi-Fi."),
    ),
)
_NONE_NAMED = N_(
    "This game names no website or server. Ask whoever gave it to you, "
    "or set one up as its manual says."
)
_WAY = text.Style(25, bold=True, align="left")
_HOW = text.Style(21, align="left")
_SMALL_PRINT = text.Style(19, theme.SOFT_INK)


class FarAway(Panel):
    title = N_("Friends far away")
    box = FRect(170, 40, 940, 630)

    def spoken(self) -> str:
        ways = (_(words) for _picture, *both in _WAYS for words in both)
        return joined(self.heading(), *ways, _(_NONE_NAMED))

    def draw_contents(self, canvas: Canvas) -> None:
        cards = shapes.column(self.inside(82, 384, margin=36), len(_WAYS), 12)
        for (picture, way, how), card in zip(_WAYS, cards, strict=True):
            shapes.plate(canvas, card, shapes.CARD)
            canvas.draw(icon(picture, 1.9)(canvas), (card.x + 56, card.centery))
            line = FRect(card.x + 112, card.y + 8, card.width - 128, 38)
            text.write(canvas, _(way), line, _WAY)
            text.write(canvas, _(how), FRect(line.bottomleft, (line.width, 66)), _HOW)
        text.write(canvas, _(_NONE_NAMED), self.inside(474, 62, margin=36), _SMALL_PRINT)


class SiteInvitation(Panel):
    """A browser's table speaks only WebRTC, so this game cannot sit at it."""

    title = N_("This link opens in a browser")
    box = FRect(240, 170, 800, 340)

    def __init__(self, app: App, link: str) -> None:
        super().__init__(app)
        self._link, self._opened = link, False
        self._opening: threading.Thread | None = None
        self._words = _("Your friend's table is on this website:")

    def spoken(self) -> str:
        return joined(self.heading(), self._words, urlsplit(self._link).netloc)

    def buttons(self) -> list[Button]:
        browse, copy, back = self.foot(3, 236)
        return [
            Button("open", browse, _("Open it"), self._open, Look.GO),
            Button("copy", copy, _("Copy link"), self._copy),
            self.back_button(back),
        ]

    def update(self, seconds: float) -> None:
        if self._opening and not self._opening.is_alive():
            self._opening = None
            if not self._opened:
                self._words = _("No browser would open. Copy the link, and paste it into one.")

    def draw_contents(self, canvas: Canvas) -> None:
        text.write(canvas, self._words, self.inside(78, 80, margin=40), text.Style(24))
        site = urlsplit(self._link).netloc
        text.write(canvas, site, self.inside(160, 76, margin=40), text.Style(28, bold=True))

    def _open(self) -> None:
        """On a thread, since some browsers do not answer until they are closed."""
        if self._opening is None and not self._opened:
            self._opening = threading.Thread(target=self._browse, daemon=True)
            self._opening.start()
        self._words = _("Look for it in your browser. If it is not there, copy the link.")

    def _browse(self) -> None:
        with suppress(webbrowser.Error, OSError):
            self._opened = webbrowser.open(self._link)

    def _copy(self) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(self._link)
            self._words = _("The link is copied.")


def offer_a_browser(app: App, pasted: str) -> None:
    """For a text that `names_an_invitation`."""
    if link := invitation_in(pasted):
        app.push(SiteInvitation(app, link))
    else:
        broken = _("Part of that link is missing. Copy all of it, or ask for it again.")
        app.routes.inform(_(SiteInvitation.title), broken)
