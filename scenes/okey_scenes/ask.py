"""A question or a message, with a button for each answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from okey.engine import Placed, Tile, Tiles
from okey.i18n import _
from okey.play.seating import Player
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.speech.names import tile_names
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.ui import shapes, text, tile_art
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite

_TILES_HEIGHT = 88


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    action: Callable[[], object] | None = None
    tiles: tuple[Tile | Placed, ...] = ()
    """Pictured on the button, as is the next."""
    face: Player | None = None

    def picture(self, okey: Tile | None) -> Callable[[Canvas], Sprite] | None:
        if self.face:
            return partial(people.face_of, player=self.face, size=48)
        return (
            partial(tile_art.strip, tiles=self.tiles, okey=okey, zoom=0.58) if self.tiles else None
        )

    def spoken(self, okey: Tile | None) -> str:
        return listed(self.label, tile_names(self.tiles, okey))

    def give(self, app: App) -> None:
        """Close the question, and act on it."""
        app.pop()
        if self.action:
            self.action()


class Ask(Panel):
    """The first answer is the suggested one. Going back chooses none of them."""

    def __init__(
        self,
        app: App,
        question: str,
        detail: str,
        answers: Sequence[Answer],
        blocks: Sequence[Tiles] = (),
        okey: Tile | None = None,
        back: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._question, self._detail, self._answers = question, detail, answers
        self._blocks, self._okey, self._back = blocks, okey, back
        width = 900 if len(blocks) > 1 or len(answers) > 2 else 680
        self._lines = text.fit(detail, text.BODY, width - 80, 330, 1.2).height
        height = 180 + self._lines + _TILES_HEIGHT * bool(blocks)
        self.box = shapes.box_at((640, 330), width, height)

    def heading(self) -> str:
        return self._question

    def spoken(self) -> str:
        labels = [answer.label for answer in self._answers]
        if self.app.devices.keyed:
            choices = [_("Choices: {answers}").format(answers=listed(*labels))]
            pictured = [tile_names(block, self._okey) for block in self._blocks]
            return joined(self._question, self._detail, *choices[: len(labels) - 1], *pictured)
        # A child who cannot read the buttons goes by their colour and their order.
        places = [_("Gold button: {answer}"), *[_("Next button: {answer}")] * len(labels)]
        choices = [place.format(answer=label) for place, label in zip(places, labels, strict=False)]
        return joined(self._question, self._detail, *choices)

    def back(self) -> None:
        Answer("", self._back).give(self.app)

    def buttons(self) -> list[Button]:
        boxes = self.foot(len(self._answers), 280)
        return [
            Button(
                f"answer {at}",
                box,
                answer.label,
                partial(answer.give, self.app),
                Look.PLAIN if at else Look.GO,
                picture=answer.picture(self._okey),
                spoken=answer.spoken(self._okey),
            )
            for at, (answer, box) in enumerate(zip(self._answers, boxes, strict=True))
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        top = self.box.y + 74
        if self._blocks:
            room = FRect(self.box.x + 30, top, self.box.width - 60, _TILES_HEIGHT - 8)
            tile_art.draw_blocks(canvas, self._blocks, self._okey, room)
            top += _TILES_HEIGHT
        lines = FRect(self.box.x + 40, top, self.box.width - 80, self._lines)
        text.write(canvas, self._detail, lines)


class PublicAsk(Ask):
    """One that tells nothing of a rack, and so is read aloud even where racks are hidden."""

    public = True
