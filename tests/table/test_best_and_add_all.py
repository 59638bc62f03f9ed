"""Best opening and Add all at the table, through real input events. The okey is B7."""

from okey.engine import CAFE_PENALTIES, Rules, Tile

WHOLE = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 R8 R9 R10 B9 B10 B11 K7 K8 K9 Y11 Y12 Y13 B7"


def test_best_opening_keeps_the_okey_to_finish_with(games):
    game = games.dealt(WHOLE, rules=Rules(game="101"))
    game.click("best")
    game.click("lay")
    assert game.table.view.rack == (Tile.B7,)
    game.drag(game.piece("B7"), ("pile", 0))
    game.until(lambda: game.table.view.result)
    assert game.table.view.scores[0] == -404


def test_add_all_names_the_tile_that_the_limit_keeps_back(games):
    top, bottom = (
        "R11 Y11 K11 . K11 K12 K13 . Y9 Y10 Y11 Y12",
        "Y8 B1 K2 Y7 R4 K6 B12 R2 Y1 K4 B9 B2",
    )
    rules = Rules(game="101", **CAFE_PENALTIES | {"add_limit": 1})
    game = games.dealt(f"{top} {bottom}".replace(".", ""), rules=rules)
    game.set_rack(top, bottom)
    game.click("lay")
    game.click("add")
    assert {Tile.Y7, Tile.Y8} & set(game.table.view.rack) == {Tile.Y7}
    assert game.table.notice.startswith("Your yellow 7 must wait")
