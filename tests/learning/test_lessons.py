"""Every lesson is played through input events, by a learner who only copies the ghost hand."""

import pygame
import pytest
from pygame import Vector2

from okey.play.lessons import LESSON_PEARLS, lessons
from okey.play.rack import Piece, Slot
from okey.tutor.tutor import SECONDS_BEFORE_HELP
from okey_scenes.learning.menu import LessonMenu, start_lesson
from okey_scenes.learning.offer import ReadAloudOffer
from okey_scenes.learning.reward import Reward
from okey_scenes.learning.scene import LessonScene
from okey_scenes.profile.rewards import CountedTable
from okey_scenes.speech.engine import Status
from okey_scenes.table.pointing import neighbours
from tools.support.learner import copy_the_hand, learn, press_suggested, until_asked
from tools.support.speech import heard, listen

every_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
NAMED = {lesson.name: lesson for lesson in lessons()}
MY_PILE = ("pile", 0)


def begin(games, lesson, until=lambda scene: True):
    game = games.open(size=(640, 360), step=0.1)
    start_lesson(game.app, NAMED[lesson] if isinstance(lesson, str) else lesson)
    learn(game, until=until)
    return game


def at_the_try(games, name):
    return begin(games, name, lambda scene: scene.alone)


def position(game):
    return game.scene.steps_done, game.table.view, game.table.rack.rows(), game.table.teaching.words


def check_the_pointer(game):
    """The arrow, or the fingertip, is on the very thing that the step is about."""
    scene, step = game.scene, game.scene.tutor.step
    game.until(lambda: scene.demonstration.ghost.pose(calm=True))
    finger, thing = scene.demonstration.ghost.pose(calm=True).finger, "next"
    if step.deed != "listen":
        thing = game.table.teaching.spots[0]
        assert scene.teacher.pointer() is None, "one pointer at a time"
    elif step.point:
        pointer, target = scene.teacher.pointer()
        assert target == scene.place_of(step.point[0])
        assert pointer.box(target).collidelist(neighbours(target, scene.teacher.things())) < 0
    if scene.gestures.held:
        assert game.table.layout.slot_at(finger) == game.table.teaching.drop
    elif isinstance(thing, Piece):
        assert game.table.rack[game.table.layout.slot_at(finger)] is thing
        assert not step.tiles or step.deed == "build" or thing.tile in step.tiles
        assert (game.table.teaching.drop is None) == (step.deed == "touch")
    else:
        assert [name for name, box in scene.spots().items() if box.collidepoint(finger)] == [thing]
        others = [button.box for button in scene.buttons() if button.name != thing]
        assert scene.demonstration.ghost.act.palm.collidelist(others) < 0, "it hides no button"


def check_that_the_sentence_comes_back(game):
    """Press something that the step has no use for."""
    before, step = position(game), game.scene.tutor.step
    if step.deed == "play" or game.scene.gestures.held:
        return
    wrong = {"draw": "finish", "take": "stock", "listen": "show"}.get(step.deed, "stock")
    game.click(wrong if wrong in game.scene.spots() else "lay")
    assert game.table.teaching.words != step.say
    game.until(lambda: position(game) == (*before[:-1], step.say), seconds=20)


@every_lesson
@pytest.mark.usefixtures("quick_help")
def test_the_hand_leads_through_a_lesson_which_earns_its_pearls(games, lesson):
    game = begin(games, lesson)

    def look():
        check_that_the_sentence_comes_back(game)
        check_the_pointer(game)

    learn(game, look)
    assert isinstance(game.scene, Reward)
    profile = games.open().app.store.profiles.current
    assert (profile.lessons, profile.pearls) == ({lesson.name}, LESSON_PEARLS)


@pytest.mark.parametrize("name", ["turn", "okey", "adding"])
@pytest.mark.usefixtures("quick_help")
def test_the_keys_that_the_hand_presses_lead_through_a_lesson(games, name):
    game = begin(games, name)
    game.by_keys = True
    game.key(pygame.K_TAB)
    learn(game, lambda: game.app.devices.keyed or pytest.fail("the hand used the mouse"))
    assert name in game.app.store.profiles.current.lessons


@pytest.mark.usefixtures("quick_help")
def test_a_child_who_cannot_read_hears_every_step_wears_a_hat_and_is_led_into_a_game(games):
    game = games.open(size=(640, 360), step=0.1)
    game.skips_question = False
    speech = listen(game, on=False)
    game.click("learn")
    assert isinstance(game.scene, ReadAloudOffer) and "read aloud" in heard(game, speech)

    def hear():
        assert heard(game, speech), game.scene.tutor.step
        assert [button.name for button in game.scene.buttons() if not button.picture] == []

    for lesson in lessons()[:6]:
        learn(game, hear)
        assert game.app.scenes[0].lesson is lesson
        assert "gold button" in heard(game, speech)
        if game.scene.unlocked:
            press_suggested(game)
        if lesson is lessons()[1]:
            assert game.app.store.profiles.current.outfit.animal == "party"
        if lesson.name == "finish":
            assert game.table.view.result.finisher == 0
        press_suggested(game)
    game.click("new")
    assert type(game.scene) is CountedTable
    assert game.table.view.rules.points == 10
    assert game.table.session.seating.players[1].level == "easy"


@pytest.mark.parametrize("name", ["sets", "finish", "hand", "adding"])
def test_a_step_back_restores_each_position_in_turn(games, name):
    game, seen = begin(games, name), []
    while not (game.scene.alone or len(seen) > 8):
        seen.append(position(game))
        copy_the_hand(game)
        until_asked(game)
    for before in reversed(seen):
        game.click("step back")
        until_asked(game)
        assert position(game) == before


