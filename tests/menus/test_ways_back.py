import pytest

from okey_scenes.ui.button import icon


@pytest.mark.parametrize(
    "way", [("setup",), ("friends",), ("mine",), ("mine", "daily")], ids="-".join
)
def test_back_has_the_same_picture_on_every_panel(games, way):
    game = games.open()
    for spot in way:
        game.click(spot)
    (back,) = (button for button in game.scene.buttons() if button.label == "Back")
    canvas = game.app.display.canvas
    assert back.picture(canvas) is icon("left")(canvas)


def test_continue_does_not_ask_which_when_there_is_one_game(games):
    games.dealt("K13 B7 R1")
    game = games.open()
    game.click("continue")
    assert game.scene.heading() == "Go on with this game?"


def test_a_game_started_by_mistake_can_be_told_from_the_one_that_was_meant(games):
    game = games.dealt("K13 B7 R1")
    game.drag(game.piece("K13"), ("pile", 0))
    games.dealt("K12")
    game = games.open()
    game.click("continue")
    notes = [entry.row.note for entry, _box in game.scene.rows()]
    assert len(notes) == 2 and notes.count("Not played yet") == 1
