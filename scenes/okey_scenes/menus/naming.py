"""Typing a short text, with letters on the screen for those who have no keyboard."""

import unicodedata
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from okey import i18n
from okey.i18n import _
from okey_scenes.app import App
from okey_scenes.ui import lettering, shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Key, Typed
from okey_scenes.ui.panel import Panel

MOST_LETTERS = 12
# Both cases are written out, since no rule turns i into both I and İ.
_SMALL = ("abcçdefgğhı", "ijklmnoöpqr", "sştuüvwxyz-")
_CAPITAL = ("ABCÇDEFGĞHI", "İJKLMNOÖPQR", "SŞTUÜVWXYZ-")
_ARABIC = ("اأإآبتثجحخدذ", "رزسشصضطظعغفق", "كلمنهةويىءؤئ")
_DEVANAGARI = ("अआइईउऊऋएऐऑओऔकखगघ", "ङचछजझञटठडढणतथदधन", "पफबभमयरलवशषसहँः", "ािीुूृेैोौं़्ॉॅ")
_ALPHABETS = {"abc": _SMALL, "أبج": _ARABIC, "कखग": _DEVANAGARI}
_FIRST_ALPHABET = {"ar": 1, "hi": 2}


class NamePanel(Panel):
    box = FRect(200, 90, 880, 520)
    typing = True
    most_letters = MOST_LETTERS
    keys: tuple[str, ...] = ()
    """The rows of keys to offer in place of the alphabets."""

    def __init__(self, app: App, name: str, chosen: Callable[[str], None]) -> None:
        super().__init__(app)
        self.text = name
        self._chosen = chosen
        self._alphabet = _FIRST_ALPHABET.get(i18n.language(), 0)
        pygame.key.start_text_input()

    @property
    def mirrored(self) -> bool:
        return self.letters() is _ARABIC

    def heading(self) -> str:
        return _("What is your name?")

    def done_label(self) -> str:
        return _("Done")

    def letters(self) -> tuple[str, ...]:
        rows = self.keys or list(_ALPHABETS.values())[self._alphabet]
        return _CAPITAL if rows is _SMALL and not self.text[-1:].strip() else rows

    def buttons(self) -> list[Button]:
        keys = FRect(self.box.x + 30, self.box.y + 176, self.box.width - 60, 236)
        rows = self.letters()
        buttons = [
            Button(f"key {down} {across}", cell, letter, partial(self._type, letter), size=28)
            for down, (letters, line) in enumerate(
                zip(rows, shapes.column(keys, len(rows), 8), strict=True)
            )
            for across, (letter, cell) in enumerate(
                zip(letters, shapes.row(line, len(letters), 6), strict=True)
            )
        ]
        *others, erase, done = self.foot(2 if self.keys else 4)
        following = (self._alphabet + 1) % len(_ALPHABETS)
        switch = partial(setattr, self, "_alphabet", following)
        if others:
            buttons.append(Button("alphabet", others[0], list(_ALPHABETS)[following], switch))
            buttons.append(Button("space", others[1], _("Space"), partial(self._type, " ")))
        return [
            *buttons,
            Button("erase", erase, _("Erase"), self._erase, picture=icon("left")),
            Button("done", done, self.done_label(), self._done, Look.GO),
        ]

    def back(self) -> None:
        self._done()

    def _done(self) -> None:
        self.app.pop()
        self._chosen(" ".join(self.text.split()))

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self._type(event.text)
        elif event is Key.ERASE:
            self._erase()
        else:
            super().handle(event)

    def draw_contents(self, canvas: Canvas) -> None:
        field = FRect(self.box.x + 30, self.box.y + 84, self.box.width - 60, 70)
        shapes.plate(canvas, field, shapes.BUBBLE)
        style, inside = text.Style(38, bold=True), field.inflate(-40, 0)
        text.write(canvas, self.text, inside, style)
        width = text.fit(self.text, style, inside.width, inside.height, canvas.text_zoom).width
        side = -1 if lettering.has_arabic(self.text[-1:]) != self.mirrored and self.text else 1
        caret = shapes.box_at((field.centerx + side * (width / 2 + 5), field.centery), 4, 42)
        shapes.plate(canvas, caret, shapes.Plate(theme.BLUE, edge=None), self.beat)

    def _type(self, letters: str) -> None:
        printable = "".join(
            letter for letter in letters if letter.isprintable() or letter in lettering.JOINERS
        )
        self.text = unicodedata.normalize("NFC", self.text + printable).lstrip()[
            : self.most_letters
        ]

    def _erase(self) -> None:
        self.text = self.text[:-1]
