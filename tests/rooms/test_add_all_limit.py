from tools.support.positions import deal_with

OPENING = ["R11 Y11 K11", "K11 K12 K13", "Y9 Y10 Y11 Y12"]


def test_a_tile_that_the_limit_keeps_back_is_named_after_the_additions(serve, table):
    rack = " ".join(OPENING) + " Y8 Y7 B1 K2 B2 R4 K6 B12 R2 Y1 K4 B9"
    server = serve(deals=[deal_with(rack, players=2, game="101")])
    rules = {"game": "101", "players": 2, "add_on_opening_turn": True, "add_limit": 1}
    host, _guest = table(server, rules=rules)
    host.move(move="lay", sets=[tiles.split() for tiles in OPENING])
    host.ask("add_all", step=host.latest("update")["step"])
    again = host.ask("add_all", step=host.latest("update")["step"])
    said = "Your yellow 7 must wait: each end of a run takes 1 tile a turn."
    assert host.latest("notice")["words"] == again["words"] == said
