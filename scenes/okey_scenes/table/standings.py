"""How everyone stands: the teams' totals and, in 101, each opening and the tiles left."""

from pygame import FRect

from okey.engine.scoring import side_scores
from okey.i18n import _
from okey.play.openings import opening_text, targets
from okey.words import number
from okey_scenes import people
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate

_OPENED = Plate(theme.IVORY, radius=9, weight=2)
_QUIET = Plate(theme.DEEP_WATER, radius=9, weight=2)
_NEARLY_OUT = Plate(theme.RED, radius=9, weight=2)
_DARK_WORDS = text.Style(18, bold=True)
_LIGHT_WORDS = text.Style(18, theme.IVORY, bold=True)
_FEW_TILES = 3
_COUNT_WIDTH = 50
_LINE = 24


def draw_standing(canvas: Canvas, table: Table, seat: int, tiles: int) -> None:
    """The tags at a nameplate. Whoever looks at their own rack needs no count of it."""
    box, opening = table.layout.of("standing", seat), table.view.openings[seat]
    words, counted = opening_text(opening), seat != table.view.seat

    if not (counted or opening):
        return

    def paint() -> None:
        tag = FRect(box.x, box.y, box.width - _COUNT_WIDTH - 2, box.height)
        shapes.plate(canvas, tag, _OPENED if opening else _QUIET)
        text.write(canvas, words, tag.inflate(-6, 8), _DARK_WORDS if opening else _LIGHT_WORDS)
        if counted:
            count = FRect(box.right - _COUNT_WIDTH, box.y, _COUNT_WIDTH, box.height)
            shapes.plate(canvas, count, _NEARLY_OUT if opening and tiles <= _FEW_TILES else _QUIET)
            tile_art.draw_tile(canvas, None, None, (count.x + 13, count.centery), 0.24)
            digits = FRect(count.x + 21, count.y - 4, 26, count.height + 8)
            text.write(canvas, str(tiles), digits, _LIGHT_WORDS)

    canvas.draw_as_one(("standing", words, counted and tiles), box.inflate(6, 12), paint)


def team_totals(table: Table) -> list[tuple[int, int]]:
    """A seat of each team with its total, the team at the bottom first."""
    rules, near = table.view.rules, table.layout.bottom
    totals = side_scores(rules, table.scores)
    return [(seat, totals[seat]) for seat in (near, rules.after(near))] if rules.teams else []


def draw_team_totals(canvas: Canvas, table: Table) -> None:
    """Us and Them, or the partners' faces for someone who is only looking on."""
    if not (totals := team_totals(table)):
        return
    box, players = table.layout["teams"], table.session.seating.players
    labels = ("", "") if table.view.seat is None else (_("Us"), _("Them"))

    def paint() -> None:
        for (seat, total), label, cell in zip(totals, labels, shapes.row(box, 2, 4), strict=True):
            shapes.plate(canvas, cell, Plate(theme.TEAMS[seat % 2], radius=12, weight=2))
            head, foot = shapes.column(cell.inflate(-8, -4), 2, 0)
            text.write(canvas, label, head.inflate(0, 6), text.Style(18))
            text.write(canvas, number(total), foot.inflate(0, 6), text.Style(24, bold=True))
            for mate, x in zip(table.view.rules.side(seat), (-14, 14), strict=True):
                if not label:
                    face = people.face_of(canvas, players[mate], 24)
                    canvas.draw(face, (head.centerx + x, head.centery + 1))

    canvas.draw_as_one(("teams", *totals, labels, players), box.inflate(6, 6), paint)


def above_counter(table: Table, lines: int) -> FRect:
    counter = table.layout["side"]
    return FRect(counter.x, counter.y - _LINE * lines - 2, counter.width, _LINE * lines)


def draw_targets(canvas: Canvas, table: Table) -> None:
    if not (lines := targets(table.view)):
        return
    box = above_counter(table, len(lines))

    def paint() -> None:
        shapes.plate(canvas, box, Plate(theme.PAPER, radius=9, weight=2))
        for line, row in zip(lines, shapes.column(box, len(lines), 0), strict=True):
            text.write(canvas, line, row.inflate(-8, 8), _DARK_WORDS)

    canvas.draw_as_one(("targets", *lines), box.inflate(6, 12), paint)
