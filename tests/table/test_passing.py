"""Arrange, then pass; and the racks that lie face up."""

from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from okey.engine import Rules, Tile
from okey.play.rack import Slot
from okey.play.seating import Player, Seating
from okey_scenes.pond import load_map
from okey_scenes.table import open_racks
from okey_scenes.table.layout import Layout
from okey_scenes.table.overlays.curtain import Curtain
from okey_scenes.table.overlays.open_rack import OpenRackPanel
from okey_scenes.table.overlays.pause import Pause
from okey_scenes.ui import tile_art
from tools.support.driver import dealt

ADA, BORA = Player(name="Ada"), Player(name="Bora", avatar="heron")
HOPS, PIP = Player(mascot="hops"), Player(mascot="pip")
NEIGHBOURS = Seating((ADA, BORA, HOPS, PIP))


def after_adas_throw(games, seating):
    game = games.seated(dealt("K13 Y2"), seating)
    if seating.needs_curtain:
        game.lift_curtain()
    game.click(game.piece("K13"), times=2)
    return game


@pytest.mark.parametrize("players", [(ADA, BORA, HOPS, PIP), (ADA, HOPS, PIP, BORA)])
def test_a_hidden_rack_stays_until_its_player_passes_it_on(games, players):
    game = after_adas_throw(games, Seating(players))
    assert game.scene.handover.awaited == ADA
    game.wait(20)
    assert game.scene.prompt() == "Arrange your rack if you like, then pass to Bora."
    game.drag(game.piece("Y2"), Slot(1, 15))
    game.click("pass", times=2)
    game.wait(2)
    assert isinstance(game.scene, Curtain) and game.table.view.seat is None
    assert game.table.racks.of(0)[Slot(1, 15)].tile is Tile.Y2


def test_passing_early_hides_the_rack_at_once_and_hurries_the_mascots_in_between(games):
    game = after_adas_throw(games, Seating((ADA, HOPS, PIP, BORA)))
    game.wait(0.3)
    looking = set()
    game.press("pass")
    game.after_frame = lambda: looking.add((game.table.view.seat, game.table.rack.tiles))
    game.release("pass")
    game.until(lambda: isinstance(game.scene, Curtain), seconds=2)
    assert looking == {(None, ())}


def test_sort_for_me_leaves_what_was_arranged_before_passing(games):
    sorts = [replace(player, auto_sort=True) for player in (ADA, BORA)]
    game = games.seated(dealt("K13", rules=Rules(players=2)), Seating(tuple(sorts)))
    game.lift_curtain()
    assert len(game.table.rack.blocks()) > 2
    game.play_move()
    game.click("colours")
    rows = game.table.rack.rows()
    game.until_my_move()
    game.lift_curtain()
    while game.table.view.seat == 1:
        game.play_move()
        game.until_my_move()
    game.lift_curtain()
    assert game.table.rack.rows() == rows


def test_a_second_ok_after_the_throw_does_not_pass_but_a_later_one_does(games):
    game = games.seated(dealt("K13"), NEIGHBOURS)
    game.lift_curtain()
    game.steer(game.piece("K13"))
    game.key(pygame.K_RETURN)
    game.steer(("pile", 0))
    game.key(pygame.K_RETURN, pygame.K_RETURN, pygame.K_ESCAPE)
    game.wait(1)
    assert game.table.view.seat == 0
    game.key(pygame.K_RETURN)
    game.until(lambda: isinstance(game.scene, Curtain), seconds=1)


def test_a_throw_can_be_taken_back_until_the_screen_is_passed(games):
    game = after_adas_throw(games, NEIGHBOURS.with_player(0, replace(ADA, take_back=True)))
    game.wait(10)
    game.click("take back")
    assert Tile.K13 in game.table.rack.tiles and "pass" not in game.scene.spots()
    game.click(game.piece("Y2"), times=2)
    game.wait(0.3)
    game.click("pass")
    game.lift_curtain()
    assert "take back" not in game.scene.spots() and game.table.view.piles[0] == (Tile.Y2,)


def test_the_menu_on_the_curtain_opens_at_once_and_shows_no_rack(games):
    game = games.seated(dealt(), NEIGHBOURS)
    game.click("menu")
    assert isinstance(game.scene, Pause) and game.table.view.seat is None


@pytest.mark.parametrize("thrown", [False, True])
def test_the_menu_puts_a_hidden_rack_back_behind_its_curtain(games, thrown):
    game = games.seated(dealt("K13"), Seating((ADA, HOPS, PIP, BORA)))
    game.lift_curtain()
    if thrown:
        game.click(game.piece("K13"), times=2)
    rows, looking = game.table.rack.rows(), set()
    game.key(pygame.K_ESCAPE)
    game.after_frame = lambda: looking.add((game.table.view.seat, game.table.rack.tiles))
    game.click("resume")
    game.wait(1)
    assert game.scene.spoken().splitlines()[0] == ("Ada" if thrown else "Pass to Ada")
    assert looking == {(None, ())}
    game.lift_curtain()
    assert game.table.rack.rows() == rows
    if not thrown:
        game.click(game.piece("K13"), times=2)
    game.wait(0.6)
    game.click("pass")
    game.until(lambda: isinstance(game.scene, Curtain))
    assert game.scene.spoken().startswith("Pass to Bora")


def test_the_menu_leaves_open_racks_as_they_are(games):
    game = games.seated(dealt(), replace(NEIGHBOURS, open_racks=True))
    game.click("menu")
    game.click("resume")
    assert game.table.view.seat == 0 and game.scene.prompt().startswith("Ada")


def test_open_racks_turn_by_themselves_and_call_the_next_player_by_name(games):
    game = after_adas_throw(games, replace(NEIGHBOURS, open_racks=True))
    game.wait(1)
    assert game.table.view.seat == 1 and game.scene.prompt().startswith("Bora, draw")


def test_an_open_rack_is_not_taken_from_someone_who_is_arranging_it(games):
    game = after_adas_throw(games, Seating((ADA, HOPS, BORA, PIP), open_racks=True))
    game.drag(game.piece("Y2"), Slot(1, 15))
    game.wait(10)
    assert game.table.view.seat == 0
    game.click("pass")
    assert game.table.view.seat == 2
    game.click(("open", 0))
    assert isinstance(game.scene, OpenRackPanel)
    assert game.scene.spoken().splitlines()[::3] == ["Ada's rack", "yellow 2"]


@pytest.mark.parametrize("game", ["classic", "101"])
@given(data=st.data())
def test_an_open_rack_fits_its_room_with_every_tile_in_order_and_every_gap(game, data):
    rules = Rules(game=game)
    tiles = tuple(Tile)[: rules.rack_size + 1]
    cuts = sorted(data.draw(st.sets(st.integers(1, len(tiles) - 1), max_size=10)))
    blocks = tuple(tiles[a:b] for a, b in zip([0, *cuts], [*cuts, len(tiles)], strict=True))
    room = Layout(load_map(), rules, 0, False, open_racks=True)["open.left"]
    rows, zoom = open_racks.fitted(blocks, room.width - 8, room.height - 4)
    shown = [part for row in rows for part in row]
    assert sum(shown, ()) == tiles
    assert {block[0] for block in blocks} <= {part[0] for part in shown}
    assert len(rows) * 0.92 * tile_art.HEIGHT * zoom <= room.height
    assert all(sum(map(len, row)) * tile_art.WIDTH * zoom <= room.width for row in rows)