def test_a_step_back_while_the_others_play_takes_back_only_the_throw(games):
    game = begin(games, "turn", lambda scene: scene.tutor.deed == "throw")
    before = position(game)
    copy_the_hand(game)
    assert not game.table.my_turn
    game.click("step back")
    until_asked(game)
    assert position(game) == before


def test_a_try_has_no_help_until_a_long_wait(games):
    game = at_the_try(games, "sets")
    game.wait(SECONDS_BEFORE_HELP - 2)
    assert not game.table.teaching.spots and not game.scene.demonstration.ghost.act
    game.wait(3)
    assert game.table.teaching.words.startswith("Let me help") and game.table.teaching.drop


def test_a_trys_sentence_comes_back_unspoken_after_a_correction(games):
    game = at_the_try(games, "pairs")
    sentence, speech = game.table.teaching.words, listen(game)
    assert sentence in heard(game, speech)
    game.drag(game.piece("K8"), MY_PILE)
    game.until(lambda: game.table.teaching.words == sentence)
    assert heard(game, speech) == "The black 8 has a twin on your rack. Keep them both!"


def test_a_try_answers_a_wrong_tile_and_helps_after_the_second(games):
    game = at_the_try(games, "pairs")
    game.drag(game.piece("K8"), MY_PILE)
    assert game.table.teaching.words == "The black 8 has a twin on your rack. Keep them both!"
    assert not game.table.teaching.spots
    game.drag(game.piece("R2"), MY_PILE)
    assert game.table.view.rack.count(game.table.teaching.spots[0].tile) == 1


@pytest.mark.parametrize(
    "moves",
    [
        [("K7", 2), ("Y10", 6)],
        [("Y4", 10), ("K7", 2)],
        [("Y10", 3), ("K6", 14), ("K7", 15), ("K5", 13)],
    ],
)
def test_a_try_takes_any_sets(games, moves):
    game = at_the_try(games, "sets")
    for tile, column in moves:
        game.drag(game.piece(tile), Slot(0, column))
    assert game.scene.tutor.step is None


def test_the_hand_gets_out_of_the_way_and_comes_back(games):
    game = begin(games, "sets")
    ghost = game.scene.demonstration.ghost
    game.until(lambda: ghost.pose(calm=False))
    game.click(Vector2(640, 460))
    assert ghost.pose(calm=False) is None and ghost.pose(calm=True) is None
    game.until(lambda: ghost.pose(calm=False), seconds=5)


def test_the_hand_carries_the_tile_to_its_place_or_stands_still_with_it_there(games):
    game = begin(games, "sets")
    ghost, start, end = (
        game.scene.demonstration.ghost,
        game.where(game.piece("B6")),
        game.where(Slot(0, 2)),
    )
    moving, still = [], []
    game.until(lambda: ghost.pose(calm=True))
    for _ in range(100):
        game.tick()
        moving.append(ghost.pose(calm=False))
        still.append(ghost.pose(calm=True))
    carried = [pose.tile for pose in moving if pose and pose.tile]
    assert carried[0] == start and end in carried and carried[carried.index(end) :].count(start)
    assert all(pose.tile == end and pose.finger.distance_to(start) < 20 for pose in still)


def test_a_double_click_on_next_passes_one_step(games):
    game = begin(games, "okey")
    game.step = 1 / 30
    game.click("next", times=2)
    assert game.scene.tutor.at == 1


@pytest.mark.usefixtures("quick_help")
def test_a_lesson_pays_once_even_if_it_is_left_in_the_applause(games):
    game = at_the_try(games, "turn")
    game.click("stock")
    until_asked(game)
    game.drag(game.piece("K2"), MY_PILE)
    game.click("menu")
    game.click("leave")
    start_lesson(game.app, NAMED["turn"])
    learn(game)
    assert game.scene.earned == 0 and game.app.store.profiles.current.pearls == LESSON_PEARLS


@pytest.mark.parametrize(("languages", "offered"), [(("en",), True), (("tr",), False)])
def test_read_aloud_is_offered_only_with_a_voice_and_can_be_refused(games, languages, offered):
    game = games.open()
    listen(game, on=False, languages=languages)
    game.click("learn")
    assert isinstance(game.scene, ReadAloudOffer) == offered
    if offered:
        game.click("no")
    assert isinstance(game.scene, LessonScene) and not game.app.settings.read_aloud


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
    assert game.app.store.profiles.current.pearls == 0


def test_nothing_in_a_lesson_is_timed(games):
    game = begin(games, "turn")
    game.wait(120)
    assert game.scene.tutor.at == 0 and game.table.my_turn


def test_finish_pressed_a_step_too_soon_is_answered_without_a_question(games):
    game = begin(games, "finish", lambda scene: "finish" in scene.table.view.can)
    game.click("finish")
    assert isinstance(game.scene, LessonScene) and "Keep all" in game.table.teaching.words


@pytest.mark.parametrize(
    ("deed", "answer"), [("listen", "Press the big arrow"), ("throw", "too soon to finish")]
)
def test_finish_in_the_first_lesson_is_answered_with_what_to_do_now(games, deed, answer):
    game = begin(games, lessons()[0], lambda scene: scene.tutor.deed == deed)
    game.click("finish")
    assert answer in game.table.teaching.words


def test_the_offer_waits_until_a_voice_is_found(games):
    game = games.open()
    speech = listen(game, on=False, status=Status.STARTING)
    game.click("learn")
    assert isinstance(game.scene, LessonScene)
    speech.status = Status.READY
    game.tick()
    assert isinstance(game.scene, ReadAloudOffer)
