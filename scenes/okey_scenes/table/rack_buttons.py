"""The buttons on both sides of the rack: the sorts, each game's own, Teach me, and undoing."""

from functools import partial

from pygame import FRect

from okey.engine import parse_tiles
from okey.i18n import N_, _
from okey.play.rack import Block
from okey.solver import Sort
from okey_scenes.mascots import portrait
from okey_scenes.table.actions import Actions
from okey_scenes.table.advising import teach_me
from okey_scenes.table.controls import Controls
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, tile_art
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.input import Key

_SORTS = (
    (Sort.RUNS, N_("Runs"), Key.RUNS, parse_tiles("R4 R5 R6")),
    (Sort.GROUPS, N_("Groups"), Key.GROUPS, parse_tiles("R7 B7 K7")),
    (Sort.PAIRS, N_("Pairs"), Key.PAIRS, parse_tiles("B3 B3")),
    (Sort.COLOURS, N_("Colours"), Key.COLOURS, parse_tiles("Y2 Y5 Y9")),
)
_GAP, _UNDO_HEIGHT = 3, 44


def rack_buttons(table: Table, actions: Actions, controls: Controls, held: Block) -> list[Button]:
    first, second, third = table.layout.action_boxes()
    own = controls.buttons(first, second)
    if len(held) == 1 and held[0].tile is table.okey:
        turn_over = partial(actions.turn_over, held[0])
        own = [button for button in own if button.box != second]
        own.append(Button("turn over", second, _("Turn over"), turn_over))
    buttons = _sort_buttons(table, actions) + own
    if table.player.hints or table.player.advice:
        hops = partial(portrait, name="hops", size=42)
        teach = partial(teach_me, table)
        buttons.append(
            Button("teach", third, _("Teach me"), teach, size=22, shortcut=Key.HINT, picture=hops)
        )
    side, back = table.layout["side"], icon("undo", 0.8)
    undo = partial(Button, box=side, size=22, shortcut=Key.UNDO, picture=back)
    if actions.may_take_back:
        buttons.append(undo("take back", label=_("Take back"), action=actions.take_back, lit=True))
    elif table.half or (table.my_turn and table.session.can_undo):
        buttons.append(undo("undo", label=_("Undo"), action=actions.undo, once=True))
    return buttons


def _sort_buttons(table: Table, actions: Actions) -> list[Button]:
    """Undo sort is always there, so that it is seen before it is needed."""
    room = table.layout["sort"]
    below = FRect(room.x, room.bottom - _UNDO_HEIGHT, room.width, _UNDO_HEIGHT)
    room.height -= _UNDO_HEIGHT + _GAP
    sorts = [
        Button(
            style.value,
            box,
            _(label),
            partial(actions.sort, style),
            size=19,
            shortcut=key,
            picture=partial(tile_art.strip, tiles=tiles, okey=None, zoom=0.39),
        )
        for (style, label, key, tiles), box in zip(
            _SORTS, shapes.grid(room, 2, 2, _GAP), strict=True
        )
    ]
    undo = Button(
        "undo sort",
        below,
        _("Undo sort"),
        actions.undo_sort,
        Look.PLAIN if table.racks.can_undo_sort else Look.RESTING,
        size=19,
        shortcut=Key.UNDO_SORT,
        picture=icon("undo-sort", 0.9),
    )
    return [*sorts, undo]
