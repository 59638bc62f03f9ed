"""An SVG file whose top-level groups are the parts of a drawing, all in one set of coordinates."""

from functools import cache
from xml.etree import ElementTree

from okey_scenes.ui.canvas import Canvas, read_art
from okey_scenes.ui.sprite import Sprite

_SVG = "{http://www.w3.org/2000/svg}"


class Sheet:
    def __init__(self, name: str) -> None:
        self._name = name
        self._root = ElementTree.fromstring(read_art(f"mascots/{name}.svg"))
        self.parts = {group.attrib["id"]: group for group in self._root.findall(f"{_SVG}g")}

    def sprite(self, canvas: Canvas, part: str, zoom: float, pivot: tuple[float, float]) -> Sprite:
        return canvas.cached(
            (self._name, part, zoom, pivot),
            lambda: canvas.rasterise(self._source(part), zoom, pivot).trimmed(),
        )

    def _source(self, part: str) -> str:
        # Spare parts are hidden in the file, so that it opens in an editor as the mascot at rest.
        group = _markup(self.parts[part]).replace(' display="none"', "")
        paints = "".join(
            _markup(paint)
            for paint in self._root.iterfind(f"{_SVG}defs/*")
            if f"#{paint.get('id')})" in group
        )
        return f"<svg{_attributes(self._root)}><defs>{paints}</defs>{group}</svg>"


@cache
def load_sheet(name: str) -> Sheet:
    return Sheet(name)


def _markup(element: ElementTree.Element) -> str:
    """ElementTree would write namespace prefixes, which pygame's SVG reader does not follow."""
    tag = element.tag.removeprefix(_SVG)
    return f"<{tag}{_attributes(element)}>{''.join(map(_markup, element))}</{tag}>"


def _attributes(element: ElementTree.Element) -> str:
    return "".join(f' {name}="{value}"' for name, value in element.items() if "{" not in name)
