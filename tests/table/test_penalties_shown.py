"""A penalty is seen, heard and taken back, and the scores on show follow it."""

from dataclasses import replace
from itertools import groupby

import pygame
import pytest
from pygame import Vector2

from okey.engine import Draw, Rules, Throw, Tile, view_for
from okey.play.openings import targets
from okey.play.record import Played
from okey.play.seating import Player, against_mascots
from okey_scenes.replay.viewer import ReplayScene
from okey_scenes.table.narration.places import table_in_words
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.overlays.recap import penalties_missed, recap
from okey_scenes.table.standings import team_totals
from tools.support.driver import dealt
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.positions import table_with
from tools.support.reading import written
from tools.support.speech import heard, listen

BIG = "A big opening! You score −101."
TWO_PEOPLE = against_mascots().with_player(1, Player(name="Deniz"))


def opening_big(games):
    game = games.open(record=costly_hand())
    game.set_rack(
        "R10 R11 R12 R13 . Y10 Y11 B7 Y13 . B10 B11 B12 B13", "K3 K4 K5 . Y1 R2 Y3 R1 Y2 R3 K13"
    )
    return game


def test_a_bonus_is_told_and_undo_takes_it_back(games):
    game = opening_big(games)
    speech = listen(game)
    game.click("lay")
    game.wait(2)
    assert game.scene.banner.words == BIG and "A big opening!" in heard(game, speech)
    assert team_totals(game.table) == [(0, -101), (1, 0)]
    game.click("undo")
    assert game.scene.banner.words == f"Undone: {BIG}"
    assert game.table.scores == [0] * 4


@pytest.mark.parametrize("wait", [0, 1])
def test_undo_before_the_points_have_landed_leaves_the_score_right(games, wait):
    game = opening_big(games)
    game.click("lay")
    game.wait(wait)
    game.click("undo")
    game.wait(2)
    assert game.table.scores == [0] * 4 and game.scene.banner.words.startswith("Undone")


def test_each_penalty_stays_to_be_read_however_the_bots_are_hurried(games):
    game = games.open(record=costly_hand(*ONE_ROUND[:3]))
    game.app.change_settings(speed="fast", reduced_motion=True)
    seen = []
    game.after_frame = lambda: seen.append(game.scene.banner.words)
    game.key(pygame.K_d)
    assert game.scene.hurry.on
    game.until_my_move()
    game.until(lambda: not game.scene.banner.words)
    told = [words for words in dict.fromkeys(seen) if words]
    assert told[0] == "You pay 130: Pip opened with your black 13."
    assert len(told) == len(game.table.view.penalties) - 1
    assert all(seen.count(words) * game.step >= 3.9 for words in told)
    assert game.table.scores == list(game.table.view.scores)


def test_a_penalty_whose_animation_is_cut_is_still_told_and_scored(games):
    game = opening_big(games)
    game.key(pygame.K_o)
    game.scene.director.cut()
    game.wait(1)
    assert game.scene.banner.words == BIG and game.table.scores[0] == -101


def test_a_press_on_the_banner_puts_it_away(games):
    game = opening_big(games)
    game.click("lay")
    game.wait(1.5)
    assert game.scene.banner.words
    game.click(Vector2(game.scene.banner_box().center))
    assert not game.scene.banner.words


def test_the_recap_has_what_was_paid_while_a_player_was_away(games):
    view = games.seated(costly_hand(*ONE_ROUND), TWO_PEOPLE).table.view
    assert [p.why for p in penalties_missed(view, 0)] == ["feed", "lost_okey", "fits", "okey"]
    assert [p.why for p in penalties_missed(view, 1)] == ["okey"]
    assert recap(view, 0)[0].deeds[:2] == (("Took", Tile.K13), ("Opened 104", "sets"))


def test_a_replay_tells_the_penalty_of_the_move_that_it_stands_at(games):
    game = games.open()
    game.app.push(ReplayScene(game.app, costly_hand(*ONE_ROUND, *THE_FINISH), against_mascots()))
    game.wait(0.6)
    game.click("step on", times=5)
    game.wait(2.5)
    assert "won the okey that you laid" in game.scene.banner.words
    game.click("step back")
    assert "opened with your black 13" in game.scene.banner.words
    assert game.table.scores == [29, 0, 0, 0]
    game.click("step back")
    assert not game.scene.banner.words


