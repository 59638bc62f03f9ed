"""The buttons around the table, and the one line that says what to do now."""

from pygame import FRect

from okey.engine import View
from okey.i18n import _
from okey.play.names import own_name
from okey.play.rack import Block
from okey.play.seating import Player
from okey.play.verdict import headline
from okey_scenes import people
from okey_scenes.table.controls import Controls
from okey_scenes.table.director import Director
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Action, Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Key
from okey_scenes.ui.shapes import Plate

_FACE = 54
_MY_TURN = Plate(theme.TOUCH, radius=18)
_REMARK = Plate(theme.WHITE, radius=18)
_REFUSAL = Plate(theme.WHITE, radius=18, edge=theme.RED)


def move_button(kind: str, box: FRect, label: str, action: Action, legal: bool, key: Key) -> Button:
    look = Look.READY if legal else Look.RESTING
    return Button(kind, box, label, action, look, size=26, lit=legal, shortcut=key, once=True)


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
    starts = view.turns_played == 0 and not view.sets
    if table.is_passed_round and (view.must_draw or (starts and not held)):
        return _by_name(view).format(name=own_name(table.player))
    if view.must_draw and not view.offered:
        return _("Now draw from the stock.")
    if view.must_draw:
        return _("Your turn: draw from the stock, or take from the left.")
    if len(held) == 1:
        return _("Choose your pile to throw it, or a slot to move it.")
    if starts:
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
) -> FRect | None:
    """`whose` face goes beside the line. Returns the room that it has taken."""
    look, colour = (_MY_TURN, theme.INK) if urgent else (shapes.DARK, theme.IVORY)
    if table.has_notice:
        line, colour, whose = table.notice, theme.INK, None
        look = _REFUSAL if table.notice_refuses else _REMARK
    if not line:
        return None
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
    return box


def hand_number(view: View) -> str:
    line = _("Hand {number} of {hands}") if view.rules.hands else _("Hand {number}")
    return line.format(number=view.hand_number, hands=view.rules.hands)


def draw_corner(canvas: Canvas, table: Table, line: str) -> None:
    box = table.layout["hand"]
    shapes.plate(canvas, box, shapes.DARK)
    text.write(canvas, line, box.inflate(-16, 0), text.Style(22, theme.IVORY, bold=True))
