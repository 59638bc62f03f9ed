import pytest

from okey.play.rack import Slot
from okey_scenes.ask import Ask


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
    for spot in ("settings", "speed fast", "effects minus", "reduced_motion True"):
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
