"""Every lesson is played to its end through input events, with a wrong try at each step."""

import pygame
import pytest
from pygame import Vector2

from okey.play.lessons import lessons
from okey.play.rack import Slot
from okey_scenes.learning.menu import LessonMenu, start_lesson
from okey_scenes.learning.scene import LessonScene
from okey_scenes.profile.rewards import CountedTable
from okey_scenes.table.overlays.hand_result import HandResultPanel

every_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
MY_PILE = ("pile", 0)


def free_row(game, length):
    """The first slots of a stretch that has a gap at each end."""
    for tier, cells in enumerate(game.table.rack.tiers):
        for start in range(len(cells) - length, 0, -1):
            if not any(cells[start - 1 : start + length + 1]):
                return [Slot(tier, start + at) for at in range(length)]
    raise AssertionError("no room")


def try_wrongly(game, step):
    """Do something that the step does not ask for. Hops must answer, and the step must stay."""
    view, said, at = game.table.view, game.table.teaching.words, game.scene.tutor.at
    other = next((p for _, p in game.table.rack if p.tile not in step.tiles), None)
    if step.deed == "touch":
        game.choose(other)
        game.key(pygame.K_ESCAPE)
    elif step.deed == "make":
        loose = game.table.rack.blocks()[-1][-1]
        game.carry(loose if loose.tile not in step.tiles else other, free_row(game, 1)[0])
    elif other is None:
        game.choose("stock")
    else:
        game.carry(other, MY_PILE)
    assert game.table.view == view and game.scene.tutor.at == at
    assert game.table.teaching.words != said, step


def do(game, step):
    tiles = step.tiles
    match step.deed:
        case "listen":
            game.choose("next")
        case "touch":
            game.choose(game.piece(tiles[0]))
            game.key(pygame.K_ESCAPE)
        case "make":
            moving = game.table.teaching.spots[0]
            place = tiles.index(moving.tile)
            anchor = game.table.rack.slot_of(game.piece(tiles[0 if place else 1]))
            game.carry(moving, Slot(anchor.tier, anchor.column + (place or -1)))
        case "throw":
            game.carry(game.piece(tiles[0]), MY_PILE)
        case "add":
            game.carry(game.piece(tiles[0]), game.table.teaching.spots[-1])
        case "finish":
            game.choose("finish")
            game.choose("answer 0")
        case "play":
            follow_advice(game)
        case _:
            game.choose(game.table.teaching.spots[0])


def follow_advice(game):
    spot = game.table.teaching.spots[0]
    if game.table.rack.slot_of(spot):
        game.carry(spot, MY_PILE)
    else:
        game.choose(spot)
    if spot == "finish":
        game.choose("answer 0")


def play(game, wrongly):
    scene = game.scene
    while True:
        game.wait(0.1)
        game.until(lambda: game.scene is not scene or (scene.tutor.step and ready(game)))
        game.wait(0.1)
        if game.scene is not scene:
            break
        game.picture()
        step = scene.tutor.step
        if wrongly and step.deed != "play":
            try_wrongly(game, step)
        do(game, step)
    if isinstance(game.scene, HandResultPanel):
        game.choose("next")
    assert not game.app.display.canvas.overflowed
    assert game.scene.heading() == "Well done!"


def ready(game):
    return game.table.my_turn and not game.scene.busy


@every_lesson
@pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "remote"])
def test_the_lesson_is_completed_and_remembered(games, lesson, by_keys):
    game = games.open(size=(640, 360))
    game.by_keys = by_keys
    start_lesson(game.app, lesson)
    play(game, wrongly=not by_keys)
    assert games.open().app.store.profiles.current.lessons == {lesson.name}


def test_a_newcomer_finishes_a_hand_well_within_five_minutes_and_is_led_into_a_game(games):
    game = games.open(size=(640, 360))
    game.click("learn")
    for lesson in lessons()[:6]:
        assert game.scene.lesson is lesson
        play(game, wrongly=False)
        if lesson.name == "finish":
            assert game.table.view.result.finisher == 0
            reading = sum(len(s.say.split()) for past in lessons()[:4] for s in past.steps)
            assert game.app.time + reading / 1.5 < 300, "at 90 words a minute"
        game.click("answer 0")
    assert type(game.scene) is CountedTable
    assert game.table.view.rules.points == 10
    assert game.table.session.seating.players[1].level == "easy"


def test_a_lesson_can_be_skipped_left_and_chosen_again(games):
    game = games.open()
    game.click("learn")
    game.click("skip")
    assert game.scene.lesson is lessons()[1]
    game.click("menu")
    game.click("leave")
    game.click("learn")
    assert isinstance(game.scene, LessonMenu)
    game.click("turn")
    assert isinstance(game.scene, LessonScene) and game.app.store.unfinished() is None


def test_nothing_in_a_lesson_is_timed(games):
    game = games.open()
    game.click("learn")
    game.click(Vector2(640, 230))
    game.wait(120)
    assert game.scene.tutor.at == 0 and game.table.my_turn
