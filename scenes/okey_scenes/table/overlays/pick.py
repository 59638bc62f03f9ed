"""A choice between pictured sets, for when an okey could go more than one way."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from okey.engine import Placed, Tile
from okey.i18n import _
from okey_scenes.app import App
from okey_scenes.ask import Answer
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.ui import shapes, tile_art
from okey_scenes.ui.button import Button

_ACROSS, _DOWN = 2, 4
_ROW = 86
_MOST_PICTURED = 5


class Pick(Panel):
    def __init__(self, app: App, question: str, options: Sequence[Answer], okey: Tile) -> None:
        super().__init__(app)
        self._question, self._options, self._okey = question, options, okey
        self._first = 0
        rows = min(_DOWN, -(-len(options) // _ACROSS))
        self.box = shapes.box_at((640, 300), 980, 184 + rows * _ROW)

    def heading(self) -> str:
        return self._question

    def spoken(self) -> str:
        labels = listed(*dict.fromkeys(option.label for option in self._options))
        return joined(self._question, _("Choices: {answers}").format(answers=labels))

    def buttons(self) -> list[Button]:
        page = self._options[self._first : self._first + _ACROSS * _DOWN]
        buttons = []
        for at, option in enumerate(page):
            line = FRect(self.box.x + 30, self.box.y + 80 + at // _ACROSS * _ROW, 920, _ROW - 10)
            picture = partial(
                tile_art.strip, tiles=self._around_okey(option), okey=self._okey, zoom=0.75
            )
            box = shapes.row(line, _ACROSS)[at % _ACROSS]
            choose = partial(option.give, self.app)
            buttons.append(
                Button(
                    f"option {at}",
                    box,
                    option.label,
                    choose,
                    size=22,
                    picture=picture,
                    spoken=option.spoken(self._okey),
                )
            )
        feet = self.foot(1 + (len(page) < len(self._options)))
        buttons.append(Button("cancel", feet[0], _("Cancel"), self.back))
        return buttons + [Button("more", box, _("More"), self._turn_page) for box in feet[1:]]

    def _around_okey(self, option: Answer) -> tuple[Tile | Placed, ...]:
        tiles = [each.tile if isinstance(each, Placed) else each for each in option.tiles]
        middle = tiles.index(self._okey) if self._okey in tiles else 0
        start = max(0, min(len(option.tiles) - _MOST_PICTURED, middle - _MOST_PICTURED // 2))
        return option.tiles[start : start + _MOST_PICTURED]

    def _turn_page(self) -> None:
        self._first += _ACROSS * _DOWN
        if self._first >= len(self._options):
            self._first = 0
