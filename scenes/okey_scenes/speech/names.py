"""What buttons and tiles are called aloud."""

from collections.abc import Iterable

from okey import words
from okey.engine import Placed, Tile
from okey.i18n import _
from okey.reading import sentences
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.input import SHORTCUTS


def button_name(button: Button, with_key: bool = False) -> str:
    """Its name, then its state and its key, and only then any explanation."""
    if not (told := sentences(button.spoken or button.label)):
        return ""
    states = {Look.CHOSEN: _("chosen"), Look.RESTING: _("not now")}
    more = [states.get(button.look, "")]
    if with_key and button.shortcut in SHORTCUTS:
        more.append(_("key {key}").format(key=SHORTCUTS[button.shortcut]))
    first = listed(told[0].rstrip(".।"), *more) if any(more) else told[0]
    return joined(first, *told[1:])


def tile_name(tile: Tile | Placed, okey: Tile | None) -> str:
    if isinstance(tile, Placed):
        if tile.tile is okey:
            return _("the okey as {tile}").format(tile=words.tile_name(tile.face))
        tile = tile.tile
    if tile is okey:
        return _("the okey")
    if tile is Tile.F and okey is not None:
        return _("false joker as {tile}").format(tile=words.tile_name(okey))
    return words.tile_name(tile)


def tile_names(tiles: Iterable[Tile | Placed], okey: Tile | None) -> str:
    return listed(*(tile_name(tile, okey) for tile in tiles))
