from tools.support.positions import deal_with

WHOLE = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 R8 R9 R10 B9 B10 B11 K7 K8 K9 Y11 Y12 Y13 B7"


def test_best_opening_keeps_the_okey_to_finish_with(serve, table):
    server = serve(deals=[deal_with(WHOLE, players=2, game="101")])
    host, _guest = table(server, rules={"game": "101", "players": 2})
    *sets, last = host.ask("sort", by="opening")["blocks"]
    assert last == ["B7"]
    host.move(move="lay", sets=sets)
    host.move(move="throw", tile="B7")
    assert host.latest("update")["view"]["scores"][0] == -404
