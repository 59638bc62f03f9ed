"""The career map: ten lily pads across the pond, and the match that waits on each."""

import math
from functools import partial

from pygame import FRect, Vector2

from okey.engine import Rules
from okey.engine.variants import Game
from okey.i18n import _
from okey.mascots import MASCOTS
from okey.play.names import LEVELS, game_names
from okey.play.record import Record
from okey.play.seating import Seating
from okey.progress.career import match_rules, match_seating, pads_won
from okey.progress.stakes import PADS, Stakes
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus.rules_form import summary
from okey_scenes.menus.welcome import welcome_to_match
from okey_scenes.pond_scene import PondScene
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice
from okey_scenes.ui.tween import between

_TOP = FRect(120, 14, 1040, 140)
_CARD = FRect(30, 584, 1220, 124)
_STEPS = 4


class Career(PondScene):
    def __init__(
        self, app: App, game: Game | None = None, partner: str | None = None, advance: bool = False
    ) -> None:
        """With no game, the career that was played last. `advance` shows the move to a new pad."""
        super().__init__(app)
        if game is None:
            last = next((r for r in app.store.profiles.current.results[::-1] if r.pad), None)
            game, partner = (last.game, "hops" if last.teams else None) if last else ("classic", "")
        self._choose(game, partner or "")
        self._advancing = advance and self._won < PADS and not app.calm

    def spoken(self) -> str:
        locked = _("Win the pad before it first.") if self._pad > self._won + 1 else ""
        return joined(self._heading(), _pad_name(self._pad), summary(self._match()[0]), locked)

    def buttons(self) -> list[Button]:
        partners = {"": _("Alone")} | {
            key: _("With {name}").format(name=_(mascot.name)) for key, mascot in MASCOTS.items()
        }
        game = Choice("game", "", game_names(), self._game, lambda to: self._choose(to, self._with))
        partner = Choice("with", "", partners, self._with, lambda to: self._choose(self._game, to))
        pads = [
            Button(
                f"pad {pad}",
                shapes.box_at(_pad(pad) + Vector2(0, 44), 56, 48),
                str(pad),
                partial(self._choose_pad, pad),
                self._face(pad),
                spoken=_pad_name(pad),
            )
            for pad in range(1, PADS + 1)
        ]
        buttons = [
            *game.buttons(FRect(_TOP.x + 24, _TOP.y + 72, 360, 48)),
            *partner.buttons(FRect(_TOP.x + 416, _TOP.y + 72, 600, 48)),
            *pads,
            Button("back", FRect(_CARD.x + 20, _CARD.y + 30, 130, 60), _("Back"), self.back),
        ]
        if self._pad <= self._won + 1:
            box = FRect(_CARD.right - 200, _CARD.y + 24, 180, 72)
            label = _("Continue") if self._under_way else _("Play")
            play = partial(welcome_to_match, self.app, self._play)
            buttons.append(Button("play", box, label, play, Look.GO, 32))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        self.pond.draw(canvas)
        with canvas.mirrored(self.mirrored):
            self._draw_pads(canvas)
            shapes.plate(canvas, _TOP, shapes.PANEL)
            top = FRect(_TOP.x, _TOP.y + 10, _TOP.width, 54)
            text.write(canvas, self._heading(), top, text.HEADING)
            self._draw_match(canvas)
        self.draw_buttons(canvas)
        with canvas.mirrored(self.mirrored):
            face = people.face_of(canvas, self.app.store.profiles.me, 104)
            canvas.draw(face, self._standing() - Vector2(0, 44))

    def _choose(self, game: Game, partner: str) -> None:
        self._game, self._with, self._advancing = game, partner, False
        self._won: int = pads_won(self.app.store.profiles.current, game, bool(partner))
        self._choose_pad(min(PADS, self._won + 1))

    def _choose_pad(self, pad: int) -> None:
        self._pad = pad
        self._under_way = bool(self.app.store.under_way(*self._match(), Stakes(pad=pad)))

    def _heading(self) -> str:
        return _("You have crossed the whole pond!") if self._won == PADS else _("Career")

    def _face(self, pad: int) -> Look:
        if pad == self._pad:
            return Look.CHOSEN
        return Look.PLAIN if pad <= self._won + 1 else Look.RESTING

    def _match(self) -> tuple[Rules, Seating]:
        rules = match_rules(self._game, bool(self._with), self._pad)
        return rules, match_seating(self.app.store.profiles.me, self._with or None, self._pad)

    def _play(self) -> None:
        rules, seating = self._match()
        self.app.routes.offer(lambda: (Record(rules), seating, Stakes(pad=self._pad)))

    def _standing(self) -> Vector2:
        here = _pad(min(PADS, self._won + 1))
        if not self._advancing:
            return here
        share = between(self.age, 0.7, 1.3)
        return _pad(self._won).lerp(here, share) - Vector2(0, 110 * math.sin(math.pi * share))

    def _draw_pads(self, canvas: Canvas) -> None:
        for pad in range(1, PADS):
            for step in range(1, _STEPS):
                dot = shapes.box_at(_pad(pad).lerp(_pad(pad + 1), 0.3 + step / 10), 10, 8)
                colour = theme.GOLD if pad <= self._won else theme.WHITE
                shapes.plate(canvas, dot, shapes.Plate(colour, edge=None))
        for pad in range(1, PADS + 1):
            canvas.draw(canvas.svg("pond/seat-pad.svg", 0.66), _pad(pad))
            if pad <= self._won:
                canvas.draw(canvas.svg("progress/star.svg", 1.3), _pad(pad) - Vector2(0, 18))
            elif pad == PADS:
                canvas.draw(canvas.svg("progress/cup.svg", 0.9), _pad(pad) - Vector2(0, 32))

    def _draw_match(self, canvas: Canvas) -> None:
        rules, seating = self._match()
        shapes.plate(canvas, _CARD, shapes.PANEL)
        title, about = shapes.column(FRect(_CARD.x + 172, _CARD.y + 12, 370, 94), 2, 0)
        text.write(canvas, _pad_name(self._pad), title, text.Style(30, bold=True, align="left"))
        text.write(canvas, summary(rules), about, text.Style(21, align="left"))
        cells = shapes.row(FRect(title.right + 10, _CARD.y + 6, 440, 108), 3)
        for player, cell in zip(seating.players[1:], cells, strict=True):
            canvas.draw(people.face_of(canvas, player, 64), (cell.centerx, cell.y + 40))
            role = _("Partner") if player.mascot == self._with else _(LEVELS[player.level])
            line = FRect(cell.x, cell.bottom - 32, cell.width, 30)
            text.write(canvas, role, line, text.Style(20, bold=True))
        if self._pad > self._won + 1:
            room = FRect(_CARD.right - 216, _CARD.y + 10, 200, 100)
            text.write(canvas, _("Win the pad before it first."), room, text.Style(20))


def _pad_name(number: int) -> str:
    return _("Lily pad {number}").format(number=number)


def _pad(number: int) -> Vector2:
    return Vector2(150 + 109 * (number - 1), 496 if number % 2 else 386)
