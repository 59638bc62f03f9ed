"""Slow answers come from the worker, whatever the player or the worker does meanwhile."""

from dataclasses import replace

import pygame
import pytest

from okey.coach.advice import advise
from okey.engine import Rules, Tile
from okey.play.record import Record
from okey.play.seating import Player, against_mascots
from okey_scenes.games import begin
from okey_scenes.learning.desk import TableDesk
from okey_scenes.table.narration.places import rack_in_words
from tools.support.driver import dealt
from tools.support.hands.classic import THREE_SETS
from tools.support.held_worker import HeldWorker
from tools.support.speech import heard, listen

TWINS = f"{THREE_SETS} K3 K4 K4 B12"
WHOLE = "R1 Y1 K1 R8 B9 K7 Y11 R2 Y2 K2 R9 B10 K8 Y12 R3 Y3 K3 R10 B11 K9 Y13 B7"
THINKING = "Let me think…"


def held(games, rack=TWINS, rules=None):
    game = games.dealt(rack, rules=rules)
    game.until_my_move()
    return game, HeldWorker(game)


@pytest.mark.parametrize("end", [HeldWorker.answer, HeldWorker.die])
def test_teach_me_is_asked_once_says_that_it_thinks_and_answers_even_if_the_worker_dies(games, end):
    game, worker = held(games)
    game.key(pygame.K_h)
    assert game.table.teaching is None
    game.click("teach", times=2)
    assert game.table.teaching.words == THINKING and len(worker.jobs) == 1
    end(worker)
    assert game.table.teaching.advice == advise(game.table.view)
    game.table.teach(None)
    game.click("teach")
    assert game.table.teaching.advice and not worker.jobs


def test_a_move_made_while_hops_thinks_drops_the_question(games):
    game, worker = held(games)
    game.click("teach")
    game.drag(game.piece("B12"), ("pile", 0))
    worker.answer()
    assert game.table.teaching is None and game.table.asked is None


def test_leaving_while_hops_thinks_spares_the_worker(games):
    game, worker = held(games)
    game.click("teach")
    game.app.go_home()
    assert not worker.jobs


def test_teach_me_unasked_advice_and_a_lesson_share_one_thought(games):
    game, worker = held(games)
    game.table.change_help(replace(game.table.player, advice=True))
    game.click("teach")
    desk = TableDesk(game.table)
    assert desk.thinking and len(worker.jobs) == 1
    worker.answer()
    assert not desk.thinking and desk.advice() == replace(game.table.teaching, advice=None)


@pytest.mark.parametrize("end", [HeldWorker.answer, HeldWorker.die, None])
def test_the_best_opening_comes_and_is_read_out_whether_the_worker_answers_or_not(games, end):
    game, worker = held(games, WHOLE, Rules(game="101"))
    speech, before = listen(game), game.table.rack
    game.key(pygame.K_LEFT)
    heard(game, speech)
    game.key(pygame.K_b)
    assert game.table.rack == before and len(worker.jobs) == 1
    if end:
        end(worker)
    game.wait(0.3)
    assert len(game.table.rack.blocks()) == 8 and not worker.jobs
    assert rack_in_words(game.table) in heard(game, speech)


def test_open_pressed_before_the_best_opening_has_come_still_lays_it(games):
    game, _worker = held(games, WHOLE, Rules(game="101"))
    game.key(pygame.K_b, pygame.K_o)
    assert game.table.view.rack == (Tile.B7,)


def test_a_rack_that_could_open_is_sorted_by_the_worker(games):
    game = games.open()
    worker = HeldWorker(game)
    record, seating = (
        dealt(WHOLE, rules=Rules(game="101")),
        against_mascots(4, Player(auto_sort=True)),
    )
    begin(game.app, record, seating)
    assert len(worker.jobs) == 1
    worker.answer()
    assert len(game.table.racks.own.blocks()) == 8


@pytest.mark.parametrize("then", ["answer", "wait", "skip", "leave"])
def test_a_deal_is_sorted_by_the_worker_and_the_same_rack_is_saved_whatever_happens(games, then):
    def dealing(held_back):
        game = games.open()
        worker = HeldWorker(game) if held_back else None
        me = replace(game.app.store.profiles.me, auto_sort=True)
        begin(game.app, Record(Rules()), against_mascots(4, me))
        return game, game.table._save, worker

    game, save, _worker = dealing(held_back=False)
    in_order = [rack.rows() for rack in save.racks.values()]
    game, save, worker = dealing(held_back=True)
    assert [rack.rows() for rack in save.racks.values()] != in_order
    {
        "answer": worker.answer,
        "wait": lambda: game.wait(0.4),
        "skip": lambda: game.key(pygame.K_SPACE),
        "leave": game.app.go_home,
    }[then]()
    assert [rack.rows() for rack in save.racks.values()] == in_order
