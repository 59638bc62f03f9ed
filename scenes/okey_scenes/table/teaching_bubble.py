"""The teacher's bubble: his words, the tiles under them, and a place for the speaker."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from okey.engine import Tile
from okey.play.teaching import Teaching
from okey_scenes.ui import shapes, text, tile_pictures
from okey_scenes.ui.bubble import PADDING, STYLE, draw_outline
from okey_scenes.ui.canvas import Canvas

_SPEAKER = 46
_BETWEEN = 6
_OFFER = Vector2(164, 46)
_LARGEST_TILES, _SMALLEST_TILES = 0.8, 0.56


@dataclass(frozen=True, slots=True)
class TeachingBubble:
    teaching: Teaching
    room: FRect
    mouth: Vector2
    box: FRect
    words: FRect
    picture: FRect
    speaker: FRect | None

    @staticmethod
    def of(
        teaching: Teaching, room: FRect, mouth: Vector2, text_zoom: float, speaks: bool
    ) -> "TeachingBubble":
        """Just big enough, in the part of the room that is nearest to the mouth."""
        inside, picture = room.inflate(-2 * PADDING), teaching.picture
        beside = _SPEAKER * speaks
        least = tile_pictures.size_of(picture, _SMALLEST_TILES)[1] + _BETWEEN if picture else 0
        most = inside.width - beside, inside.height - least
        fitted = text.fit(teaching.words, STYLE, *most, text_zoom)
        lines = max(fitted.height, beside - PADDING.y)
        across = down = 0.0
        if picture:
            left = max(least, inside.height - lines) - _BETWEEN
            zoom = tile_pictures.zoom_to_fit(picture, inside.width, left, _LARGEST_TILES)
            across, down = tile_pictures.size_of(picture, zoom)
        width = max(40, fitted.width + beside, across) + 2 * PADDING.x
        width = room.width if teaching.line_up or teaching.plays else width
        height = lines + (down + _BETWEEN) * bool(picture) + 2 * PADDING.y
        box = shapes.box_at(mouth, width, height).clamp(room)
        middle = Vector2(box.centerx - beside / 2, box.y + PADDING.y + lines / 2)
        speaker = shapes.box_at((box.right - 8 - _SPEAKER / 2, middle.y), _SPEAKER, _SPEAKER)
        return TeachingBubble(
            teaching,
            room,
            mouth,
            box,
            words=shapes.box_at(middle, *most),
            picture=shapes.box_at((box.centerx, box.bottom - PADDING.y - down / 2), across, down),
            speaker=speaker if speaks else None,
        )

    @property
    def offer(self) -> FRect | None:
        """The place of the button that lines his sets up, under any other."""
        return self._hanging(bool(self.teaching.plays)) if self.teaching.line_up else None

    @property
    def follow(self) -> FRect | None:
        """The place of the button that makes his move. It hangs from the far corner."""
        return self._hanging(0) if self.teaching.plays else None

    def _hanging(self, row: int) -> FRect:
        return FRect((self.box.right - _OFFER.x, self.box.bottom - 2 + row * _OFFER.y), _OFFER)

    def draw(self, canvas: Canvas, okey: Tile) -> None:
        draw_outline(canvas, self.box, self.room, self.mouth)
        text.write(canvas, self.teaching.words.strip(), self.words, STYLE)
        if self.teaching.picture:
            tile_pictures.draw_picture(canvas, self.teaching.picture, okey, self.picture)