def test_a_costly_last_throw_is_read_before_the_scores_come(games):
    record = dealt("K1 B7", rules=Rules(game="101"))
    entries = [*record.entries, Played(0, Throw(Tile.K1))]
    for turn, tile in enumerate(record.entries[0].stock, 1):
        entries += [Played(turn % 4, Draw()), Played(turn % 4, Throw(tile))]
    game = games.open(record=replace(record, entries=tuple(entries[:-1])))
    game.drag(game.piece("B7"), ("pile", 0))
    game.click("answer 1")
    game.wait(3)
    assert game.table.view.result and game.scene.banner.words.startswith("You pay 101")
    game.until(lambda: isinstance(game.scene, HandResultPanel), seconds=4)


def test_the_table_is_read_out_with_its_openings_and_its_teams(games):
    said = table_in_words(games.open(record=costly_hand(*ONE_ROUND)).table)
    assert "Pip: Opened 104, 10 tiles left" in said and "Us 231, Them 101" in said


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ({}, []),
        ({"rising_opening": True, "big_opening": 152}, ["To beat: 101", "Big opening: 152"]),
    ],
)
def test_what_an_opening_must_reach_stands_by_the_counter(rules, lines):
    state = table_with("K1 K2", "R3 R4 R5", opened=None, teams=True, **rules)
    assert targets(view_for(state, 0)) == lines
    assert targets(view_for(state, 1)) == []


def test_a_partners_opening_is_not_one_to_beat_where_the_table_spares_it():
    rules = {"rising_opening": True, "rising_over_partner": False, "teams": True}
    assert targets(view_for(table_with("K1 K2", "R3 R4 R5", opened=None, **rules), 3)) == []


def test_a_press_puts_a_replays_banner_away_too(games):
    game = games.open()
    game.app.push(ReplayScene(game.app, costly_hand(*ONE_ROUND, *THE_FINISH), against_mascots()))
    game.wait(0.6)
    game.click("step on")
    game.wait(1.5)
    assert game.scene.banner.words == BIG
    game.click(Vector2(game.table.layout["replay banner"].center))
    assert (game.scene.banner.words, game.scene.replay.step) == ("", 1)


def test_the_result_is_read_out_with_a_bonus_apart_from_the_penalties(games):
    game = games.open(record=costly_hand(*ONE_ROUND, *THE_FINISH))
    game.until(lambda: isinstance(game.scene, HandResultPanel) and game.scene.settled)
    assert "−101 + 231 in penalties − 101 for a big opening = 29" in game.scene.spoken()


def test_a_banner_leaves_the_prompt_in_sight_and_covers_no_set(games):
    game = opening_big(games)
    game.click("lay")
    game.wait(1.5)
    assert {BIG, "Now throw a tile you don't need on your pile."} <= set(written(game))
    sets = [box for _at, box in game.table.sets.taken_up()]
    assert game.scene.banner_box().collidelist([*sets, game.table.layout["prompt"]]) < 0


def test_on_a_full_table_the_prompt_has_its_turn_before_each_banner(games):
    game = games.open(record=costly_hand(*ONE_ROUND))
    game.until_my_move()
    game.table.sets.taken_up = lambda: [(0, game.table.layout["sets"])]
    for penalty in game.table.view.penalties[:2]:
        game.scene.banner.post(penalty)
    seen = []
    game.after_frame = lambda: seen.append(game.scene.banner_box() is not None)
    game.until(lambda: not game.scene.banner.words)
    spells = [(banner, len(list(run)) * game.step) for banner, run in groupby(seen[:-1])]
    assert [banner for banner, _seconds in spells] == [True, False, True]
    assert all(seconds > (3.9 if banner else 2) for banner, seconds in spells)


def test_a_long_banner_in_a_replay_leaves_the_teams_totals_in_sight(games):
    game = games.open(language="hi")
    game.app.push(ReplayScene(game.app, costly_hand(*ONE_ROUND, *THE_FINISH), against_mascots()))
    game.wait(0.6)
    game.click("step on", times=4)
    game.until(lambda: "130" in game.scene.banner.words)
    box, layout = game.scene.banner_box(), game.table.layout
    assert box.height > layout["replay banner"].height and not box.colliderect(layout["teams"])
