"""Long saves are verified behind the title, which does not wait for them."""

import pytest

from okey.engine import Rules
from okey.play import record
from okey.play.record import Record, record_text
from okey.play.seating import against_mascots
from okey.progress.stakes import Stakes
from okey.storage import Store
from tools.support.long_games import drawn_out


def saved(rules, hands):
    """A game of drawn hands, as a kill leaves it."""
    store = Store()
    save = store.start(Record(rules), against_mascots(4, store.profiles.me), Stakes())
    save.close()
    save.path.write_text(record_text(drawn_out(rules, hands, 1)))
    return save.path


def test_continue_is_there_at_once_and_each_frame_verifies_only_a_few_moves(games, monkeypatch):
    saved(Rules(), 3)
    played, apply = [], record.apply
    monkeypatch.setattr(record, "apply", lambda *given: played.append(1) or apply(*given))
    game = games.open()
    assert "continue" in game.scene.spots() and len(played) <= 20
    game.until(lambda: not game.app.store.checking, 1)
    verified = len(played)
    assert "continue" in game.scene.spots()
    assert game.app.store.unfinished().hand_number == 4 and len(played) == verified


def test_continue_pressed_before_the_checks_have_ended_goes_on_with_the_game(games):
    saved(Rules(), 3)
    game = games.open()
    game.press("continue")
    game.release("continue")
    assert game.app.store.checking
    game.wait(1)
    game.click(game.scene.first_focus())
    assert len(game.table.view.results) == 3


@pytest.mark.parametrize("damaged", [False, True])
def test_a_game_that_proves_to_be_over_is_counted_and_a_damaged_one_reported(games, damaged):
    path = saved(Rules(hands=3), 3)
    if damaged:
        path.write_text(path.read_text() + '{"seat": 0, "move": "draw"}\n' * 2)
    game = games.open()
    title = game.scene
    game.wait(1)
    assert "continue" not in title.spots()
    assert len(game.app.store.profiles.current.results) == (not damaged)
    assert ("could not be read" in game.scene.spoken()) == damaged
