"""Several people at one screen."""

from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from okey.engine import Rules, Tile
from okey.play.rack import Slot
from okey.play.record import Record
from okey.play.seating import Player, Seating
from okey_scenes.menus.podium import Podium
from okey_scenes.table.overlays.curtain import Curtain
from okey_scenes.table.overlays.recap import recap
from okey_scenes.table.scene import TableScene
from okey_scenes.ui import tile_art
from tools.support.driver import dealt

ADA, BORA, CAN = (Player(name=name) for name in ("Ada", "Bora", "Can"))
HOPS = Player(mascot="hops")
FAMILY = Seating((ADA, BORA, HOPS, CAN))


def test_three_people_set_up_a_table_and_play_a_game_to_its_end(games):
    game = games.open(seed=5)
    game.click("setup")
    game.click("mascot 3 False")
    game.click("name 0")
    game.post(pygame.TEXTINPUT, text="Çağla")
    game.key(pygame.K_m, pygame.K_RETURN)
    game.wait(0.5)
    game.click("length 1 hands")
    game.click("start")
    seating = game.table.session.seating
    assert seating.people == (0, 1, 3) and seating.players[0].name == "Çağla"
    assert not game.app.settings.mute
    looked = set()
    game.after_frame = lambda: looked.add((game.table.view.seat, game.table.layout.bottom))
    game.play_hand()
    game.after_frame = lambda: None
    assert {pair for pair in looked if pair[0] is not None} == {(0, 0), (1, 1), (3, 3)}
    game.click("next")
    assert isinstance(game.scene, Podium)
    game = games.open()
    game.click("setup")
    game.click("start")
    assert game.table.session.seating == seating


def test_no_frame_depends_on_another_persons_rack(games):
    """The same session twice, with Ada's tiles changed: Bora must see the very same pixels."""

    def frames_for_bora(adas_tiles, cans_tiles):
        bora = "R1 R2 R3 Y5 Y6 K9 K10 B11 B12 Y13 R7 K2 B3 Y9"
        game = games.seated(
            dealt(adas_tiles, bora, "", cans_tiles, stock="K1"), FAMILY, size=(640, 360)
        )
        frames = []

        def film():
            frames.append(pygame.image.tobytes(game.picture(), "RGB"))

        game.after_frame = film
        game.wait(0.5)
        game.after_frame = lambda: None
        game.lift_curtain()
        game.click(game.piece("K13"), times=2)
        game.wait(0.3)
        game.click("pass")
        game.until(lambda: isinstance(game.scene, Curtain))
        film()
        game.after_frame = film
        game.key(pygame.K_ESCAPE)
        game.wait(0.3)
        game.key(pygame.K_ESCAPE)
        game.app.display.window.size = (800, 400)
        game.lift_curtain()
        game.click("teach")
        game.click("stock")
        game = games.open(size=(640, 360))
        game.after_frame = film
        game.click("continue")
        game.click("game 0")
        game.lift_curtain()
        game.wait(0.3)
        game.app.store.abandon()
        return frames

    one = "K13 R4 R5 R6 R8 R9 R10 R11 R12 R13 Y1 Y2 Y3 Y4 Y7"
    other = "K13 K3 K4 K5 K6 K7 K8 K11 K12 B1 B2 B4 B5 B8 B9"
    short = [tiles.split(" ", 1)[1] for tiles in (one, other)]
    first, second = frames_for_bora(one, short[1]), frames_for_bora(other, short[0])
    assert len(first) == len(second) > 100 and len(set(first)) > 50
    assert [at for at, frame in enumerate(first) if frame != second[at]] == []


def test_the_deal_turns_up_no_tile_but_the_indicator_and_the_okey(games, monkeypatch):
    game = games.seated(Record(Rules()), FAMILY, size=(640, 360))
    game.picture()
    shown = set()
    real = tile_art.tile_sprite
    monkeypatch.setattr(tile_art, "tile_sprite", lambda c, t, *a: shown.add(t) or real(c, t, *a))
    game.after_frame = game.picture
    game.until(lambda: not game.table_scene.director.dealing)
    game.picture()
    assert shown == {None, game.table.view.indicator, game.table.okey}


def test_a_stray_double_click_or_a_held_key_does_not_lift_the_curtain(games):
    game = games.seated(dealt("K13"), FAMILY)
    for _ in range(8):
        game.click("lift", times=2)
        game.key(pygame.K_RETURN)
    game.wait(2)
    game.click(Vector2(100, 100), times=2)
    assert isinstance(game.scene, Curtain) and game.table.view.seat is None
    game.lift_curtain()
    assert game.table.view.seat == 0


def test_each_person_finds_their_own_arrangement_and_a_recap(games):
    game = games.seated(dealt("K13 Y2", "R1"), Seating((ADA, BORA, HOPS, Player(mascot="pip"))))
    game.lift_curtain()
    game.drag(game.piece("Y2"), Slot(1, 15))
    game.click(game.piece("K13"), times=2)
    rows = game.table.rack.rows()
    game.until_my_move()
    game.lift_curtain()
    game.click(("pile", 0))
    game.click(game.piece("R1"), times=2)
    game.until_my_move()
    turns = recap(game.table.view, 0)
    assert [turn.seat for turn in turns] == [1, 2, 3]
    assert turns[0].deeds == (("Took", Tile.K13), ("Threw", Tile.R1))
    game.lift_curtain()
    assert game.table.rack.rows() == rows


def test_open_racks_have_no_curtain_and_show_only_peoples_tiles(games):
    game = games.seated(dealt("K13"), replace(FAMILY, open_racks=True))
    assert set(game.table.session.open_racks()) == {0, 1, 3}
    game.click(game.piece("K13"), times=2)
    game.until_my_move()
    assert isinstance(game.scene, TableScene) and game.table.layout.bottom == 1
    with pytest.raises(ValueError, match="person"):
        game.table.session.look_from(2)


def test_help_belongs_to_the_seat(games):
    child = replace(ADA, take_back=True, auto_sort=True)
    seating = Seating((child, replace(BORA, hints=False), HOPS, CAN), open_racks=True)
    game = games.seated(dealt("K13 R1 Y5 Y6 Y7 B2 B3 B4 K4 K5 K6 R8 R9 Y10 B11"), seating)
    assert "teach" in game.scene.spots()
    game.click(game.piece("K13"), times=2)
    game.wait(2)
    game.click("take back")
    assert game.table.view.piles[0] == () and Tile.K13 in game.table.rack.tiles
    game.click(game.piece("R1"), times=2)
    game.wait(3)
    assert game.table.view.seat == 0
    game.until(lambda: game.table.view.seat == 1)
    assert "teach" not in game.scene.spots()
    assert games.open().app.store.resume().record.entries[-1].move.tile is Tile.R1
