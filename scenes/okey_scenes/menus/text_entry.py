"""Typing a short text, with letters on the screen for those who have no keyboard."""

import unicodedata
from collections.abc import Callable
from functools import partial

from pygame import FRect

from okey import i18n
from okey.i18n import N_, _
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import lettering, shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Composing, Input, Key, Typed

MOST_LETTERS = 12
_ENGLISH = ("abcdefghi", "jklmnopqr", "stuvwxyz-")
_TURKISH = ("abcçdefgğhı", "ijklmnoöpqr", "sştuüvwxyz-")
# Written out, since no rule turns i into both I and İ.
_CAPITALS: dict[tuple[str, ...], tuple[str, ...]] = {
    _ENGLISH: ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ-"),
    _TURKISH: ("ABCÇDEFGĞHI", "İJKLMNOÖPQR", "SŞTUÜVWXYZ-"),
}
_ARABIC = ("اأإآبتثجحخدذ", "رزسشصضطظعغفق", "كلمنهةويىءؤئ")
_DEVANAGARI = ("अआइईउऊऋएऐऑओऔकखगघ", "ङचछजझञटठडढणतथदधन", "पफबभमयरलवशषसहँः", "ािीुूृेैोौं़्ॉॅ")
_ALPHABETS = {"abc": _ENGLISH, "çğı": _TURKISH, "أبج": _ARABIC, "कखग": _DEVANAGARI}
_FIRST_ALPHABET = {"tr": 1, "ar": 2, "hi": 3}
_MARKS = {"-": N_("dash"), ".": N_("dot"), ":": N_("colon"), "/": N_("slash")}
_WARNING = text.Style(20, theme.RED, bold=True)


class TextEntry(Panel):
    title = N_("What is your name?")
    box = FRect(200, 76, 880, 548)
    public = True
    most_letters = MOST_LETTERS
    keys: tuple[str, ...] = ()
    """The rows of keys to offer in place of the alphabets."""

    def __init__(self, app: App, name: str, chosen: Callable[[str], None]) -> None:
        super().__init__(app)
        self.text = name
        self._chosen = chosen
        self._alphabet = _FIRST_ALPHABET.get(i18n.language(), 0)
        self._composing = ""
        self._unknown = False

    @property
    def mirrored(self) -> bool:
        return self.letters() is _ARABIC

    @property
    def typing(self) -> FRect:
        return self.inside(84, 70, margin=30)

    def spoken(self) -> str:
        """The text is said whole after each change, as a screen reader echoes typing."""
        return joined(self.heading(), self.text, self.warning())

    def warning(self) -> str:
        if self._unknown or not lettering.can_draw(self.text):
            return _("This computer has no font for some of these letters, so it cannot show them.")
        return ""

    def done_label(self) -> str:
        return _("Done")

    def letters(self) -> tuple[str, ...]:
        rows = self.keys or list(_ALPHABETS.values())[self._alphabet]
        return rows if self.text[-1:].strip() else _CAPITALS.get(rows, rows)

    def buttons(self) -> list[Button]:
        keys = self.inside(204, 236, margin=30)
        rows = self.letters()
        buttons = [
            Button(
                f"key {down} {across}",
                cell,
                letter,
                partial(self._type, letter),
                size=28,
                spoken=_(_MARKS[letter]) if letter in _MARKS else "",
            )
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
            buttons.append(
                Button(
                    "alphabet",
                    others[0],
                    list(_ALPHABETS)[following],
                    switch,
                    spoken=_("Other letters"),
                )
            )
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
        elif isinstance(event, Composing):
            self._composing = event.text
        elif event is Key.ERASE:
            self._erase()
        else:
            super().handle(event)

    def draw_contents(self, canvas: Canvas) -> None:
        field, shown = self.typing, self.text + self._composing
        shapes.plate(canvas, field, shapes.BUBBLE)
        style, inside = text.Style(38, bold=True), field.inflate(-40, 0)
        text.write(canvas, shown, inside, style)
        text.write(canvas, self.warning(), FRect(field.bottomleft, (field.width, 50)), _WARNING)
        width = text.fit(shown, style, inside.width, inside.height, canvas.text_zoom).width
        side = -1 if lettering.has_right_to_left(shown[-1:]) != self.mirrored and shown else 1
        caret = shapes.box_at((field.centerx + side * (width / 2 + 5), field.centery), 4, 42)
        shapes.plate(canvas, caret, shapes.Plate(theme.BLUE, edge=None), self.beat)

    def _type(self, letters: str) -> None:
        self._composing, self._unknown = "", not lettering.can_draw(letters[: self.most_letters])
        printable = "".join(
            letter for letter in letters if letter.isprintable() or letter in lettering.JOINERS
        )
        self.text = unicodedata.normalize("NFC", self.text + printable).lstrip()[
            : self.most_letters
        ]

    def _erase(self) -> None:
        # What has no shape of its own goes with its neighbour, so that each press is seen.
        self.text = self.text.rstrip(lettering.AS_EMOJI)[:-1].rstrip(lettering.JOINERS)
        self._unknown = False
