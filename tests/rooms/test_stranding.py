"""Someone can always begin the next game, and a game in play is never thrown away."""

from dataclasses import replace

import pytest

from okey.rooms.limits import Pace
from tools.support.positions import SETS, deal_with
from tools.support.serving import on_disk

PACE = Pace(deal=0, bot=0)
TWO = {"players": 2}
CEM = "c" * 20
DAY = 24 * 3600


def lobby(client, *keys):
    return tuple(client.latest("table")[key] for key in keys)


def test_the_hosts_role_is_lent_after_the_grace_and_goes_back_with_them(serve, table, back):
    server = serve(pace=PACE)
    host, bo, cem = table(server, 3, start=False)
    host.close()
    server.wait(19)
    assert lobby(bo, "can_start", "host_away") == (False, True)
    server.wait(4)
    assert lobby(bo, "can_start", "host_away") == (True, False)
    assert cem.latest("notice")["words"] == "The host is away, so Bo is the host for now."
    host = back(server, host)
    assert [lobby(one, "hosting") for one in (host, bo)] == [(True,), (False,)]
    assert bo.latest("notice")["words"] == "The host is back."


@pytest.mark.parametrize("goes", ["close", "leave"])
def test_a_lent_role_is_passed_on_again(serve, table, goes):
    server = serve(pace=PACE)
    host, bo, cem = table(server, 3, start=False)
    host.close()
    server.wait(23)
    bo.close() if goes == "close" else bo.send("leave")
    server.wait(23)
    assert cem.ask("start") is None


def test_a_tv_that_is_switched_off_strands_nobody(serve, bare):
    server = serve(pace=PACE)
    tv, guest = bare(server), bare(server)
    guest.arrive("join", code=tv.arrive("create", seated=False)["code"])
    tv.close()
    server.wait(23)
    assert guest.ask("start") is None


def test_a_host_whose_phone_sleeps_in_a_game_cannot_be_turned_out(serve, table):
    server = serve(pace=PACE)
    host, guest = table(server, rules=TWO)
    host.close()
    server.wait(60)
    assert guest.ask("remove", seat=0)["why"] == "host_only"


@pytest.fixture
def finished(table):
    """Ada has won a game of three against Bo and a mascot, and Cem has come since."""

    def play(server):
        ada, bo = table(server, rules={"players": 3, "points": 2})
        ada.move(move="finish", tile="B2")
        cem = server.connect()
        cem.code = ada.code
        cem.token = cem.arrive("join", code=ada.code, name="Cem", who=CEM)["token"]
        return ada, bo, cem

    return play


WON = {"pace": PACE, "deals": [deal_with(f"{SETS} B2", players=3)]}


def test_a_friend_who_comes_to_a_finished_table_plays_in_the_next_game(serve, finished, bare):
    ada, bo, cem = finished(server := serve(**WON))
    assert lobby(cem, "phase", "waiting", "seat") == ("lobby", True, 2)
    assert lobby(bo, "phase", "watchers") == ("over", 0)
    assert [seat["coming"] for seat in bo.latest("table")["seats"]] == [None, None, "Cem"]
    assert bare(server).arrive("join", code=ada.code)["why"] == "table_full"
    assert "update" not in {message["type"] for message in cem.heard}
    ada.ask("rematch")
    assert lobby(cem, "phase", "waiting") == ("playing", False)
    assert len(cem.latest("update")["view"]["rack"]) >= 14


@pytest.mark.parametrize("goes", ["close", "leave"])
def test_a_friend_who_finds_everyone_gone_can_start_a_game(serve, finished, goes):
    *players, cem = finished(server := serve(**WON))
    for player in players:
        player.close() if goes == "close" else player.send("leave")
    server.wait(23)
    assert cem.ask("start") is None


def test_a_friend_who_does_not_wait_frees_the_seat(serve, finished):
    ada, _bo, cem = finished(serve(**WON))
    cem.send("leave")
    ada.ask("rematch")
    assert [seat["person"] for seat in ada.latest("table")["seats"]] == [True, True, False]


def test_a_waiting_friend_outlives_a_restart_and_has_no_part_in_the_last_game(
    finished, back, serve, tmp_path
):
    with on_disk(tmp_path, **WON) as server:
        *_players, cem = finished(server)
    cem = back(serve(tmp_path), cem)
    assert lobby(cem, "waiting") == (True,)
    assert [row["name"] for row in cem.ask("leaders", game="classic")["rows"]] == ["Ada", "Bo"]


def test_an_idle_game_sleeps_and_wakes_as_it_stood(serve, table, back, tmp_path):
    server = serve(tmp_path, pace=PACE)
    host, guest = table(server, rules=TWO)
    before = guest.latest("update")["view"]
    assert lobby(guest, "kept_for") == (7 * DAY,)
    server.wait(3700)
    assert server.rooms
    for client in (host, guest):
        client.close()
    server.wait(3)
    assert not server.rooms
    assert back(server, guest).latest("update")["view"] == before


def test_a_game_that_cannot_be_written_does_not_sleep(serve, table, tmp_path):
    server = serve(tmp_path, pace=PACE)
    (tmp_path / "dormant").touch()
    for client in table(server, rules=TWO):
        client.close()
    server.wait(3700)
    assert server.rooms


