"""What a child who cannot read is told, off the path that Hops points out."""

from pygame import Vector2

from okey.engine import Rules
from okey.play.seating import Player, Seating, against_mascots
from okey_scenes.replay.review import ReviewScene
from tools.support.driver import dealt
from tools.support.positions import SETS
from tools.support.speech import heard, listen


def test_poking_hops_at_the_first_start_says_what_to_press_though_reading_is_off(games):
    game = games.open()
    speech = listen(game, on=False)
    game.wait(1)
    game.click(Vector2(640, 380))
    assert heard(game, speech) == "To learn how to play, press the gold button."


def test_another_pile_and_the_middle_say_that_they_cannot_be_taken(games):
    game = games.dealt("K13")
    speech = listen(game)
    game.click("middle")
    assert "Nobody can take these two." in heard(game, speech)
    game.click(("pile", 2))
    assert "Only the tile just thrown on your left" in heard(game, speech)


def test_advice_is_not_said_first_as_a_prompt(games):
    game = games.seated(dealt("B6", starter=3), against_mascots(4, Player(advice=True)))
    speech = listen(game)
    game.until(lambda: game.table.teaching)
    assert heard(game, speech).count("matches the indicator") == 1


def test_a_lost_hand_has_a_kind_word_and_the_way_on(games):
    seating = Seating((Player(mascot="pip"), Player()))
    game = games.seated(dealt(f"{SETS} B2", rules=Rules(players=2)), seating)
    speech = listen(game)
    game.until_my_move()
    assert heard(game, speech).endswith("the next hand. Press the gold button to go on.")


def test_a_move_tried_in_a_review_with_nothing_to_try_is_told_the_way_on(games):
    game = games.dealt(f"{SETS} B2")
    game.play_hand()
    game.until_the_scores()
    game.click("review")
    game.until(lambda: isinstance(game.scene, ReviewScene) and "next" in game.scene.spots())
    game.click("stock")
    assert game.table.notice == "We are looking back at the last hand. Press the arrow to go on."


def test_after_the_lessons_she_is_not_asked_whether_she_has_played(games):
    game = games.open()
    game.skips_question = False
    game.app.store.profiles.finish_lesson("hand")
    game.click("short")
    assert game.scene.spoken().startswith("How much shall I help you?")
