"""The keys that play at the table without a button, and their caps on the felt."""

from collections.abc import Hashable

from pygame import Vector2

from okey.engine import Draw, Take
from okey.i18n import _
from okey.play.rack import Block, Slot
from okey_scenes.menus.rule_book import RuleBook
from okey_scenes.table.actions import Actions
from okey_scenes.table.state import Table
from okey_scenes.table.zones import Zone, open_piles
from okey_scenes.ui.button import draw_shortcut
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Key


def shortcut(table: Table, actions: Actions, key: Key, focus: Hashable, held: Block) -> None:
    if key is Key.DRAW or (key is Key.THROW and "draw" in table.view.can):
        actions.play(Draw())
    elif key is Key.TAKE:
        actions.play(Take())
    elif key is Key.THROW:
        focused = table.rack[focus] if table.app.devices.keyed and isinstance(focus, Slot) else None
        if piece := held[0] if len(held) == 1 else focused:
            actions.throw(piece)
        else:
            table.explain(_("First choose a tile on your rack to throw."))
    elif key is Key.UNDO:
        actions.undo_sort()
    elif key is Key.PILES:
        open_piles(table)
    elif key is Key.RULES:
        table.app.push(RuleBook(table.app, table.view.rules))


def ready_to_throw(table: Table, focus: Hashable, held: Block, zones: list[Zone]) -> bool:
    on_top_tier = isinstance(focus, Slot) and focus.tier == 0
    lit = [zone.name for zone in zones if zone.lit and zone.name != "middle"]
    return on_top_tier and len(held) == 1 and lit == [("pile", table.view.seat)]


def draw_caps(canvas: Canvas, table: Table, zones: list[Zone]) -> None:
    for zone in zones:
        key = Key.DRAW if zone.name == "stock" else Key.TAKE if zone.fetch else Key.THROW
        if zone.lit and (zone.fetch or zone.name == ("pile", table.view.seat)):
            at = Vector2(zone.box.midtop) + Vector2(0, 4)
            if key is Key.TAKE and table.view.rules.variant.lays_sets:
                # In 101 the stock's caption lies just above this pile.
                at = Vector2(zone.box.right - 14, zone.box.centery - 14)
            draw_shortcut(canvas, key, at)
