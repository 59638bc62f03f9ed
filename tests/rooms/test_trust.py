"""Seats need their tokens, bad moves change nothing, and what people type stays text."""

import hashlib

import pytest

from okey.direction import isolated
from tools.fuzz_messages.rounds import fuzz
from tools.support.clients import until
from tools.support.positions import SETS, deal_with

TWO = {"players": 2}


@pytest.fixture
def server(serve, tmp_path):
    return serve(tmp_path, deals=[deal_with(SETS, players=2)])


def test_a_seat_needs_its_own_token(server, table, bare, tmp_path):
    ada, _bo = table(server, rules=TWO)
    (stranger,) = table(server, 1, start=False)
    stored_key = server.table(ada.code).seats[0].person.key
    for token in ("", ada.token[:-1], ada.token.swapcase(), "ğ" * 32, stranger.token, stored_key):
        client = bare(server)
        assert client.arrive("resume", code=ada.code, token=token)["why"] == "bad_token"
        assert client.next() is None
    assert ada.ask("ping")["type"] == "pong"
    assert not any(ada.token in path.read_text() for path in (tmp_path / "tables").iterdir())


def test_a_seat_is_open_on_one_screen_at_a_time(server, table, back):
    ada, _bo = table(server, rules=TWO)
    again = back(server, ada)
    assert ada.next("ended")["why"] == "replaced"
    assert again.move(move="throw", tile="R1")["type"] == "update"


@pytest.mark.parametrize("how", ["removed", "left"])
def test_a_token_dies_with_its_seat_and_a_bot_plays_on(server, table, bare, how):
    ada, bo = table(server, rules=TWO)
    ada.ask("remove", seat=1) if how == "removed" else bo.send("leave")
    assert bo.next("ended")["why"] == how
    assert bare(server).arrive("resume", code=bo.code, token=bo.token)["why"] == "bad_token"
    ada.move(move="throw", tile="R1")
    until(lambda: ada.latest("update")["view"]["turns_played"] == 2)


def test_moves_out_of_turn_stale_illegal_or_unseated_change_nothing(server, table, bare, tmp_path):
    ada, bo = table(server, rules=TWO)
    tv = bare(server)
    tv.arrive("watch", code=ada.code)
    step, before = ada.latest("update")["step"], server.state(ada.code)
    record = next((tmp_path / "tables").glob("*.jsonl"))
    saved, throw = record.read_bytes(), {"move": "throw", "tile": "R1"}
    for client, kind, fields, why in [
        (bo, "move", {"step": step, "move": {"move": "draw"}}, "not_your_turn"),
        (bo, "move", {"step": step, "seat": 0, "move": {**throw, "seat": 0}}, "not_your_turn"),
        (tv, "move", {"step": step, "move": throw}, "no_seat"),
        (ada, "move", {"step": step - 1, "move": throw}, "stale"),
        (ada, "move", {"step": step + 1, "move": throw}, "stale"),
        (ada, "move", {"move": throw}, "bad_message"),
        (ada, "move", {"step": step, "move": {"move": "throw", "tile": "B7"}}, "not_in_rack"),
        (ada, "move", {"step": step, "move": {"move": "fly"}}, "bad_message"),
        (ada, "undo", {"step": step}, "nothing_to_undo"),
        (ada, "setup", {"rules": {"game": "101"}, "chat": True}, "not_now"),
        (ada, "create", {"version": 1}, "not_now"),
    ]:
        refusal = client.ask(kind, **fields)
        assert (refusal["type"], refusal["why"]) == ("refused", why)
        assert refusal["words"]
    assert (server.state(ada.code), record.read_bytes()) == (before, saved)
    assert (bo.latest("update")["step"], bo.latest("table")["chat"]) == (step, False)


