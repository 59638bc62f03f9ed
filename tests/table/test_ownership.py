"""The rack follows the news and is saved at once. An animation only shows what has happened."""

import ast
import re
from pathlib import Path

import pygame
import pytest

import okey_scenes
from okey.engine import Rules
from okey.play.arranging import arranged, best_blocks, stands_in_pairs
from okey.play.rack import Slot
from okey.play.record import Record
from okey.play.seating import Player, Seating, against_mascots
from okey.storage import Save
from okey_scenes.table.animations import Animations
from okey_scenes.table.overlays.curtain import Curtain
from tools.support.driver import dealt
from tools.support.positions import SETS

SORTS = against_mascots(4, Player(auto_sort=True))
PARTS = re.compile(r"\b_?(table|racks|director|animations|dealing|actions|gestures|cast)\b")


def is_sorted(game):
    rack, view = game.table.rack, game.table.view
    blocks = best_blocks(view, stands_in_pairs(rack, view))
    return rack.rows() == arranged(rack, blocks, view.okey).rows()


def continued(games):
    game = games.open()
    game.click("continue")
    game.click("game 0")
    return game


def test_a_deal_leaves_the_same_rack_whether_it_is_watched_skipped_or_left(games):
    racks = []
    for ending in ("watched", "skipped", "left"):
        game = games.seated(Record(Rules()), SORTS)
        assert game.scene.director.dealing and not is_sorted(game)
        if ending == "skipped":
            game.key(pygame.K_SPACE)
        elif ending == "left":
            game.click("menu")
            game.click("leave")
            game = continued(games)
        game.until(lambda game=game: not game.scene.director.dealing)
        assert is_sorted(game), ending
        racks.append(game.table.rack.rows())
    assert racks[0] == racks[1] == racks[2]


@pytest.mark.parametrize("wanted", [False, True])
def test_sorting_can_be_switched_in_the_middle_of_the_deal(games, wanted):
    game = games.seated(Record(Rules()), against_mascots(4, Player(auto_sort=not wanted)))
    for spot in ("menu", "help", f"auto_sort {wanted}", "done", "resume"):
        game.click(spot)
    assert game.scene.director.dealing
    game.key(pygame.K_SPACE)
    assert is_sorted(game) == wanted


def test_the_twin_that_was_thrown_stays_thrown_if_the_game_closes_in_its_flight(games):
    game = games.dealt("K13 R1 K13")
    kept = game.table.rack.slot_of(game.piece("K13", 1))
    game.press(game.piece("K13", 0))
    game.move(("pile", 0))
    game.release(("pile", 0))
    assert game.table.flights
    game = continued(games)
    assert game.table.rack.slot_of(game.piece("K13")) == kept


def test_a_drawn_tile_keeps_its_slot_if_the_game_closes_in_its_flight(games):
    game = games.dealt("K13", starter=3, stock="Y1")
    game.until_my_move()
    game.press("stock")
    game.move(Slot(0, 15))
    game.release(Slot(0, 15))
    assert game.table.flights
    assert str(continued(games).table.rack[Slot(0, 15)].tile) == "Y1"


def test_the_last_hand_s_racks_are_forgotten_even_behind_the_curtain(games):
    people = Seating((Player(name="Ada"), Player(name="Bora")))
    game = games.seated(dealt(f"{SETS} B2", rules=Rules(players=2)), people)
    game.lift_curtain()
    game.play_hand()
    game.wait(0.6)
    game.click("next")
    game.until(lambda: isinstance(game.scene, Curtain))
    assert games.open().app.store.resume().racks == {}


@pytest.mark.parametrize("name", ["classic", "101"])
def test_the_same_racks_are_saved_with_no_animation_at_all(games, monkeypatch, name):
    saved, keep_racks = [], Save.keep_racks

    def note(save, racks, pasts):
        saved[-1].append([rack.rows() for rack in racks.values()])
        keep_racks(save, racks, pasts)

    monkeypatch.setattr(Save, "keep_racks", note)
    for animated in (True, False):
        if not animated:
            monkeypatch.setattr(Animations, "of", lambda _self, _news: iter(()))
        saved.append([])
        games.seated(Record(Rules(game=name)), SORTS, step=1 / 8).play_hand()
    assert len(saved[0]) > 10
    assert saved[0] == saved[1]


def assignments_into_a_part(source):
    """Those that reach into one of the table's parts from outside, like `table.scores[0] = 1`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(getattr(node, "ctx", None), ast.Store):
            field = node.value if isinstance(node, ast.Subscript) else node
            if isinstance(field, ast.Attribute) and PARTS.search(ast.unparse(field.value)):
                yield ast.unparse(node)


def test_each_part_of_the_table_alone_assigns_its_own_state():
    meddling = "self._table.scores[0] += 1; a, table.cast.quiet = b; self.table = table"
    assert len(list(assignments_into_a_part(meddling))) == 2
    found = [
        (path.name, target)
        for path in Path(okey_scenes.__file__).parent.rglob("*.py")
        for target in assignments_into_a_part(path.read_text(encoding="utf-8"))
    ]
    assert found == []
