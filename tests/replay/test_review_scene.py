"""The review on the desktop says first what the hand cost."""

from okey.engine import Rules, queries
from okey.play.seating import Player, Seating
from okey_scenes.games import begin
from tools.support.driver import dealt
from tools.support.held_worker import HeldWorker
from tools.support.positions import SETS

HOPELESS = "R1 R1 R3 R5 R8 R10 R13 Y2 Y4 Y6 Y9 Y12 B1 B3 B5 B8 B11 K2 K4 K7 K10 K13"


def test_after_an_unopened_hand_hops_leads_with_its_cost_and_then_the_slips(games):
    game = games.open(record=dealt(HOPELESS, rules=Rules(game="101", hands=1)))
    while not game.table.view.result:
        game.until(lambda: game.table.view.result or (game.table.my_turn and not game.scene.busy))
        view = game.table.view
        if view.must_draw and view.can:
            game.click("stock")
        elif view.can:
            free = [t for t in view.rack if not queries.throw_penalty(view, t)]
            game.drag(game.piece(max(free, key=lambda tile: tile.number).name), ("pile", 0))
    game.until(lambda: "review" in game.scene.spots())
    game.wait(1)
    charged = game.table.view.result.changes[0]
    game.click("review")
    review = game.scene
    assert f"cost you {charged} points" in game.table.teaching.words
    assert review.moment is None
    game.click("next")
    assert review.trying and game.table.teaching.words.startswith("Here you threw the")

    worker = HeldWorker(game)
    for _moment in range(2):
        assert review.trying
        game.press(game.piece(review.moment.played.tile.name))
        game.move(("pile", 0))
        game.release(("pile", 0))
        assert len(worker.jobs) == 1 and not {"next", "reveal"} & set(review.spots())
        worker.answer()
        assert game.table.teaching.words.startswith(review.moment.words) and not game.table.sent
        game.wait(0.5)
        game.click("next")
    while game.scene is review:
        game.click("menu")

    game.click("review")
    assert game.table.teaching.words == "Let me think back over that hand…"
    game.click("menu")
    assert not worker.jobs
    game.click("review")
    worker.answer()
    assert game.scene.moments == review.moments
    assert game.table.view.turns_played == 0


def test_at_a_family_table_hops_thinks_over_the_chosen_persons_rack(games):
    game = games.open()
    record = dealt(SETS, rules=Rules(players=2))
    begin(game.app, record, Seating((Player(name="Ada"), Player(name="Bo")), open_racks=True))
    game.until_my_move()
    game.play_move()
    game.until(lambda: "review" in game.scene.spots())
    game.wait(1)
    racks, worker = game.table.view.result.racks, HeldWorker(game)
    game.click("review")
    game.click("answer 1")
    assert worker.jobs and game.table.player.name == "Bo"
    assert sorted(game.table.rack.tiles) == sorted(racks[1])
