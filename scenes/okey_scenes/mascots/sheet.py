"""An SVG file whose top-level groups are the parts of a drawing, all in one set of coordinates."""

import io
import re
from functools import cache
from xml.etree import ElementTree

import pygame
from pygame import FRect, Vector2

from okey_scenes.mascots.rig import folder_of
from okey_scenes.ui.canvas import Canvas, read_art
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.svg import view_box
from okey_scenes.ui.workshop import Steps

_SVG = "{http://www.w3.org/2000/svg}"
_THUMBNAIL = 4  # units to a pixel


class Sheet:
    def __init__(self, name: str) -> None:
        self._name = name
        self._root = ElementTree.fromstring(read_art(f"{folder_of(name)}/{name}.svg"))
        self.parts = {group.attrib["id"]: group for group in self._root.findall(f"{_SVG}g")}
        self._paints = {paint.get("id"): paint for paint in self._root.findall(f"{_SVG}defs/*")}

    def sprite(self, canvas: Canvas, part: str, zoom: float, pivot: tuple[float, float]) -> Sprite:
        key = self._name, part, zoom, pivot
        return canvas.cached(key, lambda: self._rasterise(canvas, part, zoom, pivot))

    def _rasterise(
        self, canvas: Canvas, part: str, zoom: float, pivot: tuple[float, float]
    ) -> Steps[Sprite]:
        content = self._content(part)
        # Most parts cover little of the page, and a thumbnail finds that little cheaply.
        page = view_box(f"<svg{_attributes(self._root)}>")
        source = io.BytesIO(self._document(page, content).encode())
        thumbnail = pygame.image.load_sized_svg(source, Vector2(page.size) / _THUMBNAIL)
        inked = thumbnail.get_bounding_rect().inflate(2, 2)
        # Parts are cut on whole pixels from their pivots, so that they fit together exactly.
        pixel = 1 / (canvas.scale * zoom)
        corner = Vector2(inked.topleft) * _THUMBNAIL + page.topleft - pivot
        size = Vector2(inked.size) * _THUMBNAIL
        box = FRect(round(corner / pixel) * pixel + pivot, round(size / pixel) * pixel)
        return canvas.cut_out(self._document(box, content), zoom, pivot)

    def _content(self, part: str) -> str:
        # Spare parts are hidden in the file, so that it opens in an editor as the mascot at rest.
        group = _markup(self.parts[part]).replace(' display="none"', "")
        paints = "".join(
            _markup(self._paints[name]) for name in re.findall(r"url\(#(.+?)\)", group)
        )
        return f"<defs>{paints}</defs>{group}"

    def _document(self, box: FRect, content: str) -> str:
        page = {"viewBox": " ".join(f"{number:.3f}" for number in box)}
        root = ElementTree.Element("svg", self._root.attrib | page)
        return f"<svg{_attributes(root)}>{content}</svg>"


@cache
def load_sheet(name: str) -> Sheet:
    return Sheet(name)


def _markup(element: ElementTree.Element) -> str:
    """ElementTree would write namespace prefixes, which pygame's SVG reader does not follow."""
    tag = element.tag.removeprefix(_SVG)
    return f"<{tag}{_attributes(element)}>{''.join(map(_markup, element))}</{tag}>"


def _attributes(element: ElementTree.Element) -> str:
    return "".join(f' {name}="{value}"' for name, value in element.items() if "{" not in name)
