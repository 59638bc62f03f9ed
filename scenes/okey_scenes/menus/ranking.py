"""The rows of a leaderboard, whether it is this computer's or a server's."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from okey.engine.variants import Game
from okey.i18n import _
from okey.play.names import game_names, own_name
from okey.play.seating import Player
from okey_scenes import people
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice

_PITCH = 57
_HEAD = text.Style(19, theme.SOFT_INK, bold=True)
_NAME = text.Style(24, bold=True, align="left", clips=True)
_YOU = text.Style(22, theme.DEEP_LEAF, bold=True)
_OWN = shapes.Plate(theme.WHITE, edge=theme.DEEP_LEAF)
_COUNT = text.Style(26, bold=True)


class Ranked(NamedTuple):
    rank: int
    player: Player
    wins: int
    games: int
    own: bool = False


def game_tabs(panel: FRect, game: Game, choose: Callable[[Game], object]) -> list[Button]:
    tabs = Choice("game", "", game_names(), game, choose)
    return tabs.buttons(shapes.box_at((panel.centerx, panel.y + 100), 480, 48))


def draw_ranking(canvas: Canvas, rows: Sequence[Ranked], room: FRect) -> None:
    if not rows:
        line = _("Nobody has finished such a game here yet.")
        text.write(canvas, line, room.inflate(-80, 0), text.Style(26))
    for at, each in enumerate(rows[: int(room.height + 4) // _PITCH]):
        row = FRect(room.x, room.y + at * _PITCH, room.width, _PITCH - 4)
        shapes.plate(canvas, row, _OWN if each.own else shapes.CARD)
        text.write(canvas, str(each.rank), FRect(row.x + 4, row.y, 44, row.height), _COUNT)
        canvas.draw(people.face_of(canvas, each.player, 48), (row.x + 76, row.centery))
        name = FRect(row.x + 112, row.y, 224 if each.own else 290, row.height)
        text.write(canvas, own_name(each.player), name, _NAME)
        if each.own:
            text.write(canvas, _("You"), FRect(name.topright, (76, row.height)), _YOU)
        for x, head, count in ((240, _("Wins"), each.wins), (122, _("Games"), each.games)):
            cell = FRect(row.right - x, row.y, 116, row.height)
            text.write(canvas, str(count), cell, _COUNT)
            if at == 0:
                text.write(canvas, head, FRect(cell.x, cell.y - 30, cell.width, 28), _HEAD)
