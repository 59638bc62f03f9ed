"""A row of a form: a label, and a button for each choice."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from pygame import FRect

from okey.i18n import _
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, icon, option
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate

T = TypeVar("T")
_LABEL = text.Style(22, bold=True, align="left")
_IDLE = text.Style(22, theme.SOFT_INK, align="left")
_NOTE = text.Style(18, theme.SOFT_INK, align="left")
_CHOICE = text.Style(20, bold=True)
_LINE = 26
_GAP = 8
_LEVELS = 10
_SMALLEST_CELL = 56


def on_off() -> dict[bool, str]:
    return {False: _("Off"), True: _("On")}


def _spoken(row: str, choice: str, note: str) -> str:
    name = f"{row}: {choice}" if row else choice
    return f"{name}. {note}" if note else name


@dataclass(frozen=True)
class Choice(Generic[T]):
    name: str
    label: str
    choices: Mapping[T, str]
    value: T
    choose: Callable[[T], object]
    note: str = ""
    """One line that explains the choice."""
    meanings: Mapping[T, str] = field(default_factory=dict)
    """What is said aloud of each choice, in place of the note."""

    def buttons(self, box: FRect) -> list[Button]:
        return [
            option(
                f"{self.name} {value}",
                cell,
                label,
                partial(self.choose, value),
                value == self.value,
                _CHOICE.size,
                _spoken(self.label, label, self.meanings.get(value, self.note)),
            )
            for (value, label), cell in zip(self.choices.items(), self._cells(box), strict=True)
        ]

    def _cells(self, box: FRect) -> list[FRect]:
        """Equal, unless one label needs more than its share."""
        cells = shapes.row(box, len(self.choices), _GAP)
        needs = [text.width_of(label, _CHOICE) + 16 for label in self.choices.values()]
        if max(needs) > cells[0].width:
            needs = [max(_SMALLEST_CELL, need) for need in needs]
            share, x = cells[0].width * len(cells) / sum(needs), box.x
            for cell, need in zip(cells, needs, strict=True):
                cell.x, cell.width = x, need * share
                x = cell.right + _GAP
        return cells

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """Whatever is not a button."""


def switch(
    name: str, label: str, on: bool, choose: Callable[[bool], object], note: str = ""
) -> Choice[bool]:
    return Choice(name, label, on_off(), on, choose, note)


@dataclass(frozen=True)
class Level:
    name: str
    label: str
    value: int
    choose: Callable[[int], object]
    note: str = ""

    def buttons(self, box: FRect) -> list[Button]:
        return [
            Button(
                f"{self.name} {name}",
                FRect(x, box.y, 56, box.height),
                "",
                partial(self.choose, max(0, min(_LEVELS, self.value + step))),
                picture=icon(name),
                spoken=_spoken(self.label, way.format(level=self.value, top=_LEVELS), self.note),
            )
            for name, x, step, way in (
                ("minus", box.x, -1, _("{level} of {top}, quieter")),
                ("plus", box.right - 56, 1, _("{level} of {top}, louder")),
            )
        ]

    def draw(self, canvas: Canvas, box: FRect) -> None:
        for at, bar in enumerate(shapes.row(box.inflate(-136, -18), _LEVELS, 5)):
            fill = theme.LEAF if at < self.value else theme.IVORY
            shapes.plate(canvas, bar, Plate(fill, radius=5, weight=2))


@dataclass(frozen=True)
class Idle:
    """It keeps the place of a row that has nothing to choose just now. The note says why."""

    name: str
    label: str
    note: str
    words: str

    def buttons(self, box: FRect) -> list[Button]:
        return []

    def draw(self, canvas: Canvas, box: FRect) -> None:
        text.write(canvas, self.words, box, text.Style(20, theme.SOFT_INK))


Row = Choice[Any] | Level | Idle


@dataclass(frozen=True)
class Form:
    rows: Sequence[Row]
    box: FRect
    choices_width: float = 360
    pitch: float = 56
    note_height: float = _LINE

    def buttons(self) -> list[Button]:
        return [button for row, _label, box in self._placed() for button in row.buttons(box)]

    def draw(self, canvas: Canvas) -> None:
        for row, label, box in self._placed():
            row.draw(canvas, box)
            if row.note:
                # The label and the note stay together, however many lines the note takes.
                line = min(_LINE * canvas.text_zoom, self.note_height)
                room = label.width, max(_LINE, self.note_height + _LINE - line)
                height = min(room[1], text.fit(row.note, _NOTE, *room, canvas.text_zoom).height + 4)
                label = FRect(label.x, label.centery - (line + height) / 2, label.width, line)
                text.write(canvas, row.note, FRect(label.bottomleft, (room[0], height)), _NOTE)
            text.write(canvas, row.label, label, _IDLE if isinstance(row, Idle) else _LABEL)

    def margin(self) -> list[tuple[float, float]]:
        """Where a picture goes before each row."""
        return [(label.x - 34, label.centery) for _row, label, _box in self._placed()]

    def _placed(self) -> Iterator[tuple[Row, FRect, FRect]]:
        for at, row in enumerate(self.rows):
            y = self.box.y + at * self.pitch
            label = FRect(self.box.x, y, self.box.width - self.choices_width - 12, 48)
            yield row, label, FRect(label.right + 12, y, self.choices_width, 48)
