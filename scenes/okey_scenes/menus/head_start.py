"""Choosing one seat's head start."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from okey.engine import Rules
from okey.i18n import _
from okey.play import head_starts
from okey.play.names import own_name
from okey.play.seating import Player
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus.rules_form import length_name
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas


def amount_name(points: int) -> str:
    return length_name(points, None) if points else _("No head start")


class HeadStartPanel(Panel):
    box = FRect(170, 110, 940, 480)

    def __init__(
        self, app: App, player: Player, rules: Rules, seat: int, chosen: Callable[[int], None]
    ) -> None:
        """`chosen` gets a rank among the amounts on offer."""
        super().__init__(app)
        self._player, self._rules, self._seat, self._chosen = player, rules, seat, chosen

    def heading(self) -> str:
        return _("A head start for {name}").format(name=own_name(self._player))

    def spoken(self) -> str:
        return joined(self.heading(), *self._notes())

    def buttons(self) -> list[Button]:
        now = self._rules.head_start_of(self._seat)
        amounts = [
            Button(
                f"ahead {rank}",
                card,
                "",
                partial(self._choose, rank),
                Look.CHOSEN if points == now else Look.PLAIN,
                spoken=amount_name(points),
            )
            for rank, (points, card) in enumerate(self._cards())
        ]
        return [*amounts, self.back_button(name="done")]

    def draw_contents(self, canvas: Canvas) -> None:
        how, boards = self._notes()
        text.write(canvas, how, self.inside(72, 40), text.Style(24))
        text.write(canvas, boards, self.inside(326, 56), text.Style(22, theme.SOFT_INK))

    def draw_buttons(self, canvas: Canvas) -> None:
        """Each amount is the animal a lily pad further on."""
        super().draw_buttons(canvas)
        cards = self._cards()
        for rank, (points, card) in enumerate(cards):
            pads = shapes.row(card.inflate(-28, 0), len(cards), 0)
            for pad in pads:
                canvas.draw(canvas.svg("pond/pad.svg", 0.46), (pad.centerx, card.y + 100))
            face = people.face_of(canvas, self._player, 64)
            canvas.draw(face, (pads[rank].centerx, card.y + 66))
            name = FRect(card.x + 8, card.bottom - 66, card.width - 16, 56)
            text.write(canvas, amount_name(points), name, text.Style(26, bold=True))

    def _cards(self) -> list[tuple[int, FRect]]:
        amounts = head_starts.offered(self._rules)
        cards = shapes.centred_row(self.inside(126, 188).center, len(amounts), (210, 188))
        return list(zip(amounts, cards, strict=True))

    def _notes(self) -> tuple[str, str]:
        if self._rules.variant.counts_down:
            how = _("They start with this many more points.")
        else:
            how = _("This many points come off their score, as the lowest wins.")
        return how, _("A game with a head start earns pearls, but stays off the leaderboards.")

    def _choose(self, rank: int) -> None:
        self.app.pop()
        self._chosen(rank)
