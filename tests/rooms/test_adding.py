from tools.support.positions import deal_with

OPENING = ["R11 R12 R13", "K11 K12 K13", "Y9 Y10 Y11 Y12"]


def test_add_all_leaves_the_okey_to_its_owner_and_says_so(serve, table):
    rack = " ".join(OPENING) + " B7 B1 K2 B2 Y4 K6 B3 R2 Y1 K4 B9 R5"
    server = serve(deals=[deal_with(rack, players=2, game="101")])
    host, _guest = table(server, rules={"game": "101", "players": 2, "add_on_opening_turn": True})
    host.move(move="lay", sets=[tiles.split() for tiles in OPENING])
    refusal = host.ask("add_all", step=host.latest("update")["step"])
    assert refusal["why"] == "nothing_fits" and refusal["words"].startswith("Only your okey fits.")
