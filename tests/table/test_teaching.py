"""Hops' bubble, his pointer, and his advice at each turn."""

from dataclasses import replace

import pygame
import pytest

from okey.coach.advice import advise
from okey.coach.claims import Claim, words_for
from okey.coach.classic import reasons as classic
from okey.coach.okey101 import reasons as okey101
from okey.coach.pictures import cluster
from okey.coach.reasons import Common
from okey.engine import CAFE_PENALTIES, Rules, Tile
from okey.play.pointing import pointing_at
from okey.play.seating import Player, Seating, against_mascots
from okey.play.teaching import Teaching
from okey_scenes.table.advising import advice_for
from okey_scenes.table.pointing import neighbours, things_on
from okey_scenes.ui import text
from okey_scenes.ui.bubble import STYLE
from okey_scenes.ui.canvas import STAGE
from tools.support.crowded import crowded_table
from tools.support.driver import dealt
from tools.support.hands.classic import THREE_SETS
from tools.support.speech import heard, listen

TWINS = f"{THREE_SETS} K3 K4 K4 B12"
OPENS = "R11 K12 Y9 R12 B1 R13 K11 Y10 B2 K13 Y11 B3 K4 K4 Y2 R5 B8 B12 Y6 R1 R8 Y4"
ADVISED = against_mascots(4, Player(advice=True))


def seated(games, rack, seating=ADVISED, **deal):
    game = games.seated(dealt(rack, **deal), seating)
    game.until_my_move()
    game.wait(0.2)
    return game


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize(
    "record", [dealt(TWINS), dealt(OPENS, rules=Rules(game="101")), crowded_table()]
)
def test_the_pointer_touches_its_target_and_neither_it_nor_the_bubble_lies_on_another(
    games, record, larger
):
    game = games.open(record=record)
    game.app.change_settings(larger=larger)
    game.wait(1)
    scene, table = game.scene, game.table
    spots = [piece for _slot, piece in table.rack] + [button.name for button in scene.buttons()]
    spots += ["stock", "indicator", "okey", *(("pile", seat) for seat in range(4))]
    spots += [("set", at) for at in range(len(table.view.sets))]
    for spot in spots:
        table.teach(Teaching("Look! " * 14, (spot,), (cluster(table.view.rack[:15], good=True),)))
        pointer, target = scene.teacher.pointer()
        covered = pointer.box(target)
        assert target.collidepoint(pointer.tip(target)) and STAGE.contains(covered)
        others = neighbours(target, scene.teacher.things())
        assert target.contains(covered) or covered.collidelist(others) < 0, spot
    assert not any(map(scene.teacher.covers, things_on(table)))
    assert [b.name for b in scene.buttons() if scene.teacher.covers(b.box)] in ([], ["speak"])


def test_a_hint_means_one_twin_lights_the_other_and_marks_where_the_drag_ends(games):
    game = games.dealt(TWINS)
    game.set_rack("K4 . R1 R2 R3 . Y4 Y5 Y6 Y7", "R9 Y9 B9 K9 . B12 . K3 K4")
    game.click("teach")
    teaching, spare = game.table.teaching, game.piece("K4")
    assert teaching.spots == (spare,)
    assert teaching.together == ((game.piece("K3"), game.piece("K4", 1)),)
    game.click(spare)
    assert game.scene.teacher.pointer()[1] == game.table.layout.pile(0)


def test_of_twins_that_are_no_part_of_the_reason_the_loose_one_is_meant(games):
    game = games.dealt(TWINS)
    game.set_rack("K3 K4 . R1 R2 R3 . Y4 Y5 Y6 Y7", "R9 Y9 B9 K9 . B12 K4")
    advice = advise(game.table.view)
    bare = replace(advice, shown=replace(advice.shown, together=()))
    assert pointing_at(game.table, bare).spots == (game.piece("K4", 1),)


def test_advice_comes_unasked_at_each_decision_and_only_then(games):
    game = seated(games, TWINS)
    assert replace(game.table.teaching, advice=None) == advice_for(game.table)
    game.drag(game.table.teaching.spots[0], ("pile", 0))
    assert game.table.teaching is None
    game.until_my_move()
    game.tick()
    game.click(game.table.teaching.spots[0])
    game.until_my_move()
    game.tick()
    assert game.table.teaching.drop == ("pile", 0)
    game.table.change_help(replace(game.table.player, advice=False))
    game.tick()
    assert game.table.teaching is None


