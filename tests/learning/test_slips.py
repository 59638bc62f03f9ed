"""A child's slips in the later lessons, and what Hops makes of them."""

from okey.play.lessons import lessons
from okey.play.rack import Slot
from okey.tutor import course
from okey_scenes.learning.menu import start_lesson
from tools.support.learner import learn, until_asked

NAMED = {lesson.name: lesson for lesson in lessons()}
MY_PILE = ("pile", 0)


def at(games, name, until):
    game = games.open(size=(320, 180), step=0.1)
    start_lesson(game.app, NAMED[name])
    learn(game, until=until)
    return game


def said(game):
    return game.table.teaching.words


def test_a_double_click_on_the_okey_is_the_right_answer_and_no_throw(games):
    game = at(games, "okey", lambda scene: scene.tutor.deed == "touch")
    game.step = 1 / 30
    game.click(game.piece("B6"), times=2)
    assert said(game).startswith("That is the blue 6.")
    game.click(game.piece("R6"), times=2)
    assert said(game).startswith("Yes! An okey is wild")


def test_an_okey_that_makes_no_set_where_it_is_put_is_told_why(games, quick_help):
    game = at(games, "okey", lambda scene: scene.tutor.deed == "build")
    game.drag(game.piece("B9"), Slot(1, 3))
    assert said(game) == "Good try! The yellow 10 and the blue 2 cannot be in one set."
    game.drag(game.piece("B9"), Slot(0, 8))
    assert said(game) == "Nearly! Those three make a set, but in another order."


def test_a_throw_before_the_show_is_told_what_comes_first(games):
    game = at(games, "pairs", lambda scene: scene.tutor.deed == "show")
    game.drag(game.piece("K1"), MY_PILE)
    assert "First press Show" in said(game)


def test_hops_help_moves_on_with_his_hand(games):
    game = at(games, "opening", lambda scene: scene.alone)
    for _ in range(2):
        game.drag(game.piece("Y2"), MY_PILE)
        assert said(game) == "Not yet! First lay your sets on the table."
    game.until(lambda: "Press Best opening" in said(game))
    game.drag(game.piece("K10"), Slot(0, 10))
    game.tick()
    assert game.table.teaching.spots[0] == "lay" and "Press Open" in said(game)


def test_the_real_hand_says_when_it_undoes_a_set_that_the_learner_made(games):
    game = at(games, "hand", lambda scene: scene.table.view.must_draw)
    game.drag(game.piece("B3"), Slot(0, 3))
    game.click("stock")
    until_asked(game)
    assert "Undo sort" in game.table.notice


def test_the_stock_is_lit_for_a_draw_with_one_tile_left(games):
    game = at(games, "penalties", lambda scene: len(scene.table.view.rack) == 1)
    assert [zone.name for zone in game.scene.zones() if zone.lit] == ["stock"]


def test_each_course_leads_to_a_game_by_the_name_that_it_has_on_the_title():
    last = [lesson for lesson in lessons() if not course.following(lesson)]
    assert list(map(course.onward_words, last)) == ["Play a short game", "Play Okey 101"]
