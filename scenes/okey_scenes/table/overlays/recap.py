"""What happened since a player's last turn, from the hand's public history."""

from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Literal

from pygame import FRect

from okey.engine import (
    Added,
    Drew,
    Event,
    GaveBack,
    Laid,
    Penalty,
    Showed,
    Swapped,
    Threw,
    Tile,
    Took,
    View,
)
from okey.engine.okey101.penalties import penalties_in
from okey.i18n import _
from okey.play import penalty_words
from okey.play.openings import opening_text
from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas

_ZOOM = 0.62
_MOST_DEEDS = 3
_MOST_PENALTIES = 5
PENALTY_LINE = 34
_DEED = text.Style(20, align="right")

Shown = Tile | Literal["sets"] | None
"""What stands beside a deed's word: its tile, or None for one that was face down. No one tile
would tell the truth about sets."""


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    deeds: tuple[tuple[str, Shown], ...]


def recap(view: View, seat: int) -> list[Turn]:
    told = [deed for event in view.history if (deed := _deed(event, view))]
    turns = [
        Turn(who, _in_brief({word: tile for _who, word, tile in deeds}))
        for who, deeds in groupby(told, key=lambda deed: deed[0])
    ]
    # A resumed game may stand in the middle of the player's own turn.
    others = [turn for turn in turns if turn.seat != seat]
    return others[-(view.rules.players - 1) :]


def penalties_missed(view: View, seat: int) -> tuple[Penalty, ...]:
    """Since this seat's last throw. If there are too many to show, it keeps its own."""
    away = takewhile(lambda e: not (isinstance(e, Threw) and e.seat == seat), view.history[::-1])
    missed = [penalty for penalty in penalties_in(away)[::-1] if penalty.by != seat]
    kept = sorted(range(len(missed)), key=lambda at: missed[at].seat != seat)[:_MOST_PENALTIES]
    return tuple(missed[at] for at in sorted(kept))


def draw_penalties(
    canvas: Canvas, missed: tuple[Penalty, ...], seating: Seating, box: FRect
) -> None:
    for count, penalty in enumerate(missed):
        colour = theme.RED if penalty.points > 0 else theme.DEEP_LEAF
        line = FRect(box.x + 8, box.y + count * PENALTY_LINE, box.width - 16, PENALTY_LINE)
        words = penalty_words.sentence(penalty, *people.names_at(seating))
        text.write(canvas, words, line, text.Style(20, colour, bold=True, align="left"))


def _in_brief(deeds: dict[str, Shown]) -> tuple[tuple[str, Shown], ...]:
    """A long turn of 101 is told by its start and its end."""
    told = tuple(deeds.items())
    return told if len(told) <= _MOST_DEEDS else (*told[: _MOST_DEEDS - 1], told[-1])


def draw_recap(canvas: Canvas, turns: list[Turn], seating: Seating, okey: Tile, box: FRect) -> None:
    if not turns:
        return
    caption = text.Style(20, theme.SOFT_INK, bold=True, align="left")
    text.write(canvas, _("While you were away"), FRect(box.x + 8, box.y, box.width, 30), caption)
    body = FRect(box.x, box.y + 34, box.width, box.height - 34)
    for turn, line in zip(turns, shapes.column(body, len(turns), 5), strict=True):
        shapes.plate(canvas, line, shapes.CARD)
        people.draw_badge(canvas, seating, turn.seat, FRect(line.topleft, (210, line.height)))
        room = FRect(line.x + 214, line.y, line.width - 226, line.height)
        cells = shapes.row(room, _MOST_DEEDS, 4)
        for (word, tile), cell in zip(turn.deeds, cells[-len(turn.deeds) :], strict=True):
            if isinstance(tile, str):
                text.write(canvas, word, cell, _DEED)
                continue
            text.write(canvas, word, FRect(cell.topleft, (cell.width - 42, cell.height)), _DEED)
            tile_art.draw_tile(canvas, tile, okey, (cell.right - 18, cell.centery), _ZOOM)


def _deed(event: Event, view: View) -> tuple[int, str, Shown] | None:
    match event:
        case Drew(seat):
            return seat, _("Drew"), None
        case Took(seat, tile):
            return seat, _("Took"), tile
        case Showed(seat, tile):
            return seat, _("Showed"), tile
        case GaveBack(seat, tile):
            return seat, _("Gave back"), tile
        case Laid(seat, opening=opening):
            return seat, opening_text(view.openings[seat]) if opening else _("Laid"), "sets"
        case Added(seat, _set, _at, placed):
            return seat, _("Added"), placed.tile
        case Swapped(seat, _set, _at, tile):
            return seat, _("Swapped"), tile
        case Threw(seat, tile):
            return seat, _("Threw"), tile
    return None