def test_unasked_advice_waits_for_the_worker_and_never_talks_over_another_line(games):
    game = games.seated(dealt(TWINS), against_mascots())
    game.until_my_move()
    game.app.thinker.apart = True
    game.table.change_help(replace(game.table.player, advice=True))
    game.tick()
    assert game.table.teaching is None
    game.table.teach(lesson := Teaching("A lesson's line"))
    game.app.thinker.apart = False
    game.wait(1)
    assert game.table.teaching is lesson


@pytest.mark.parametrize("seating", [ADVISED, against_mascots()])
def test_teach_me_lights_the_sets_that_it_counts_and_lines_them_up_only_when_asked(games, seating):
    game = seated(games, OPENS, seating, rules=Rules(game="101"))
    as_dealt = game.table.rack
    game.click("teach", times=2)
    teaching = game.table.teaching
    assert game.table.rack == as_dealt
    lit = [piece.tile.number for block in teaching.together for piece in block]
    assert f"These sets make {sum(lit)}." in teaching.words
    assert teaching.spots == ("line up",)
    game.click("line up")
    game.tick()
    assert "line up" not in game.scene.spots()
    game.click("undo sort")
    game.tick()
    assert game.table.rack == as_dealt
    game.steer("line up")
    game.key(pygame.K_RETURN)
    game.tick()
    game.click(game.table.teaching.spots[0])
    assert game.table.view.openings[0].value == sum(lit)


def test_a_set_that_hops_leaves_on_the_rack_is_not_laid_with_those_that_he_lines_up(games):
    rack = "R11 K10 R12 Y10 R13 B10 K12 R3 Y12 B7 B12 R5 Y1 K4 B2 K7 Y8 B9 K1 Y4 B5 R8"
    game = seated(games, rack, rules=Rules(game="101", **CAFE_PENALTIES))
    assert "keep your okey" in game.table.teaching.words
    game.click("line up")
    game.tick()
    game.click(game.table.teaching.spots[0])
    assert game.table.view.openings[0] and Tile.B7 in game.table.view.rack


def test_advice_follows_the_rack_as_the_player_arranges_it(games):
    game = seated(games, OPENS, rules=Rules(game="101"))
    game.click("best")
    assert game.table.teaching.spots == ("lay",)


def test_with_hidden_racks_a_hint_is_for_one_seat_and_is_heard_only_by_its_speaker(games):
    game = games.seated(
        dealt(TWINS, rules=Rules(players=2)), Seating((Player(advice=True), Player(avatar="fish")))
    )
    speech = listen(game)
    game.until(lambda: "lift" in game.scene.spots())
    assert game.table.teaching is None
    game.lift_curtain()
    game.wait(0.5)
    words = game.table.teaching.words
    assert words not in heard(game, speech)
    game.click("speak")
    assert words in heard(game, speech)
    game.drag(game.table.teaching.spots[0], ("pile", 0))
    game.until_my_move()
    game.lift_curtain()
    game.wait(0.5)
    assert (game.table.view.seat, game.table.teaching) == (1, None)


def test_the_speaker_is_reached_by_keys_and_is_gone_with_the_bubble_or_the_voice(games):
    game = seated(games, TWINS)
    assert "speak" not in game.scene.spots()
    speech = listen(game, on=False)
    game.wait(0.2)
    game.steer("speak")
    game.key(pygame.K_RETURN)
    assert game.table.teaching.words in heard(game, speech)
    game.click("scores")
    assert "speak" not in game.table_scene.spots()


@pytest.mark.parametrize("language", ["en", "tr", "ar", "hi"])
def test_every_reason_fits_the_smaller_bubble_with_a_whole_rack_under_it(games, language):
    game = games.open(record=dealt(TWINS, rules=Rules(players=3)), language=language)
    listen(game, on=False)
    picture = (cluster(game.table.view.rack, good=True),)
    for why in (*Common, *classic.Why, *okey101.Why):
        claim = Claim(why, Tile.F, 11, 101, Tile.Y13, Tile.Y12, seen=Tile.Y11, points=130)
        game.table.teach(Teaching(words_for(claim), picture=picture))
        bubble = game.scene.teacher.bubble
        assert not text.fit(bubble.teaching.words, STYLE, *bubble.words.size).overflows, why
        assert bubble.room.inflate(2, 2).contains(bubble.box), why
