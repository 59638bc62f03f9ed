"""Each limit that docs/online.md states."""

import json
import socket
from dataclasses import replace

import aiohttp
import pytest

from okey.engine import Rules
from okey.rooms.limits import MOST_BYTES, Limits, Rate, TokenBucket
from tools.support.clients import PATIENCE, fetched, gathered, until
from tools.support.positions import deal_with
from tools.support.serving import BRISK, ROOMY


def never_refilled(rate):
    return Rate(rate.burst, 0)


def via(address):
    return {"X-Forwarded-For": address}


def test_a_message_may_be_4096_bytes_and_nested_8_deep(serve, table):
    (ada,) = table(serve(), 1, start=False)
    for size, depth, kind in [(4096, 8, "pong"), (4097, 1, "refused"), (100, 9, "refused")]:
        nest = "[" * (depth - 1) + "0" + "]" * (depth - 1)
        ada.send_text(f'{{"type": "ping", "more": {nest}}}'.ljust(size))
        assert ada.next("pong", "refused")["type"] == kind
    words = [message["words"] for message in ada.heard[-2:]]
    assert words == ["a message may be at most 4096 bytes", "brackets may be nested at most 8 deep"]


def test_a_far_larger_message_is_not_read_and_the_seat_is_kept(serve, table, back):
    server = serve()
    (ada,) = table(server, 1, start=False)
    ada.send_text("[" * (5 * MOST_BYTES))
    assert ada.next("refused", "pong") is None
    assert back(server, ada).latest("table")["seat"] == 0


@pytest.mark.parametrize("flood", ["messages", "ping frames"])
def test_a_flood_is_cut_off(serve, table, flood):
    rate = never_refilled(Limits().messages)
    (ada,) = table(serve(limits=replace(ROOMY, messages=rate)), 1, start=False)
    for _ in range(rate.burst):
        ada.send("ping") if flood == "messages" else ada.ping_frame()
    ended = ada.next("ended")
    assert (ended["why"], ended["retry"]) == ("too_fast", True)
    pongs = sum(message["type"] == "pong" for message in ada.heard)
    assert pongs == (rate.burst - 1 if flood == "messages" else 0)


def test_an_allowance_refills_up_to_its_burst():
    now = [0.0]
    allowance = TokenBucket(Rate(3, 0.5), lambda: now[0])
    for now[0], granted in [(0, 3), (1, 0), (2, 1), (1000, 3)]:
        assert sum(allowance.spend() for _ in range(5)) == granted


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
    server = serve(limits=replace(ROOMY, tables=3, tables_per_address=2), behind_proxy=True)
    hosts = [bare(server, **via(f"192.0.2.{last}")) for last in (1, 1, 1, 2, 3)]
    whys = [host.arrive("create").get("why") for host in hosts]
    assert whys == [None, None, "too_many_tables", None, "too_many_tables"]
    hosts[0].send("close")
    hosts[0].next("ended")
    assert bare(server, **via("192.0.2.3")).arrive("quick")["type"] == "welcome"


def test_connections_are_limited_for_each_address_and_in_all(serve, bare):
    limits = replace(ROOMY, connections=3, connections_per_address=2)
    server, whys = serve(limits=limits, behind_proxy=True), []
    for last in (1, 1, 1, 2, 3):
        whys.append((client := bare(server, **via(f"192.0.2.{last}"))).arrive("create").get("why"))
        if whys[-1]:
            assert client.next() is None
            until(lambda: len(server.server.dispatcher.handlers) == whys.count(None))
    assert whys == [None, None, "busy", None, "busy"]


@pytest.mark.parametrize(
    ("behind_proxy", "first", "second", "same"),
    [
        (False, "192.0.2.1", "192.0.2.2", True),
        (True, "192.0.2.1", "192.0.2.2", False),
        (True, "192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1", True),
        (True, "2001:db8::1", "2001:db8::2", True),
        (True, "2001:db8:1::1", "2001:db8:2::1", False),
    ],
)
def test_arrivals_are_rationed_by_an_address_that_a_client_cannot_forge(
    serve, bare, behind_proxy, first, second, same
):
    server = serve(limits=replace(ROOMY, arrivals=Rate(1, 0)), behind_proxy=behind_proxy)
    assert bare(server, **via(first)).arrive("create")["type"] == "welcome"
    assert bare(server, **via(second)).arrive("create").get("why") == ("busy" if same else None)


def test_a_table_has_room_for_eight_watchers(serve, table, bare):
    server = serve()
    (ada,) = table(server, 1, start=False)
    whys = [bare(server).arrive("watch", code=ada.code).get("why") for _ in range(9)]
    assert whys == [None] * 8 + ["table_full"]


def test_connections_that_say_nothing_are_closed(serve, bare):
    server = serve(pace=replace(BRISK, first_message=0.3))
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as silent:
        silent.sendall(b"GET / HTT")
        assert bare(server).next()["why"] == "bad_message"
        assert silent.recv(1) == b""


def test_bare_connections_are_limited_too(serve, tidy):
    server = serve(limits=replace(ROOMY, connections_per_address=1))
    place = ("127.0.0.1", server.port)
    held = [tidy.enter_context(socket.create_connection(place, PATIENCE)) for _ in range(9)]
    assert held[8].recv(1) == b""
    held[7].sendall(b"GET /health HTTP/1.0\r\n\r\n")
    assert b"200" in held[7].recv(20)


def test_a_page_from_another_site_cannot_open_the_websocket(serve, bare):
    server = serve()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        bare(server, Origin="https://elsewhere.test")
    assert bare(server, Origin=server.url).arrive("create")["type"] == "welcome"


def test_an_idle_table_expires_however_much_it_is_pinged_or_watched(serve, table, bare, tmp_path):
    server = serve()
    (idle,), (busy,) = (table(server, 1, start=False) for _ in range(2))
    tv = bare(server)
    tv.arrive("watch", code=idle.code)

    def age(seconds):
        for room in server.server.rooms.values():
            room.table.used_at -= seconds

    server.inside(lambda: age(BRISK.idle - 100))
    idle.ask("ping")
    tv.ask("language", language="en")
    busy.ask("profile", name="Bo")
    server.inside(lambda: age(101))
    assert idle.next("ended")["words"] == "The table was closed because nobody was playing."
    assert json.loads(fetched(f"{server.url}/health")[2])["tables"] == 1
    assert [path.stem for path in (tmp_path / "tables").iterdir()] == [busy.code]


def test_a_client_that_never_reads_holds_nobody_up_and_is_dropped(serve, table, back):
    limits = replace(ROOMY, unsent_bytes=50_000)
    server = serve(limits=limits, deals=[deal_with(players=2)])
    ada, slow = table(server, rules={"players": 2}, chat=True)

    def narrow():
        connection = list(server.table(ada.code).peers)[1].connection._transport
        connection.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)

    server.inside(narrow)
    for _ in range(20_000):
        assert ada.ask("say", kind="chat", what="🍵" * 200) is None
        if len(server.table(ada.code).peers) == 1:
            break
    assert ada.latest("table")["seats"][1]["away"]
    assert back(server, slow).latest("update")["view"]["seat"] == 1


def test_a_line_that_has_gone_dead_is_noticed_and_one_that_answers_is_kept(serve, table):
    server = serve(pace=replace(BRISK, heartbeat=1))
    (awake,) = gathered(server.url, Rules(), 1)
    guests = list(server.table(awake.lobby.code).peers)
    (asleep,) = table(server, 1, start=False)
    until(lambda: not server.table(asleep.code).peers, awake)
    assert list(server.table(awake.lobby.code).peers) == guests