@pytest.mark.parametrize(("idle", "kept"), [(3600, False), (None, True)])
def test_a_server_that_stores_nothing_says_how_long_it_keeps_a_game(serve, table, idle, kept):
    server = serve(pace=replace(PACE, idle=idle))
    (host,) = table(server, 1, rules=TWO)
    assert lobby(host, "kept_for") == (idle,)
    host.close()
    server.wait(3700)
    assert bool(server.rooms) == kept


@pytest.mark.parametrize("idle", [None, 3600])
def test_only_at_home_does_a_name_claim_a_seat_and_only_once(serve, table, back, tmp_path, idle):
    pace = replace(PACE, idle=idle)
    with on_disk(tmp_path, pace=pace) as server:
        host, guest = table(server, rules=TWO)
        rack = guest.latest("update")["view"]["rack"]
    server = serve(tmp_path, pace=pace)
    comers = [server.connect() for _comer in range(3)]
    answers = [comers[0].arrive("join", code=host.code, name="Ada")["type"]]
    host = back(server, host)
    answers += [one.arrive("join", code=host.code, name="bo")["type"] for one in comers[1:]]
    assert answers == ["ended", "ended" if idle else "welcome", "ended"]
    if not idle:
        assert comers[1].latest("update")["view"]["rack"] == rack
        assert "joined as Bo" in host.latest("notice")["words"]


def test_a_rematch_waits_for_someone_whose_line_has_only_just_dropped(serve, finished):
    ada, bo, _cem = finished(server := serve(**WON))
    bo.ask("rematch")
    ada.close()
    server.wait(19)
    assert lobby(bo, "phase") == ("over",)
    server.wait(4)
    assert lobby(bo, "phase") == ("playing",)


def test_friends_have_two_minutes_to_find_their_phones_when_a_game_is_reopened(
    serve, table, back, tmp_path
):
    pace = replace(PACE, idle=None)
    with on_disk(tmp_path, pace=pace, deals=[deal_with(players=2, starter=1)]) as server:
        host, _guest = table(server, rules=TWO)
    host = back(server := serve(tmp_path, pace=pace), host)
    stood_in = []
    for seconds in (119, 2):
        server.wait(seconds)
        stood_in.append(host.latest("table")["seats"][1]["stand_in"])
    assert stood_in == [False, True]


def test_someone_who_comes_back_as_the_server_stops_is_not_told_that_their_seat_has_gone(
    serve, table, tmp_path
):
    server = serve(tmp_path)
    (host,) = table(server, 1, rules=TWO)
    server.inside(server.dispatcher.stop)
    ended = server.connect().arrive("resume", code=host.code, token=host.token)
    assert (ended["why"], ended["retry"]) == ("stopping", True)


def test_a_game_that_a_failing_disk_cannot_wake_is_not_said_to_have_gone(
    serve, table, back, tmp_path
):
    server = serve(tmp_path, pace=PACE)
    (host,) = table(server, 1, rules=TWO)
    host.close()
    server.wait(3700)
    (tmp_path / "tables").rmdir()
    (tmp_path / "tables").touch()
    assert server.connect().arrive("resume", code=host.code, token=host.token)["retry"]
    assert server.connect().arrive("resume", code=host.code, token="a guess")["why"] == "bad_token"
    (tmp_path / "tables").unlink()
    assert lobby(back(server, host), "phase") == ("playing",)


def test_a_host_is_not_shut_out_by_whoever_was_lent_the_role(serve, bare):
    server = serve(pace=PACE)
    host, bo = bare(server), bare(server)
    code = host.arrive("create", name="Cem", who=CEM)["code"]
    bo.arrive("join", code=code)
    host.close()
    server.wait(23)
    assert bo.ask("remove", seat=0) is None
    assert bare(server).arrive("join", code=code, name="Cem", who=CEM)["type"] == "welcome"


def test_nor_turned_out_of_a_game_that_began_without_them(serve, table, back):
    server = serve(pace=PACE)
    host, bo = table(server, start=False)
    host.close()
    server.wait(23)
    bo.ask("start")
    assert bo.ask("remove", seat=0)["why"] == "not_now"
    assert lobby(back(server, host), "seat", "hosting") == (0, True)


@pytest.mark.parametrize(("avatar", "seat"), [("fish", 1), ("heron", 2), ("otter", None)])
def test_of_two_friends_with_one_name_neither_gets_the_others_rack(serve, tmp_path, avatar, seat):
    pace = replace(PACE, idle=None)
    with on_disk(tmp_path, pace=pace) as server:
        host = server.connect()
        code = host.arrive("create")["code"]
        for worn in ("fish", "heron"):
            server.connect().arrive("join", code=code, name="Ali", avatar=worn)
        host.ask("start")
    ali = serve(tmp_path, pace=pace).connect()
    answer = ali.arrive("join", code=code, name="Ali", avatar=avatar)
    assert (ali.latest("table")["seat"] if answer["type"] == "welcome" else None) == seat


def test_a_waiting_friend_whose_phone_has_forgotten_the_seat_does_not_take_a_second(
    finished, serve, back, tmp_path
):
    pace = replace(PACE, idle=None)
    with on_disk(tmp_path, **WON | {"pace": pace}) as server:
        ada, *_others = finished(server)
    ada = back(server := serve(tmp_path, pace=pace), ada)
    assert server.connect().arrive("join", code=ada.code, name="Cem")["type"] == "welcome"
    assert "joined as Cem" in ada.latest("notice")["words"]
