"""The cry of a finish, spelt in tiles as the logo is."""

from pygame import FRect, Vector2

from okey.engine import Colour
from okey.i18n import _
from okey_scenes.ui import text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import arch, between, overshoot

_FIRST, _APART, _POP_SECONDS = 0.25, 0.13, 0.4
_WAVES_FROM, _WAVE_PERIOD, _HOP_SECONDS = 2.0, 1.8, 0.5
_COLOURS = (Colour.RED, Colour.YELLOW, Colour.BLUE, Colour.BLACK)
_SIZE, _ROOM = 50, 39


def cry(with_okey: bool) -> list[str]:
    """What is written on each tile, in reading order."""
    if with_okey:
        # Translators: the cry on finishing by throwing the okey. A space starts the next tile.
        return _("O K E Y ! !").split()
    # Translators: the cry on finishing a hand. A space starts the next tile, so break a joined
    # script only where its letters do not join.
    return _("O K E Y !").split()


class Letters:
    def __init__(self, room: FRect, golden: bool) -> None:
        self._room, self._golden = room, golden

    def draw(self, canvas: Canvas, time: float, calm: bool) -> None:
        letters = cry(self._golden)
        pitch = min(self._room.width / len(letters), self._room.height * 0.72)
        zoom = round(pitch / (tile_art.WIDTH + 2), 2)
        way = -1 if text.reads_backwards() else 1
        for at, letter in enumerate(letters):
            step = way * (at - (len(letters) - 1) / 2)
            place = self._room.center + Vector2(step * pitch, 3.5 * step * step - 8)
            starts, size = _FIRST + at * _APART, 1.0
            if not calm:
                size = round(8 * overshoot(between(time, starts, starts + _POP_SECONDS))) / 8
                wave = (time - _WAVES_FROM) % _WAVE_PERIOD if time > _WAVES_FROM else 0
                place.y -= 20 * arch(between(wave, at * 0.1, at * 0.1 + _HOP_SECONDS))
            if size > 0:
                tile = self._tile(canvas, letter, _COLOURS[at % len(_COLOURS)], zoom)
                canvas.draw(tile, place, angle=3.5 * step, zoom=size)

    def _tile(self, canvas: Canvas, letter: str, colour: Colour, zoom: float) -> Sprite:
        def make() -> Sprite:
            blank = canvas.svg("tiles/okey.svg" if self._golden else "tiles/face.svg", zoom)
            face, unit = Sprite(blank.surface.copy(), blank.anchor), zoom * canvas.scale
            rim = theme.AMBER if colour is Colour.YELLOW else None
            style = text.Style(round(_SIZE * zoom), tile_art.INKS[colour], bold=True, outline=rim)
            glyph = Sprite.centred(text.label(canvas, letter, style).surface)
            fits = min(1, _ROOM * unit / max(glyph.surface.size))
            face.stamp(glyph.stretched(fits, fits), 0, -10 * unit)
            face.stamp(canvas.svg(f"tiles/{colour.name.lower()}.svg", zoom * 0.8), 0, 19 * unit)
            return face

        return canvas.cached(("letter tile", letter, colour, zoom, self._golden), make)
