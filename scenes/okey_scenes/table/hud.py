"""The buttons around the table, and the one line that says what to do now."""

from functools import partial

from pygame import FRect

from okey.engine import View, parse_tiles
from okey.i18n import N_, _
from okey.play.names import own_name
from okey.play.rack import Block
from okey.play.seating import Player
from okey.play.verdict import headline
from okey.solver import Sort
from okey_scenes import people
from okey_scenes.mascots import portrait
from okey_scenes.table.actions import Actions
from okey_scenes.table.advising import teach_me
from okey_scenes.table.controls import Controls
from okey_scenes.table.director import Director
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Action, Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Key
from okey_scenes.ui.shapes import Plate

_SORTS = (
    (Sort.RUNS, N_("Runs"), Key.RUNS, parse_tiles("R4 R5 R6")),
    (Sort.GROUPS, N_("Groups"), Key.GROUPS, parse_tiles("R7 B7 K7")),
    (Sort.PAIRS, N_("Pairs"), Key.PAIRS, parse_tiles("B3 B3")),
    (Sort.COLOURS, N_("Colours"), Key.COLOURS, parse_tiles("Y2 Y5 Y9")),
)
_FACE = 54
_MY_TURN = Plate(theme.TOUCH, radius=18)
_NOTICE = Plate(theme.WHITE, radius=18, edge=theme.RED)


def rack_buttons(table: Table, actions: Actions, controls: Controls, held: Block) -> list[Button]:
    cells = shapes.grid(table.layout["sort"], 2, 2, 6)
    buttons = [
        Button(
            style.value,
            box,
            _(label),
            partial(actions.sort, style),
            size=20,
            shortcut=key,
            picture=partial(tile_art.strip, tiles=tiles, okey=None, zoom=0.47),
        )
        for (style, label, key, tiles), box in zip(_SORTS, cells, strict=True)
    ]
    first, second, third = table.layout.action_boxes()
    own = controls.buttons(first, second)
    if len(held) == 1 and held[0].tile is table.okey:
        turn_over = partial(actions.turn_over, held[0])
        own = [button for button in own if button.box != second]
        own.append(Button("turn over", second, _("Turn over"), turn_over))
    buttons += own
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
    elif table.my_turn and table.session.can_undo:
        buttons.append(undo("undo", label=_("Undo"), action=actions.undo))
    return buttons


def move_button(kind: str, box: FRect, label: str, action: Action, legal: bool, key: Key) -> Button:
    look = Look.READY if legal else Look.RESTING
    return Button(kind, box, label, action, look, size=26, lit=legal, shortcut=key)


def prompt(table: Table, controls: Controls, held: Block, director: Director) -> str:
    view = table.view
    if director.dealing:
        return _("Dealing… Click to skip.")
    if view.result:
        return headline(view, *people.names_at(table.session.seating))
    if director.may_take_back:
        return _("The bent arrow takes your throw back, if you like.")
    if not table.my_turn:
        if held:
            return _("Choose a slot for it.")
        if view.seat is None:
            return table.whose_turn
        name = own_name(table.session.seating.players[view.turn])
        return _("It is {name}'s turn. You can arrange your rack.").format(name=name)
    if line := controls.prompt():
        return line
    if table.is_shared and (view.must_draw or (view.turns_played == 0 and not held)):
        return _by_name(view).format(name=own_name(table.player))
    if view.must_draw and not view.offered:
        return _("Now draw from the stock.")
    if view.must_draw:
        return _("Your turn: draw from the stock, or take from the left.")
    if len(held) == 1:
        return _("Choose your pile to throw it, or a slot to move it.")
    if view.turns_played == 0:
        return _("You start: throw a tile you don't need on your pile.")
    return _("Now throw a tile you don't need on your pile.")


def _by_name(view: View) -> str:
    """The first line of a turn, at a screen that several people share."""
    if not view.must_draw:
        return _("{name}, you start: throw a tile you don't need.")
    if view.offered:
        return _("{name}, draw from the stock or take from the left.")
    return _("{name}, draw from the stock.")


def draw_prompt(
    canvas: Canvas, table: Table, line: str, urgent: bool, whose: Player | None
) -> None:
    """`whose` face goes beside the line."""
    look, colour = (_MY_TURN, theme.INK) if urgent else (shapes.DARK, theme.IVORY)
    if table.notice and table.app.time < table.notice_until:
        line, look, colour, whose = table.notice, _NOTICE, theme.INK, None
    if not line:
        return
    room = table.layout["prompt"]
    style = text.Style(21, colour, bold=True)
    lead = _FACE - 12 if whose else 0
    inside = FRect(0, 0, room.width - 24 - lead, room.height)
    fitted = text.fit(line, style, inside.width, inside.height, canvas.text_zoom)
    if fitted.overflows:
        inside.height *= 1.3
        fitted = text.fit(line, style, inside.width, inside.height, canvas.text_zoom)
    box = FRect(0, 0, fitted.width + 32 + lead, max(room.height, fitted.height + 12))
    box.midbottom = room.midbottom
    inside.center = box.centerx + lead / 2, box.centery
    shapes.plate(canvas, box, look)
    text.write(canvas, line, inside, style)
    if whose:
        canvas.draw(people.face_of(canvas, whose, _FACE), (box.x + 20, box.bottom - _FACE / 2 + 2))


def hand_number(view: View) -> str:
    line = _("Hand {number} of {hands}") if view.rules.hands else _("Hand {number}")
    return line.format(number=view.hand_number, hands=view.rules.hands)


def draw_corner(canvas: Canvas, table: Table, line: str) -> None:
    box = table.layout["hand"]
    shapes.plate(canvas, box, shapes.DARK)
    text.write(canvas, line, box.inflate(-16, 0), text.Style(22, theme.IVORY, bold=True))
