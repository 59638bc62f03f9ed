"""The pictures that a lesson lays on the felt: a winning hand, and scores as a hand ends."""

from pygame import FRect, Vector2

from okey import words
from okey.engine import parse_tile, parse_tiles
from okey.play.lessons import Card
from okey_scenes import people
from okey_scenes.mascots import Mood
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import signed
from okey_scenes.ui.shapes import Plate
from okey_scenes.ui.tween import between, mix, smooth

_WIDTH, _TOP = 872, 196
_RACK = Plate(theme.WOOD, radius=10, lip=12)
_FELT = Plate(theme.FELT, radius=10)
_SET_MARK = Plate(theme.FITS, radius=4, weight=2)
_BAR = Plate(theme.WATER, radius=6, weight=2)
_LOST = Plate(theme.SAND, radius=6, edge=None)
_COUNTING = 1.2, 2.6
_AGAIN_AFTER = 8


class CardView:
    def __init__(self, table: Table, card: Card) -> None:
        self.card = card
        self._table = table
        self._age = 0.0
        self._me = people.puppet_of(table.app, table.player, zoom=0.68)
        self._me.play(Mood.CHEER, seconds=4)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._me.update(seconds, self._table.app.calm)

    def draw(self, canvas: Canvas, button: FRect) -> None:
        """Over the whole felt, with room at its foot for the button."""
        whole = FRect(640 - _WIDTH / 2, _TOP, _WIDTH, button.bottom + 14 - _TOP)
        shapes.plate(canvas, whole, shapes.PANEL)
        box = FRect(whole.topleft, (_WIDTH, button.top + 6 - _TOP))
        if self.card.sets:
            self._draw_hand(canvas, box)
        else:
            self._draw_scores(canvas, box)

    def _draw_hand(self, canvas: Canvas, box: FRect) -> None:
        table, card = self._table, self.card
        stand = FRect(box.x + 20, box.bottom - 112, box.width - 40 - 76 * bool(card.last), 94)
        self._me.at = Vector2(box.centerx, stand.top + 8)
        self._me.draw(canvas)
        for side in (-1, 1):
            canvas.draw(
                canvas.svg("progress/cup.svg", 0.85), self._me.at + Vector2(120 * side, -46)
            )
        shapes.plate(canvas, stand, _FELT if table.view.rules.variant.lays_sets else _RACK)
        sets = [parse_tiles(tiles) for tiles in card.sets]
        centres, zoom = tile_art.spread(sets, stand.inflate(-20, -26).move(0, -8))
        for tiles, places in zip(sets, centres, strict=True):
            middle = places[0].lerp(places[-1], 0.5)
            canvas.draw(tile_art.strip(canvas, tiles, table.okey, zoom), middle)
            under = middle + Vector2(0, tile_art.HEIGHT * zoom / 2 + 7)
            bar = shapes.box_at(under, len(tiles) * tile_art.WIDTH * zoom - 6, 8)
            shapes.plate(canvas, bar, _SET_MARK)
        if card.last:
            at = Vector2(box.right - 54, stand.centery - 6)
            canvas.draw(canvas.svg("icons/flag.svg", 1.7), at + Vector2(8, -62))
            tile_art.draw_tile(canvas, parse_tile(card.last), table.okey, at, zoom)

    def _draw_scores(self, canvas: Canvas, box: FRect) -> None:
        """A bar for each player, which moves to its new score again and again."""
        table, card = self._table, self.card
        time = self._age % _AGAIN_AFTER
        share = 1 if table.app.calm else smooth(between(time, *_COUNTING))
        rows = shapes.column(box.inflate(-48, -30).move(0, -3), len(card.after), 2)
        unit = (box.width - 330) / max(*card.before, *card.after)
        best = card.winner(table.view.rules)
        for seat, (row, before, after) in enumerate(
            zip(rows, card.before, card.after, strict=True)
        ):
            face = people.face_of(canvas, table.session.seating.players[seat], round(row.height))
            canvas.draw(face, (row.x + 76, row.centery))
            now = round(mix(before, after, share))
            for score, look in ((before, _LOST), (now, _BAR)):
                if score > 0:
                    bar = FRect(row.x + 190, row.centery - 14, max(12, score * unit), 28)
                    shapes.plate(canvas, bar, look)
            number = FRect(row.x + 104, row.y, 80, row.height)
            text.write(canvas, words.number(now), number, text.Style(30, bold=True))
            if share and after != before:
                change = FRect(row.x + 196 + max(before, now, 0) * unit, row.y, 86, row.height)
                colour = theme.DEEP_LEAF if seat == 0 else theme.RED
                style = text.Style(28, colour, bold=True, align="left")
                text.write(canvas, signed(after - before), change, style)
            if seat == 0 and not card.ends_game:
                canvas.draw(canvas.svg("icons/flag.svg", 1.3), (row.x + 24, row.centery))
            elif seat == best and card.ends_game and share == 1:
                canvas.draw(canvas.svg("table/crown.svg", 0.85), (row.x + 22, row.centery))
