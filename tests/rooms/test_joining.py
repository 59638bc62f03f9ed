"""Quick matches, and tables that cannot be joined."""

from dataclasses import replace

from tools.support.in_memory import BRISK

TWO = {"players": 2}


def test_a_quick_match_seats_those_who_want_the_same_game(serve, bare):
    server = serve()
    clients = [bare(server) for _client in range(3)]
    wishes = TWO, {**TWO, "game": "101"}, TWO
    first, other, second = (
        client.arrive("quick", rules=rules)["code"]
        for client, rules in zip(clients, wishes, strict=True)
    )
    assert first == second != other
    assert [client.latest("table")["phase"] for client in clients] == [
        "playing",
        "lobby",
        "playing",
    ]
    assert clients[0].ask("say", kind="chat", what="hello")["why"] == "no_chat"
    assert clients[1].ask("start")["why"] == "not_now"


def test_a_quick_match_offers_mascots_after_a_wait(serve, bare):
    alone = bare(serve(pace=replace(BRISK, offer_bots=0.05)))
    alone.arrive("quick")
    alone.watch_for("table", lambda table: table["bots_offered"])
    assert alone.ask("start") is None
    assert [seat["person"] for seat in alone.latest("table")["seats"]] == [
        True,
        False,
        False,
        False,
    ]


def test_a_full_table_a_started_one_and_another_version_are_each_explained(serve, table, bare):
    server = serve()
    full, started = table(server, start=False, rules=TWO)[0], table(server)[0]
    tries = {"code": full.code}, {"code": started.code}, {"code": full.code, "version": 2}
    assert [bare(server).arrive("join", **fields)["words"] for fields in tries] == [
        "That table is full.",
        "That table's game has already started.",
        "This game and the host's are different versions. Update the older one.",
    ]


def test_a_head_start_is_refused_wherever_rules_are_given(serve, bare):
    server, ahead = serve(), {**TWO, "head_start": [4, 0]}
    for kind in ("create", "quick"):
        client = bare(server)
        client.send(kind, version=1, rules=ahead)
        assert "cannot have a head_start" in str(
            client.next("welcome", "ended", "error", "refused")
        )
    host = bare(server)
    host.arrive("create", rules={**TWO, "head_start": [0, 0]})
    assert "cannot have a head_start" in str(host.ask("setup", rules=ahead))
    assert "head_start" not in host.latest("table")["rules"]
