"""What classic Okey adds to the table: the show, the finish on the middle, and the helper."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect, Vector2

from okey import words
from okey.coach.advice import progress
from okey.engine import Finish, Reason, Show, Tile
from okey.i18n import _, ngettext
from okey.play import hints
from okey.play.arranging import arranged
from okey.play.rack import Block, Piece
from okey.solver import distance
from okey_scenes.ask import Answer, Ask
from okey_scenes.table.actions import Actions
from okey_scenes.table.controls import Controls
from okey_scenes.table.hud import move_button
from okey_scenes.table.racks import Gesture
from okey_scenes.table.state import Table
from okey_scenes.table.zones import Zone, describe_okey
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Key

_MOST_SHOWN = 10
_ZOOM = 0.56
_STYLE = text.Style(19, theme.IVORY, bold=True)
_progress = lru_cache(maxsize=1)(progress)


class ClassicControls(Controls):
    def __init__(self, table: Table, actions: Actions) -> None:
        self._table = table
        self._actions = actions
        self._reminded: set[tuple[int, int]] = set()

    def zones(self, in_hand: Block) -> list[Zone]:
        table = self._table
        describe, lit = partial(describe_okey, table), "finish" in table.view.can
        return [Zone("middle", table.layout["middle"], describe, self.finish_with, lit=lit)]

    def buttons(self, first: FRect, second: FRect) -> list[Button]:
        view, make_show = self._table.view, partial(self._actions.play, Show())
        finish = move_button(
            "finish", first, _("Finish"), self.offer_finish, "finish" in view.can, Key.FINISH
        )
        show = move_button("show", second, _("Show"), make_show, "show" in view.can, Key.SHOW)
        return [finish, show] if view.rules.show_indicator else [finish]

    def prompt(self) -> str | None:
        can = self._table.view.can
        if "show" in can:
            return _("You hold the indicator's twin. Press Show!")
        return _("You can finish! Press Finish.") if "finish" in can else None

    def question(self, piece: Piece, throw: Callable[[], object]) -> Ask | None:
        """A player who is waiting for a better finish is reminded only once a hand."""
        table, view = self._table, self._table.view
        if "finish" in view.can and (view.hand_number, view.turn) not in self._reminded:
            self._reminded.add((view.hand_number, view.turn))
            answers = [
                Answer(_("Finish"), self.offer_finish),
                Answer(_("Just throw"), partial(self._actions.throw, piece)),
            ]
            detail = _("Your rack is ready. Throwing on your pile does not end the hand.")
            return Ask(table.app, _("You can finish!"), detail, answers)
        if hints.throw_warning(view, piece.tile):
            answers = [Answer(_("Keep it")), Answer(_("Throw it"), throw)]
            detail = _("It is wild: it can stand for any tile that you need.")
            return Ask(table.app, _("Throw the okey?"), detail, answers, [(piece.tile,)], view.okey)
        return None

    def draw(self, canvas: Canvas) -> None:
        _draw_helper(canvas, self._table)

    def finish_with(self, piece: Piece, start: Vector2 | None = None) -> None:
        """The player has laid this tile on the middle."""
        points = self._finishes()
        if piece.tile in points and points[piece.tile] < max(points.values()):
            self.offer_finish(piece.tile)
        elif points and piece.tile not in points:
            self._table.explain(_("Not with that tile. Press Finish to find the right one."))
        else:
            self._actions.play(Finish(piece.tile), Gesture((piece,), start))

    def offer_finish(self, chosen: Tile | None = None) -> None:
        table = self._table
        points = self._finishes()
        if not points:
            table.explain(self._why_no_finish())
            return
        best = max(points, key=points.__getitem__)
        cheaper = [tile for tile in points if points[tile] < points[best]]
        offers = [best, *([chosen] if chosen else cheaper[:1])]
        answers = [
            Answer(
                _("Finish for {points}").format(points=points[tile]),
                partial(self._finish, tile),
                (tile,),
            )
            for tile in offers
        ]
        detail = ngettext(
            "Lay down the tile on the button, and each opponent loses {points} point.",
            "Lay down the tile on the button, and each opponent loses {points} points.",
            points[best],
        ).format(points=points[best])
        answers.append(Answer(_("Not yet")))
        sets = hints.finishes(table.view)[best].sets
        table.app.push(Ask(table.app, _("Finish the hand?"), detail, answers, sets, table.okey))

    def _finish(self, tile: Tile) -> None:
        table = self._table
        if self._actions.allowed(Finish(tile)):
            sets = hints.finishes(table.view)[tile].sets
            table.racks.arrange(arranged(table.rack, [*sets, (tile,)], table.okey))
            last = [piece for _slot, piece in table.rack if piece.tile is tile][-1]
            self._actions.play(Finish(tile), Gesture((last,)))

    def _finishes(self) -> dict[Tile, int]:
        """What each finishing tile would cost each opponent."""
        return {tile: finish.points for tile, finish in hints.finishes(self._table.view).items()}

    def _why_no_finish(self) -> str:
        view = self._table.view
        if not view.can or view.must_draw:
            return words.refusal(Reason.DRAW_FIRST if view.can else Reason.NOT_YOUR_TURN)
        away = distance(view.rack, view.okey)
        return ngettext(
            "Not yet: you are {count} tile from a finish.",
            "Not yet: you are {count} tiles from a finish.",
            away,
        ).format(count=away)


def _draw_helper(canvas: Canvas, table: Table) -> None:
    """How far the rack is from a finish, and the live tiles that would help."""
    view = table.view
    if not table.player.helper or view.seat is None or view.result:
        return
    found = _progress(view)
    box = table.layout["helper"]
    shapes.plate(canvas, box, shapes.DARK)
    if found.distance == 0:
        text.write(canvas, _("Your rack is ready to finish."), box, _STYLE)
        return
    line = ngettext("{count} tile to go.", "{count} tiles to go.", found.distance)
    lines = "\n".join([line.format(count=found.distance), _("These would help:")])
    text.write(canvas, lines, FRect(box.x + 6, box.y, 166, box.height), _STYLE)
    likeliest = sorted(found.live, key=lambda live: -live[1])
    more = len(likeliest) > _MOST_SHOWN
    shown = tuple(sorted(tile for tile, _copies in likeliest[: _MOST_SHOWN - more]))
    width = len(shown) * tile_art.WIDTH * _ZOOM
    if shown:
        strip = tile_art.strip(canvas, shown, view.okey, _ZOOM)
        canvas.draw(strip, (box.x + 178 + width / 2, box.centery))
    if more:
        rest = FRect(box.x + 180 + width, box.y, 46, box.height)
        text.write(canvas, f"+{len(likeliest) - len(shown)}", rest, _STYLE)
