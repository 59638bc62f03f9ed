import pytest

from okey.engine import Rules
from okey.play.rack import Slot
from okey.play.record import Record
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.stakes import Stakes
from okey.storage import Store
from okey_scenes.ask import Ask
from okey_scenes.replay.past_games import PastGames
from okey_scenes.table.scene import TableScene
from tools.support.driver import dealt
from tools.support.tours.common import played_on


@pytest.mark.parametrize("larger", [False, True])
def test_continue_resumes_exactly_with_the_rack_as_it_was_left(games, larger):
    game = games.dealt("K13 B7 R1")
    game.app.change_settings(larger=larger)
    game.click(game.piece("K13"), times=2)
    game.until_my_move()
    game.drag("stock", Slot(1, 12))
    game.click(game.piece("B7"), button=3)
    view, rows = game.table.view, game.table.rack.rows()
    game = games.open()
    game.click("continue")
    game.click("game 0")
    assert (game.table.view, game.table.rack.rows()) == (view, rows)


def test_settings_are_remembered(games):
    game = games.open()
    for spot in ("settings", "speed fast", "more", "effects minus", "reduced_motion True"):
        game.click(spot)
    settings = games.open().app.settings
    assert (settings.speed, settings.effects_volume, settings.reduced_motion) == ("fast", 7, True)


def test_a_damaged_save_is_explained_and_the_game_still_starts(games, home):
    (home / "saves").mkdir()
    (home / "saves" / "empty.jsonl").write_text("")
    game = games.open()
    game.picture()
    assert isinstance(game.scene, Ask) and not game.app.display.canvas.overflowed
    game.wait(0.6)
    game.click("answer 0")
    assert "continue" not in game.scene.spots()


def test_a_new_game_neither_ends_nor_asks_about_another(games):
    game = games.dealt("K13")
    game.click(game.piece("K13"), times=2)
    game = games.open()
    game.click("short")
    game.until(lambda: isinstance(game.scene, TableScene))
    game.app.go_home()
    game.click("continue")
    assert [saved.row.rules.points for saved, _row in game.scene.rows()] == [10, 20]
    game.click("game 1")
    assert str(game.table.view.history[1].tile) == "K13"


def test_a_game_in_which_nobody_moved_is_not_doubled(games):
    game = games.open()
    for _ in range(3):
        game.app.routes.offer(lambda: (Record(Rules()), against_mascots(), Stakes()))
        notice = game.table.notice
        game.app.go_home()
    assert len(game.app.store.saved_games()) == 1 and notice == "This game was waiting for you."


def test_giving_up_asks_by_name_and_a_double_tap_goes_no_further(games, home):
    family = Seating((Player(name="Ada"), Player(mascot="pip"), Player(name="Deniz")))
    for seating in (against_mascots(3), family):
        Store(home).start(played_on(Record(Rules(players=3)), 8), seating).close()
    game = games.open()
    game.click("continue")
    game.click("give up 0")
    assert game.scene.heading() == "Give up Ada and Deniz's game?"
    game.click("keep", times=2)
    assert len(game.scene.rows()) == 2
    game.wait(0.2)
    game.click("give up 0")
    game.click("give up", times=2)
    assert [saved.row.seating for saved, _row in game.scene.rows()] == [against_mascots(3)]
    game.wait(0.2)
    game.click("give up 0")
    game.click("give up")
    assert "continue" not in game.scene.spots()
    game.app.push(PastGames(game.app))
    game.wait(0.5)
    game.click("game 1")
    assert game.scene.replay.seating == family and game.scene.replay.steps == 8


def test_every_game_is_reached_by_keys_a_page_at_a_time(games, home):
    store = Store(home)
    for points in range(1, 13):
        store.start(dealt(rules=Rules(points=points)), against_mascots()).close()
    game = games.open()
    game.by_keys = True
    game.choose("continue")
    seen = []
    for _page in range(4):
        seen.append([saved.row.rules.points for saved, _row in game.scene.rows()])
        game.choose("right")
    assert seen == [[12, 11, 10, 9, 8], [7, 6, 5, 4, 3], [2, 1], [12, 11, 10, 9, 8]]
    game.choose("game 4")
    assert game.table.view.rules.points == 3


def test_a_game_that_another_copy_has_open_is_listed_but_not_opened_twice(games, home):
    stakes = Stakes(pad=1)
    game = games.open()
    seating = against_mascots(4, game.app.store.profiles.me)
    other = Store(home).start(dealt(), seating, stakes)
    game.app.routes.offer(lambda: (dealt(), seating, Stakes(pad=1)))
    assert game.scene.heading() == "That game is not free"
    game.click("answer 0")
    game.app.routes.resume()
    game.wait(0.5)
    game.click("game 0")
    assert game.scene.heading() == "That game is not free"
    game.click("answer 0")
    other.close()
    game.click("game 0")
    assert game.app.store.unfinished().stakes == stakes and game.table.my_turn