def test_a_move_sent_twice_is_played_once_even_when_it_is_legal_again(server, table):
    ada, bo = table(server, rules=TWO)
    ada.move(move="throw", tile="R1")
    draw = {"step": bo.latest("update")["step"], "move": {"move": "draw"}}
    bo.send("move", **draw)
    assert bo.ask("move", **draw)["why"] == "stale"
    bo.move(move="throw", tile=bo.latest("update")["view"]["rack"][0])
    ada.move(move="draw")
    assert "draw" in (ada.move(move="throw", tile="R2"), bo.latest("update"))[1]["view"]["can"]
    before = server.state(ada.code)
    assert bo.ask("move", **draw)["why"] == "stale"
    assert server.state(ada.code) == before


def test_only_the_host_runs_the_table(server, table):
    ada, bo = table(server, start=False)
    before = ada.latest("table")
    for kind, fields in [
        ("setup", {"chat": True}),
        ("mascot", {"seat": 2, "level": "hard"}),
        ("swap_seats", {"seat": 0, "other": 1}),
        ("remove", {"seat": 0}),
        ("start", {}),
        ("close", {}),
    ]:
        assert bo.ask(kind, **fields)["why"] == "host_only"
    assert ada.latest("table") == before
    ada.send("leave")
    assert bo.watch_for("table", lambda table: table["hosting"])["can_start"]


def test_the_seal_comes_before_the_deal_and_is_opened_as_the_protocol_says(server, table):
    ada, bo = table(server, rules=TWO)
    ada.move(move="finish", tile=ada.latest("update")["view"]["rack"][-1])
    opened = bo.latest("opened")
    kinds = [m["type"] for m in bo.heard if m["type"] in ("seal", "update", "opened")]
    assert kinds == ["seal", "update", "update", "opened"]
    sealed = (opened["salt"] + opened["record"].splitlines()[1]).encode()
    assert hashlib.sha256(sealed).hexdigest() == bo.latest("seal")["seal"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>&amp;</b>", "<b>&amp;</b>"),
        ("{giver}%s", "{giver}%s"),
        ("'); DROP--", "'); DROP--"),
        ("A\u202eda\x00\x1b\n\tB", "Ada B"),
        ("क्\u200dष علي", "क्\u200dष علي"),
        (" \u200b ", "Otter"),
        ("Ada " * 50, "Ada Ada Ada"),
    ],
)
def test_a_name_is_one_short_line_of_text_everywhere(server, table, typed, shown):
    ada, bo = table(server, start=False, rules={**TWO, "hands": 1})
    ada.ask("profile", name=typed)
    ada.ask("say", kind="gift", what="flower", to=1)
    assert bo.latest("table")["seats"][0]["name"] == shown
    assert bo.latest("said")["words"] == f"{isolated(shown)} sends Bo a flower."
    ada.ask("start")
    ada.move(move="finish", tile=ada.latest("update")["view"]["rack"][-1])
    assert shown in bo.latest("update")["verdict"]["headline"]
    assert bo.ask("leaders", game="classic")["rows"][0]["name"] == shown


def test_chat_needs_the_hosts_leave_and_stays_one_line_of_text(server, table, bare):
    ada, bo = table(server, start=False)
    tv = bare(server)
    tv.arrive("watch", code=ada.code)
    assert bo.ask("say", kind="chat", what="hi")["why"] == "no_chat"
    assert bo.ask("say", kind="phrase", what="free text")["why"] == "bad_message"
    ada.ask("setup", chat=True)
    assert tv.ask("say", kind="chat", what="hi")["why"] == "no_seat"
    assert bo.ask("say", kind="chat", what="x" * 201)["why"] == "bad_message"
    assert bo.ask("say", kind="chat", what="<i>{0}</i>\r\n\u202e%s") is None
    tv.ask("ping")
    assert [m["words"] for m in tv.heard if m["type"] == "said"] == ["<i>{0}</i> %s"]


def test_damaged_messages_harm_neither_the_server_nor_the_desktop():
    answers = fuzz(500)
    assert {"accepted", "bad_message", "host_only", "client ended"} <= set(answers)
