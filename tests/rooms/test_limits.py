"""Each limit that docs/online.md states. Those about sockets are in tests/net."""

import asyncio
from dataclasses import replace

from okey.rooms.limits import Limits, Pace, Rate, TokenBucket
from tools.support.in_memory import BRISK, ROOMY


def never_refilled(rate):
    return Rate(rate.burst, 0)


def test_a_message_may_be_4096_bytes_and_nested_8_deep(serve, table):
    (ada,) = table(serve(), 1, start=False)
    for size, depth, kind in [(4096, 8, "pong"), (4097, 1, "refused"), (100, 9, "refused")]:
        nest = "[" * (depth - 1) + "0" + "]" * (depth - 1)
        ada.send_text(f'{{"type": "ping", "more": {nest}}}'.ljust(size))
        assert ada.next("pong", "refused")["type"] == kind
    words = [message["words"] for message in ada.heard[-2:]]
    assert words == ["a message may be at most 4096 bytes", "brackets may be nested at most 8 deep"]


def test_a_token_bucket_refills_up_to_its_burst():
    now = [0.0]
    bucket = TokenBucket(Rate(3, 0.5), lambda: now[0])
    for now[0], granted in [(0, 3), (1, 0), (2, 1), (1000, 3)]:
        assert sum(bucket.spend() for _ in range(5)) == granted


def test_talk_is_rationed_and_a_reload_earns_no_more(serve, table, back):
    server = serve(limits=replace(ROOMY, talk=never_refilled(Limits().talk)))
    ada, bo = table(server, start=False)
    assert [ada.ask("say", kind="emote", what="wow") for _ in range(5)] == [None] * 5
    assert back(server, ada).ask("say", kind="emote", what="wow")["why"] == "talk_slower"
    assert bo.ask("say", kind="phrase", what="hello") is None


def test_after_ten_wrong_codes_a_right_one_tells_nothing_but_a_token_works(
    serve, table, bare, back
):
    server = serve()
    (ada,) = table(server, 1, start=False)
    tries = [bare(server).arrive(kind, code="000000")["why"] for kind in ("join", "watch") * 5]
    assert tries == ["no_such_table"] * 10
    for code in ("000000", ada.code):
        assert bare(server).arrive("join", code=code)["why"] == "too_many_tries"
    assert back(server, ada).latest("table")["seat"] == 0


def test_tables_are_limited_for_each_address_and_in_all(serve, bare):
    server = serve(limits=replace(ROOMY, tables=3, tables_per_address=2))
    hosts = [bare(server, address=f"192.0.2.{last}") for last in (1, 1, 1, 2, 3)]
    whys = [host.arrive("create").get("why") for host in hosts]
    assert whys == [None, None, "too_many_tables", None, "too_many_tables"]
    hosts[0].send("close")
    hosts[0].next("ended")
    assert bare(server, address="192.0.2.3").arrive("quick")["type"] == "welcome"


def test_connections_are_limited_for_each_address_and_in_all(serve, bare):
    limits = replace(ROOMY, connections=3, connections_per_address=2)
    server, whys = serve(limits=limits), []
    for last in (1, 1, 1, 2, 3):
        whys.append((client := bare(server, address=f"192.0.2.{last}")).arrive("create").get("why"))
        if whys[-1]:
            assert client.next() is None
            assert len(server.dispatcher.handlers) == whys.count(None)
    assert whys == [None, None, "busy", None, "busy"]


def test_a_table_has_room_for_eight_watchers(serve, table, bare):
    server = serve()
    (ada,) = table(server, 1, start=False)
    whys = [bare(server).arrive("watch", code=ada.code).get("why") for _ in range(9)]
    assert whys == [None] * 8 + ["table_full"]


def test_an_idle_table_expires_however_much_it_is_pinged_or_watched(serve, table, bare, tmp_path):
    server = serve(tmp_path, pace=Pace())
    (idle,), (busy,) = (table(server, 1, start=False) for _ in range(2))
    tv = bare(server)
    tv.arrive("watch", code=idle.code)
    server.wait(BRISK.idle - 100)
    idle.ask("ping")
    tv.ask("language", language="en")
    busy.ask("profile", name="Bo")
    server.wait(101)
    assert idle.next("ended")["words"] == "The table was closed because nobody was playing."
    assert len(server.rooms) == 1
    assert [path.stem for path in (tmp_path / "tables").iterdir()] == [busy.code]


def test_a_flood_is_cut_off(serve, table):
    rate = never_refilled(Limits().messages)
    (ada,) = table(serve(limits=replace(ROOMY, messages=rate)), 1, start=False)
    for _ in range(rate.burst):
        ada.send("ping")
    ended = ada.next("ended")
    assert (ended["why"], ended["retry"]) == ("too_fast", True)
    pongs = sum(message["type"] == "pong" for message in ada.heard)
    assert pongs == rate.burst - 1


def test_a_connection_has_ten_seconds_to_say_something(serve, bare):
    server = serve()
    prompt, silent = bare(server), bare(server)
    server.wait(9.9)
    assert prompt.arrive("create")["type"] == "welcome"
    server.wait(0.2)
    assert silent.arrive("create")["why"] == "bad_message"
    assert prompt.ask("ping")["type"] == "pong"


def test_a_client_with_too_much_waiting_for_it_is_dropped(serve, table):
    ada, slow = table(serve(limits=replace(ROOMY, unsent_bytes=1200)), start=False, chat=True)
    slow.connection.stalled, away = True, []
    for _ in range(3):
        ada.ask("say", kind="chat", what="x" * 200)
        away.append(ada.latest("table")["seats"][1]["away"])
    assert away == [False, False, True]


def test_messages_handed_in_at_once_are_answered_in_order(serve, table):
    class SlowWorkers:
        async def think(self, work, *given):
            await asyncio.sleep(0)
            return work(*given)

    server = serve(hints=SlowWorkers())
    ada, _bo = table(server, rules={"players": 2})
    texts = '{"type": "sort", "by": "runs"}', '{"type": "ping"}'
    ada.ask("ping")

    async def at_once():
        await asyncio.gather(*map(ada.connection.handler.receive, texts))

    server.run(at_once())
    assert [ada.next("sorted", "pong")["type"] for _text in texts] == ["sorted", "pong"]
