"""pygame draws only part of SVG, and ignores or spoils the rest without a word."""

import re
from xml.etree import ElementTree

import pytest
from pygame import Surface

import okey_assets
from okey_scenes.ui.canvas import Canvas

ART = sorted(okey_assets.ROOT.rglob("*.svg"))
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
GRADIENTS = {"linearGradient", "radialGradient"}
ELEMENTS = SHAPES | GRADIENTS | {"svg", "g", "defs", "stop", "title", "desc"}
IGNORED_ATTRIBUTES = {"clip-path", "mask", "filter", "class"}
GRADIENT_COORDINATES = {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"}

each_picture = pytest.mark.parametrize(
    "path", ART, ids=lambda path: path.relative_to(okey_assets.ROOT).as_posix()
)


def faults(source):
    root = ElementTree.fromstring(source)
    ids = {element.get("id") for element in root.iter()}
    found = [f"no #{name}" for name in re.findall(r"url\(#(.+?)\)", source) if name not in ids]
    if "rgba(" in source:
        found.append("rgba()")
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        style = re.findall(r"([\w-]+)\s*:", element.get("style", ""))
        attributes = {*element.attrib, *style}
        found += sorted(attributes & IGNORED_ATTRIBUTES)
        if tag not in ELEMENTS:
            found.append(tag)
        if tag == "g" and "opacity" in attributes:
            found.append("group opacity")
        if tag in GRADIENTS and element.get("gradientUnits") != "userSpaceOnUse":
            values = [element.get(name) for name in attributes & GRADIENT_COORDINATES]
            if any(not value.endswith("%") and float(value) for value in values):
                found.append("fractional gradient")
    return found


@each_picture
def test_a_picture_keeps_to_what_pygame_draws(path):
    assert faults(path.read_text(encoding="utf-8")) == []


@each_picture
def test_a_picture_rasterises_to_something(path):
    sprite = Canvas(Surface((1280, 720))).rasterise(path.read_text(encoding="utf-8"))
    assert sprite.surface.get_bounding_rect()


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("<text>7</text>", "text"),
        ('<g opacity="0.5"/>', "group opacity"),
        ('<path style="filter: blur(2px)"/>', "filter"),
        ('<path fill="rgba(0,0,0,0.5)"/>', "rgba()"),
        ('<path fill="url(#lost)"/>', "no #lost"),
        ('<linearGradient x1="0" x2="1"/>', "fractional gradient"),
    ],
)
def test_what_pygame_would_spoil_is_noticed(body, fault):
    assert faults(f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>') == [fault]
