"""A seat passes to a mascot, back, or to a latecomer, in the middle of a game."""

from itertools import islice
from random import Random

import pygame
import pytest

from okey.bots.levels import bot_for
from okey.engine import apply, view_for
from okey.play.rack import Slot
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.stakes import SeatChange, Stakes
from okey_scenes.games import begin
from okey_scenes.saved.seats import Seats
from okey_scenes.saved.words import stand_in_line
from okey_scenes.table.overlays.curtain import Curtain
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.scene import TableScene
from tools.soak import random_hand, some_rules
from tools.support.driver import dealt
from tools.support.tours.common import played_on

ADA, DENIZ = Player(name="Ada", avatar="ladybird"), Player(name="Deniz")
FAMILY = Seating((DENIZ, Player(mascot="pip", level="easy"), ADA, Player(mascot="shelly")))


def sit(games, record=None, seating=FAMILY, stakes=None):
    game = games.open(step=1 / 10)
    begin(game.app, record or dealt("K13 B7 R1"), seating, stakes or Stakes())
    game.wait(0.6)
    return game


def open_seats(game):
    game.key(pygame.K_ESCAPE)
    game.wait(0.5)
    game.choose("seats")


def change(game, *seats):
    open_seats(game)
    for seat in seats:
        game.choose(f"seat {seat}")
    game.choose("done")


def to_the_curtain(game):
    """No rack may be on the screen in any frame on the way."""

    def look():
        if isinstance(game.app.scenes[0], TableScene) and not isinstance(game.scene, Seats):
            assert game.table.view.seat is None and not game.table.rack.tiles

    look()
    game.after_frame = look
    game.until(lambda: isinstance(game.scene, Curtain))
    game.after_frame = lambda: None


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_mascot_takes_over_mid_turn_and_the_one_who_stays_is_behind_the_curtain(games, by_keys):
    game = sit(games)
    game.lift_curtain()
    game.by_keys = by_keys
    change(game, 0)
    to_the_curtain(game)
    seating = game.table.session.seating
    assert stand_in_line(seating, 0) == "Hops plays for Deniz"
    assert seating.players[0].level == "easy"
    game.lift_curtain()
    assert game.table.view.seat == 2 and game.table.view.turns_played == 2


def test_it_lasts_through_continue_and_the_rack_comes_back_as_it_was_left(games):
    game = sit(games)
    game.lift_curtain()
    game.drag(game.piece("B7"), Slot(1, 15))
    game.click(game.piece("K13"), times=2)
    left = {slot: piece.tile for slot, piece in game.table.rack}
    change(game, 0)
    game = games.open(step=1 / 10)
    game.click("continue")
    game.click("game 0")
    to_the_curtain(game)
    assert game.table.session.seating.players[0].plays_for == DENIZ
    change(game, 0, 2)
    assert game.table.session.seating.people == (0,)
    to_the_curtain(game)
    game.lift_curtain()
    assert {slot: piece.tile for slot, piece in game.table.rack} == left


def test_the_last_person_stays_and_a_double_tap_counts_once(games):
    game = sit(games)
    open_seats(game)
    game.click("seat 0", times=2)
    game.click("seat 2")
    assert "One person has to stay" in game.scene.spoken()
    game.click("done")
    assert game.table.session.seating.people == (2,)


def test_undo_changes_no_seat_but_the_rack_still_goes_behind_the_curtain(games):
    game = sit(games)
    game.lift_curtain()
    open_seats(game)
    for spot in ("seat 0", "undo", "done", "resume"):
        game.click(spot)
    to_the_curtain(game)
    assert game.table.session.seating == FAMILY
    assert game.app.store.unfinished().stakes.seat_changes == ()


def test_a_seat_passes_on_a_result_and_the_next_hand_follows(games):
    record = dealt("R1 R2 R3 R4 Y1 Y2 Y3 Y4 K1 K2 K3 K9 K10 K11 R13")
    game = sit(games, played_on(record, 1))
    game.until(lambda: isinstance(game.scene, HandResultPanel))
    game.wait(6)
    change(game, 2)
    to_the_curtain(game)
    game.lift_curtain()
    assert (game.table.view.hand_number, game.table.view.seat) == (2, 0)


def test_a_latecomer_takes_a_mascots_seat_and_from_then_on_racks_are_hidden(games):
    game = sit(games, seating=against_mascots(4, DENIZ))
    game.click(game.piece("K13"), times=2)
    game.until_my_move()
    open_seats(game)
    game.click("seat 1")
    game.click("guest")
    game.click("done")
    to_the_curtain(game)
    saved = game.app.store.unfinished()
    assert saved.seating.people == (0, 1) and saved.seating.players[1].avatar != DENIZ.avatar
    assert saved.stakes.seat_changes == (SeatChange(1, 8, to_person=True),)


def test_a_latecomer_who_gets_up_at_once_changes_nothing(games):
    game = sit(games, seating=against_mascots(4, DENIZ))
    open_seats(game)
    for spot in ("seat 1", "guest", "seat 1", "done"):
        game.click(spot)
    assert game.app.store.unfinished().seating == against_mascots(4, DENIZ)


@pytest.mark.parametrize("stakes", [Stakes(pad=1), Stakes(day="2027-01-31", par=9)])
def test_a_match_keeps_its_seats_and_its_length(games, stakes):
    game = sit(games, seating=against_mascots(), stakes=stakes)
    game.click("menu")
    assert set(game.scene.spots()) == {"resume", "rules", "help", "settings", "leave"}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_mascot_can_end_any_turn_of_101_that_someone_else_began(level):
    random = Random(level)
    tables = some_rules(7, seed=random.randrange(1000))[1:]
    begun = [
        state
        for rules in tables
        for move, state in islice(random_hand(rules, random), 150)
        if state.in_play and move.kind not in ("throw", "draw")
    ]
    for state in random.sample(begun, 25):
        seat = state.hand.turn
        for _move in range(30):
            if state.in_play and state.hand.turn == seat:
                state, _events = apply(state, seat, bot_for(level, "hops")(view_for(state, seat)))
        assert not state.in_play or state.hand.turn != seat


def test_three_people_can_all_be_stood_in_for_by_different_mascots():
    seating = Seating((ADA, DENIZ, Player(), Player(avatar="fish")))
    passed = seating.with_stand_in(0).with_stand_in(1).with_stand_in(3)
    assert [player.mascot for player in passed.players] == ["hops", "pip", None, "shelly"]
    assert passed.needs_curtain and passed.you is None and passed.with_everyone_back() == seating
    with pytest.raises(ValueError, match="not the last"):
        passed.with_stand_in(2)
