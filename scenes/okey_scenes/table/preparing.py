"""What a table will soon show, made while there is time to spare."""

from functools import partial

from okey.engine import Rules, Tile
from okey.mascots import MASCOTS
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Puppet
from okey_scenes.menus import podium
from okey_scenes.pond import Pond, Vista, load_map
from okey_scenes.table import board
from okey_scenes.table.layout import Layout
from okey_scenes.table.overlays import curtain
from okey_scenes.table.party.backcloth import Backcloth
from okey_scenes.table.reactions import people_who_won
from okey_scenes.table.state import News, Table
from okey_scenes.ui import shapes, tile_art
from okey_scenes.ui.button import Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.workshop import Steps

_A_FACE = 62
"""The size in a hand's result. An animal's other sizes are quickly made from its drawing."""


def for_any_table(app: App) -> Steps[None]:
    pond, rules = Pond(Vista.TABLE, app.evening), Rules()
    layout = Layout(load_map(), rules, 0, app.settings.larger)
    yield from app.ahead.lull()
    yield from app.ahead.rehearsing(pond.prepare)
    furniture = partial(board.draw_furniture, layout=layout, players=rules.players)
    yield from app.ahead.rehearsing(furniture)
    for name in MASCOTS:
        yield from app.ahead.rehearsing(Puppet(name).warm)
    yield from people.getting_ready(app.store.profiles.me)


def for_play(table: Table) -> Steps[None]:
    def tiles(canvas: Canvas) -> None:
        for tile in Tile:
            tile_art.tile_sprite(canvas, tile, table.okey, table.layout.zoom)
        for tile in Tile if table.view.rules.variant.lays_sets else ():
            tile_art.tile_sprite(canvas, tile, table.okey, table.sets.zoom)

    def faces(canvas: Canvas) -> None:
        for player in table.session.seating.players:
            people.face_of(canvas, player, _A_FACE)

    def felt(canvas: Canvas) -> None:
        """What the deal's end and the first change of turn bring all at once."""
        for lit in ("stock", ("pile", table.view.seat)):
            board.draw_board(canvas, table, {lit}, None, 1)
        tile_art.draw_lifted(canvas, None, None, (0, 0), zoom=table.layout.zoom, height=2)
        for look in (Look.PLAIN, Look.READY, Look.RESTING):
            shapes.plate(canvas, table.layout.action_boxes()[0], look.value)

    ahead = table.app.ahead
    if table.is_passed_round and not table.session.seating.open_racks:
        yield from ahead.rehearsing(curtain.halves)
    yield from ahead.rehearsing(faces)
    yield from ahead.rehearsing(tiles)
    yield from ahead.rehearsing(felt)
    for puppet in table.cast.figures.values():
        yield from ahead.rehearsing(puppet.warm)


def hear(table: Table, news: News) -> None:
    """The last tile is still in the air, which leaves time for the party and the podium."""
    app, view, seating = table.app, news.view, table.session.seating
    if view.winners:
        app.ahead.do(podium.preparing(app, seating))
    if view.result and (winners := people_who_won(table, view)):
        app.ahead.do(app.ahead.rehearsing(Backcloth(table, view.result, winners).prepare), True)
