from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from okey.engine import Rules, view_for
from okey.play.arranging import best_blocks
from okey.play.record import Record, replay
from okey.play.record import replay as state_after
from okey.play.seating import against_mascots
from okey_scenes.ask import Ask
from okey_scenes.games import begin
from okey_scenes.replay.past_games import PastGames
from okey_scenes.replay.review import ReviewScene
from okey_scenes.replay.viewer import ReplayScene
from okey_scenes.table import open_racks
from okey_scenes.table.overlays.hand_result import HandResultPanel
from tools.support.driver import dealt
from tools.support.positions import SETS
from tools.support.tours.common import MIDDLE_GAME, played_on


def saved(game, record):
    """The file of a game that is left where this record ends."""
    begin(game.app, record, against_mascots())
    game.app.go_home()
    return next(game.app.store.folder.glob("*/*.jsonl"))


def dropped(games, record):
    game = games.open()
    game.post(pygame.DROPFILE, file=str(saved(game, record)))
    game.wait(0.6)
    return game


def one_hand():
    return played_on(Record(Rules(hands=1)), 1000)


def test_a_finished_game_is_listed_and_opens_with_every_rack_face_up(games):
    game, record = games.open(), one_hand()
    saved(game, record)
    game.app.push(PastGames(game.app))
    game.wait(0.6)
    game.click("game 0")
    shown = game.table.session.open_racks()
    assert [sorted(shown[seat]) for seat in range(4)] == list(map(sorted, record.entries[0].racks))
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, PastGames)


def test_a_replay_steps_scrubs_and_plays_to_the_result(games):
    game = dropped(games, one_hand())
    replay = game.scene.replay
    for spot, step in (("step on", 1), ("leap on", 11), ("step back", 10), ("leap back", 0)):
        game.click(spot)
        assert replay.step == step
    track = game.table.layout["prompt"]
    game.drag(Vector2(track.center), Vector2(track.right + 300, track.centery))
    assert replay.step == replay.steps
    game.click("leap back")
    assert game.table.view.result is None
    game.click("play")
    game.until(lambda: not game.scene.playing)
    assert game.table.view.scores == state_after(replay.record).scores


def test_the_rack_at_the_bottom_is_the_right_one_wherever_the_replay_stands(games):
    game = dropped(games, played_on(Record(Rules(game="101", hands=3)), 200))
    for spot in ("leap on", "next seat", "leap on", "next hand", "step on", "next seat", "leap on"):
        game.click(spot)
        game.until(lambda: not game.scene.busy)
        seat = game.table.layout.bottom
        assert sorted(game.table.rack.tiles) == sorted(game.table.session.open_racks()[seat])


def test_a_hand_still_in_play_is_never_replayed(games):
    first = played_on(dealt(f"{SETS} B2"), 6)
    assert state_after(first).in_play and state_after(first).results
    game = dropped(games, first)
    assert isinstance(game.scene, ReplayScene)
    assert game.scene.replay.hands == len(state_after(first).results)


def test_a_dropped_file_that_is_no_record_says_why(games, tmp_path):
    game, picture = games.open(), tmp_path / "cat.png"
    picture.write_bytes(b"\x89PNG\r\n")
    game.post(pygame.DROPFILE, file=str(picture))
    game.tick()
    assert isinstance(game.scene, Ask)
    assert "line 1" in game.scene._detail


def test_the_review_lets_a_slip_be_tried_again_and_changes_nothing(games):
    game = games.open(record=dealt(MIDDLE_GAME, starter=1, stock="K2 K3 K4 Y1"))
    game.until_my_move()
    game.click("stock")
    game.drag(game.piece("R5"), ("pile", 0))
    game.play_hand()
    game.wait(1)
    ended = game.table.view
    game.click("review")
    review = game.scene
    assert isinstance(review, ReviewScene)
    assert 1 <= len(review.moments) <= 3
    assert "threw the red 5" in game.table.teaching.words
    game.drag(game.piece("R5"), ("pile", 0))
    assert "You need the red 5" in game.table.teaching.words
    assert "R5" in map(str, game.table.rack.tiles)
    while game.scene is review:
        game.click("reveal" if review.trying else "next")
    assert isinstance(game.scene, HandResultPanel)
    assert game.table.view == ended


def test_the_other_racks_of_a_replay_stand_in_their_sets(games):
    game = games.open()
    record = dealt("", "R1 K9 R2 Y9 R3 B9", rules=Rules(hands=1))
    game.app.push(ReplayScene(game.app, played_on(record, 300), against_mascots()))
    blocks = open_racks.of_others(game.table)[1].blocks()
    assert [tuple(piece.tile for piece in block) for block in blocks] == [
        *best_blocks(view_for(replay(record), 1))
    ]
    assert len(blocks) > 2


@pytest.mark.parametrize("name", ["classic", "101"])
def test_a_press_on_a_replays_table_leaves_it_where_it_was(games, name):
    game = games.open(size=(480, 270))
    record = replace(played_on(Record(Rules(game=name)), 4), ended_early=True)
    game.app.push(viewer := ReplayScene(game.app, record, against_mascots()))
    game.click(Vector2(640, 300))
    assert (game.scene, viewer.replay.step) == (viewer, 0)
