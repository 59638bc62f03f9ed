"""Small pictures that lie on top of a frame, and are lifted off it again.

A party has over a hundred petals. Putting back the pixels that each covered is much cheaper than
repainting all that lies under it.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from pygame import Surface


class Specks:
    def __init__(self) -> None:
        self._covered = Surface((0, 0))
        """What lay under each speck, one below another."""
        self._lifting: list[Any] = []

    def lay(self, surface: Surface, strokes: Sequence[Any]) -> None:
        if not strokes:
            self._lifting = []
            return
        boxes = [stroke[1] for stroke in strokes]
        *tops, height = accumulate((box[3] for box in boxes), initial=0)
        width = max(box[2] for box in boxes)
        if width > self._covered.width or height > self._covered.height:
            self._covered = Surface((width * 5 // 4, height * 3 // 2), 0, surface)
        covered, places = self._covered, list(zip(boxes, tops, strict=True))
        covered.blits([(surface, (0, top), box) for box, top in places], False)
        self._lifting = [(covered, box, (0, top, box[2], box[3])) for box, top in places]
        surface.blits(strokes, False)

    def lift(self, surface: Surface) -> None:
        surface.blits(self._lifting, False)
