"""Paints only those parts of the window that differ from the frame before."""

from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter, itemgetter
from typing import Any

import pygame
from pygame import Rect, Surface

from okey_scenes.ui.specks import Specks
from okey_scenes.ui.theme import Rgb

Box = tuple[int, int, int, int]
Stroke = tuple[Surface | Rgb, Box, Box | None, int]
"""A picture or a colour, the pixels that it covers, the part of it if not all, and its blend.

With no blend it is opaque. A picture must never change once it has been in a stroke.
"""

_MOST_OF_THE_WINDOW = 0.7
_PIXELS_A_PATCH = 10_000
"""Painting so many takes about as long as beginning another patch."""
_WORTH_A_SPLIT = 6 * _PIXELS_A_PATCH
_ALIGNED_PIXELS = 4
_STRIP_ROWS = 32


class Repainter:
    def __init__(self) -> None:
        self._surface: Surface | None = None
        self._strokes: list[Stroke] = []
        self._known: set[Stroke] = set()
        self._specks = Specks()

    def forget(self) -> None:
        """Something else has painted on the window."""
        self._surface = None

    def show(
        self,
        surface: Surface,
        strokes: list[Stroke],
        only: Rect | None = None,
        scattered: slice = slice(0),
    ) -> list[Rect]:
        """Returns what was repainted. After `only` a part, the rest of the window is unknown.

        The `scattered` strokes are many small moving pictures, whose own order does not matter.
        """
        if only is not None:
            return self._repaint(surface, strokes, only)
        strokes, specks = _uppermost(strokes, scattered)
        if surface is self._surface:
            self._specks.lift(surface)
        patches = self._repaint(surface, strokes, None)
        self._specks.lay(surface, specks)
        return patches

    def _repaint(self, surface: Surface, strokes: list[Stroke], only: Rect | None) -> list[Rect]:
        known, whole = set(strokes), surface.get_rect()
        if only is not None:
            patches, self._surface = [only], None
        else:
            patches = self._patches(strokes, known, whole) if surface is self._surface else [whole]
            self._surface = surface
        self._strokes, self._known = strokes, known
        boxes = list(map(Rect, map(itemgetter(1), strokes)))
        covers = [(at, boxes[at]) for at, stroke in enumerate(strokes) if not stroke[3] and at]
        fills = {at for at, stroke in enumerate(strokes) if type(stroke[0]) is tuple}
        if covers:
            largest = max((box for _at, box in covers), key=_area)
            patches = [part for patch in patches for part in _split(patch, largest)]
        for patch in patches:
            seen = patch.collidelistall(boxes)
            for at, box in reversed(covers):
                if box.contains(patch):
                    seen = seen[seen.index(at) :]
                    break
            surface.set_clip(patch)
            if fills.isdisjoint(seen):
                pictures: list[Any] = [strokes[at] for at in seen]
                surface.blits(pictures, False)
            else:
                for at in seen:
                    paint(surface, strokes[at])
        surface.set_clip(None)
        return patches

    def _patches(self, strokes: list[Stroke], known: set[Stroke], whole: Rect) -> list[Rect]:
        changed = known ^ self._known
        now, before = (
            list(filterfalse(changed.__contains__, each)) for each in (strokes, self._strokes)
        )
        if now != before:
            # The same pictures in the same places, but in another order.
            return [whole]
        patches = _gathered(list(map(whole.clip, map(itemgetter(1), changed))))
        return [whole] if sum(map(_area, patches)) > _MOST_OF_THE_WINDOW * _area(whole) else patches


def _uppermost(strokes: list[Stroke], scattered: slice) -> tuple[list[Stroke], list[Stroke]]:
    """The strokes without those scattered ones that nothing later touches, and then those."""
    if not strokes[scattered]:
        return strokes, []
    later = strokes[scattered.stop :]
    boxes = [Rect(stroke[1]) for stroke in later]
    kept, specks = strokes[: scattered.start], list[Stroke]()
    for stroke in strokes[scattered]:
        (specks if Rect(stroke[1]).collidelist(boxes) < 0 else kept).append(stroke)
    return kept + later, specks


def _gathered(boxes: list[Rect]) -> list[Rect]:
    """Fewer boxes that cover these. They may overlap, as each is painted from the backdrop up."""
    patches: list[Rect] = []
    areas: list[int] = []
    for box in sorted(filter(None, boxes), key=attrgetter("h"), reverse=True):
        area = box.w * box.h
        for near in box.collidelistall(patches):
            both = patches[near].union(box)
            if (joint := both.w * both.h) <= areas[near] + area + _PIXELS_A_PATCH:
                patches[near], areas[near] = both, joint
                break
        else:
            patches.append(box)
            areas.append(area)
    for patch in patches:
        # SDL copies aligned rows past the cache, which halves the speed of painting over them.
        if patch.x and patch.x % _ALIGNED_PIXELS == 0:
            patch.x, patch.w = patch.x - 1, patch.w + 1
    return sorted(patches, key=attrgetter("y"))


def _area(box: Rect) -> int:
    return box.w * box.h


def _split(patch: Rect, cover: Rect) -> list[Rect]:
    """So that nothing is painted under a panel."""
    under = patch.clip(cover)
    if under.w * under.h < _WORTH_A_SPLIT or under == patch:
        return [patch]
    around = (
        Rect(patch.x, patch.y, patch.w, under.top - patch.top),
        Rect(patch.x, under.bottom, patch.w, patch.bottom - under.bottom),
        Rect(patch.x, under.y, under.left - patch.left, under.h),
        Rect(under.right, under.y, patch.right - under.right, under.h),
    )
    return [under, *filter(None, around)]


def paint(surface: Surface, stroke: Stroke) -> None:
    ink, box, part, blend = stroke
    if isinstance(ink, Surface):
        surface.blit(ink, box, part, blend)
    elif not blend:
        surface.fill(ink, surface.get_rect().clip(box))
    else:
        # Blitting a strip is several times as fast as a blended fill.
        strip, seen = _strip(ink, surface.width), surface.get_clip().clip(box)
        for top in range(seen.top, seen.bottom, _STRIP_ROWS):
            surface.blit(strip, (seen.x, top), (0, 0, seen.width, seen.bottom - top), blend)


@lru_cache(maxsize=1)
def _strip(colour: Rgb, width: int) -> Surface:
    strip = pygame.Surface((width, _STRIP_ROWS), 0, 32)
    strip.fill(colour)
    return strip
