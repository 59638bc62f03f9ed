"""The buttons, the opening counter and the marks of Okey 101."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from okey.engine import Add, GiveBack, Swap, Tile, View, queries
from okey.engine.okey101.charges import rack_points
from okey.i18n import _
from okey.play import hints
from okey.play.okey_places import Place, place_for
from okey.play.rack import Block, Piece, Rack
from okey.play.tally import offers, tally
from okey.solver import add_all
from okey_scenes.ask import Ask
from okey_scenes.table.actions import Actions
from okey_scenes.table.controls import Controls
from okey_scenes.table.hud import move_button
from okey_scenes.table.okey101.marks import draw_marks, taken_piece
from okey_scenes.table.okey101.places_view import draw_places, reach_of
from okey_scenes.table.okey101.plays import Plays
from okey_scenes.table.questions import before_a_costly_throw, before_breaking_a_set
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.racks import Gesture
from okey_scenes.table.standings import above_counter, draw_targets
from okey_scenes.table.state import Table
from okey_scenes.table.zones import Zone, describe_okey, describe_set
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Key

_SET_TARGET = 44
_COUNTER = shapes.Plate(theme.DEEP_WATER, edge=theme.INK)
_RAISED_COUNTER = replace(_COUNTER, radius=9, weight=2)


@dataclass(frozen=True, slots=True)
class _Survey:
    """What the rack and the table allow. It is worked out once, not on every frame."""

    points: int
    pairs: int
    can_lay: bool
    can_add: bool
    marks: dict[Tile, hints.Mark]


class Controls101(Controls):
    def __init__(self, table: Table, actions: Actions, rack_view: RackView) -> None:
        self._table, self._actions, self._rack_view = table, actions, rack_view
        self._plays = Plays(table, actions)
        self._surveyed: tuple[Rack, View, _Survey] | None = None
        self._homes: tuple[View, Tile, set[int]] | None = None
        self._places: tuple[View, dict[Place, Add]] | None = None

    def zones(self, in_hand: Block) -> list[Zone]:
        table, plays = self._table, self._plays
        places = self._places_for(in_hand)
        okey = table.half.piece if table.half else next(iter(in_hand), None)
        ends = [
            Zone(place, box, partial(plays.place, move, okey), partial(plays.place, move), lit=True)
            for place, move in places.items()
            if okey and (box := reach_of(table.sets, place, places))
        ]
        if table.half:
            cloth = Zone(
                "felt",
                table.layout["sets"],
                plays.lay,
                lambda _piece, _start: plays.lay(),
                focusable=False,
                lay=plays.lay_block,
            )
            return [*ends, cloth]
        homes = self._homes_for(in_hand[0].tile) if len(in_hand) == 1 and not ends else set()
        shown = table.player.fit_marks
        found = [
            Zone(
                ("set", at),
                box.inflate(8, max(0, _SET_TARGET - box.height)),
                partial(describe_set, table, at),
                partial(plays.put_on, at),
                lit=shown and at in homes,
                focusable=at in homes
                if shown
                else len(in_hand) == 1 and self._may_add and not ends,
            )
            for at in range(len(table.view.sets))
            if (box := table.sets.box(at))
        ]
        felt = Zone(
            "felt",
            table.layout["sets"],
            partial(table.tell, _("Sets that are laid go here.")),
            lay=plays.lay_block,
            focusable=len(in_hand) > 1,
        )
        describe = partial(describe_okey, table)
        tiles = [
            Zone(name, table.layout[name], describe, focusable=False)
            for name in ("indicator", "okey")
        ]
        return [*ends, *found, felt, *tiles]

    def buttons(self, first: FRect, second: FRect) -> list[Button]:
        table, plays, survey = self._table, self._plays, self._survey()
        label = _("Lay") if self._is_open else _("Open")
        if table.half:
            survey = replace(survey, can_lay=bool(table.half.lays(table.rack)), can_add=False)
        lay = move_button("lay", first, label, plays.lay, survey.can_lay, Key.OPEN)
        buttons = [replace(lay, picture=icon("lay"))]
        if self._is_open:
            add = move_button("add", second, _("Add all"), plays.add_all, survey.can_add, Key.BEST)
            if not table.player.fit_marks and self._may_add:
                add = replace(add, look=Look.PLAIN, lit=False)
            buttons.append(replace(add, picture=icon("fits", 1.3)))
        else:
            best = Button("best", second, _("Best opening"), plays.best_opening, shortcut=Key.BEST)
            buttons.append(replace(best, size=20, picture=icon("wand")))
        if "give_back" in table.view.can:
            give_back = partial(self._actions.play, GiveBack(), Gesture(taken_piece(table)))
            box = table.layout["give back"]
            buttons.append(
                Button(
                    "give_back",
                    box,
                    _("Give back"),
                    give_back,
                    Look.READY,
                    20,
                    picture=icon("give-back", 0.9),
                    shortcut=Key.GIVE_BACK,
                )
            )
        return buttons

    def prompt(self) -> str | None:
        view, survey = self._table.view, self._survey()
        if self._table.half:
            return self._table.half.prompt()
        if view.must_draw:
            return None
        if "finish" in view.can:
            return _("Throw your last tile to finish!")
        if survey.can_lay and not self._is_open:
            return _("You have enough! Press Open.")
        if view.taken:
            return _("Put the taken tile on the table, or give it back.")
        if survey.can_add and self._table.player.fit_marks:
            return _("Add the marked tiles to the table, then throw one.")
        return _("Press Lay to put your sets down, then throw.") if survey.can_lay else None

    def question(self, piece: Piece, throw: Callable[[], object]) -> Ask | None:
        table = self._table
        costly = before_a_costly_throw(table, piece, throw)
        return costly or before_breaking_a_set(table, piece, throw)

    def draw(self, canvas: Canvas) -> None:
        table = self._table
        if table.view.seat is None:
            return
        draw_marks(canvas, table, self._rack_view, self._survey().marks, taken_piece(table))
        pointed = (table.teaching.drop, *table.teaching.then) if table.teaching else ()
        advised = [spot for spot in pointed if isinstance(spot, Place)]
        draw_places(canvas, table.sets, self._places_for(self._rack_view.in_hand), advised)
        can_undo = self._actions.may_take_back or (table.my_turn and table.session.can_undo)
        if not table.view.result:
            self._draw_counter(canvas, raised=bool(can_undo or table.half))

    @property
    def _is_open(self) -> bool:
        view = self._table.view
        return view.seat is not None and view.openings[view.seat] is not None

    @property
    def _may_add(self) -> bool:
        return self._is_open and self._table.my_turn and not self._table.view.must_draw

    def _draw_counter(self, canvas: Canvas, raised: bool) -> None:
        """While Undo or Take back has its place, it stands on top of that button."""
        view, survey = self._table.view, self._survey()
        if self._is_open:
            worth = rack_points(view.rack, view.okey)
            counts = [(_("Rack total: {points}").format(points=worth), False)]
        else:
            sets, pairs = _("Opening {have}/{need}"), _("Pairs {have}/{need}")
            counts = [
                (line.format(have=have, need=need), have >= need)
                for line, have, need in (
                    (sets, survey.points, view.points_to_open),
                    (pairs, survey.pairs, view.pairs_to_open),
                )
            ]
        box = above_counter(self._table, len(counts)) if raised else self._table.layout["side"]
        shapes.plate(canvas, box, _RAISED_COUNTER if raised else _COUNTER)
        lines = shapes.column(box.inflate(-10, 0 if raised else -4), len(counts), 0)
        for (words, enough), line in zip(counts, lines, strict=True):
            style = text.Style(18 if raised else 20, theme.FITS if enough else theme.IVORY, True)
            text.write(canvas, words, line.inflate(0, 8 * raised), style)
        if not raised:
            draw_targets(canvas, self._table)

    def _survey(self) -> _Survey:
        rack, view = self._table.rack, self._table.view
        if self._surveyed is None or self._surveyed[0] != rack or self._surveyed[1] is not view:
            counted = tally(rack.blocks(), view)
            survey = _Survey(
                points=counted.points,
                pairs=len(counted.pairs),
                can_lay="lay" in view.can and bool(offers(rack, view)),
                can_add="add" in view.can and bool(add_all(view)),
                marks=hints.marks(view),
            )
            self._surveyed = rack, view, survey
        return self._surveyed[2]

    def _places_for(self, in_hand: Block) -> Mapping[Place, Add | Swap]:
        """Where the okey that has been won, or that is in hand, can go now."""
        table, view = self._table, self._table.view
        if table.half:
            return table.half.places
        if [piece.tile for piece in in_hand] != [view.okey]:
            return {}
        if self._places is None or self._places[0] is not view:
            adds = queries.additions(view, view.okey)
            self._places = view, {place: add for add in adds if (place := place_for(view, add))}
        return self._places[1]

    def _homes_for(self, tile: Tile) -> set[int]:
        """The sets that this tile can go on now."""
        view = self._table.view
        if self._homes is None or self._homes[0] is not view or self._homes[1] is not tile:
            self._homes = view, tile, {move.set for move in hints.moves_with(view, tile)}
        return self._homes[2]
