"""One person with the mascots: the seats, the pace, Take back, the record and what is earned."""

from dataclasses import replace
from random import Random
from unittest.mock import AsyncMock

import pytest

from okey.engine import Rules, shuffled_deal, view_for
from okey.play.dialogue import Cue, lines_of
from okey.play.record import parse_record, replay
from okey.play.seating import Player, against_mascots
from okey.progress.results import results_of
from okey.progress.stakes import Stakes
from okey.rooms.limits import Pace, Rate
from okey.rooms.ports import now
from okey.rooms.seals import verified
from tools.support.in_memory import ROOMY, InlineWorkers
from tools.support.serving import on_disk

ONE_HAND = {"hands": 1, "players": 2}


def deals(starter=0, **rules):
    """The first deal. Any later one is shuffled afresh."""
    return [shuffled_deal(Rules(**rules), starter, Random(3))]


@pytest.fixture
def alone(bare):
    def sit(server, address="", **fields):
        client = bare(server, address=address)
        welcome = client.arrive("create", alone=True, guide=True, **{"level": "easy", **fields})
        client.code, client.token = welcome.get("code"), welcome.get("token")
        return client

    return sit


def throw(client):
    return client.move(move="throw", tile=client.latest("update")["view"]["rack"][0])


def play_the_hand(client):
    while not (update := client.latest("update"))["view"]["result"]:
        if update["view"]["can"]:
            client.move(**client.ask("teach")["move"])
        else:
            client.next("update")
    return update


def seconds_to_next_move(server, client):
    client.ask("ping")
    began = server.inside(now)
    client.next("update")
    return server.inside(now) - began


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_game_is_dealt_at_once_with_the_desktops_seating(serve, alone, players):
    ada = alone(serve(), rules={"players": players}, level="hard", clock=True, chat=True)
    table, _seal, update = ada.next(), ada.next(), ada.next()
    assert (table["phase"], table["alone"], table["clock"]) == ("playing", True, False)
    assert update["events"][0]["event"] == "dealt"
    wanted = against_mascots(players, level="hard").players
    assert [seat["mascot"] for seat in table["seats"]] == [player.mascot for player in wanted]
    assert {seat["level"] for seat in table["seats"]} == {"hard"}


def test_nobody_else_comes_and_nothing_is_set_up(serve, alone, bare):
    server = serve()
    ada = alone(server)
    for kind in ("join", "watch"):
        assert bare(server).arrive(kind, code=ada.code)["why"] == "no_such_table"
    assert ada.ask("setup", clock=True)["why"] == "not_now"
    assert alone(server, seated=False).heard[0]["why"] == "bad_message"


def test_nobody_plays_for_the_person_even_after_a_restart(serve, back, tmp_path):
    with on_disk(tmp_path, deals=deals()) as server:
        ada = server.connect()
        welcome = ada.arrive("create", alone=True)
        ada.code, ada.token = welcome["code"], welcome["token"]
        before = server.state(ada.code)
        server.wait(100)
        ada.close()
        server.wait(100)
    ada = back(server := serve(tmp_path), ada)
    server.wait(100)
    assert ada.latest("table")["alone"]
    assert server.state(ada.code) == before


def test_a_mascot_who_starts_waits_only_for_the_pages_deal(serve, alone):
    server = serve(pace=Pace(), deals=deals(starter=1))
    assert 1.3 < seconds_to_next_move(server, alone(server)) < 1.6


@pytest.mark.parametrize(
    ("pace", "hurry", "least", "most"),
    [
        ({}, False, 0.6, 0.8),
        ({"speed": "slow"}, False, 0.85, 1.1),
        ({"speed": "fast"}, False, 0.3, 0.5),
        ({"speed": "fast", "take_back": True}, False, 3.9, 4.2),
        ({"take_back": True}, True, 0.1, 0.25),
    ],
)
def test_the_person_sets_the_pace(serve, alone, pace, hurry, least, most):
    server = serve(pace=Pace(), deals=deals())
    ada = alone(server)
    ada.ask("pace", **pace)
    thrown = throw(ada)
    if hurry:
        ada.ask("hurry", step=thrown["step"])
    assert least < seconds_to_next_move(server, ada) < most
    ada.watch_for("update", lambda update: update["view"]["can"])
    assert not server.table(ada.code).tempo.hurried


def test_a_change_of_pace_does_not_make_a_mascot_think_again(serve, alone):
    bots = AsyncMock(wraps=InlineWorkers())
    ada = alone(serve(pace=Pace(), deals=deals(), bots=bots))
    thrown = throw(ada)
    for speed in ("slow", "fast"):
        ada.ask("pace", speed=speed)
    ada.ask("hurry", step=thrown["step"])
    assert bots.think.call_count == 1
    assert ada.next("update")["events"][0]["seat"] == 1


def test_a_throw_comes_back_only_until_the_next_player_has_moved(serve, alone):
    server = serve(pace=Pace(), deals=deals())
    ada = alone(server)
    before = ada.latest("update")
    assert not before["guide"]["take_back"]
    assert ada.ask("take_back", step=before["step"])["why"] == "nothing_to_undo"
    thrown = throw(ada)
    assert thrown["guide"]["take_back"]
    assert ada.ask("take_back", step=thrown["step"])["view"] == before["view"]
    server.wait(10)
    assert ada.ask("take_back", step=thrown["step"])["why"] == "nothing_to_undo"
    throw(ada)
    moved = ada.next("update")
    assert not moved["guide"]["take_back"]
    assert ada.ask("take_back", step=moved["step"])["why"] == "nothing_to_undo"


def test_with_other_people_nothing_is_taken_back_or_hurried(serve, table):
    ada, _bo = table(serve(deals=deals(players=2)), rules={"players": 2})
    thrown = throw(ada)
    assert not thrown["guide"]["take_back"]
    for kind in ("take_back", "hurry", "pace"):
        assert ada.ask(kind, step=thrown["step"])["why"] == "not_now"


def test_a_game_with_a_take_back_keeps_its_seal_but_is_not_ranked(serve, back, tmp_path):
    with on_disk(tmp_path, deals=deals(players=2)) as server:
        ada = server.connect()
        welcome = ada.arrive("create", alone=True, guide=True, rules=ONE_HAND, level="easy")
        ada.code, ada.token = welcome["code"], welcome["token"]
        seal = ada.latest("seal")["seal"]
        ada.ask("pace", take_back=True)
        ada.ask("take_back", step=throw(ada)["step"])
    ada = back(server := serve(tmp_path), ada, guide=True)
    assert not play_the_hand(ada)["earned"]["ranked"]
    opened, last = ada.latest("opened"), view_for(server.state(ada.code), 0)
    assert verified(seal, opened["salt"], opened["record"], last, []).fair
    assert ada.ask("leaders", game="classic")["rows"] == []
    ada.ask("rematch", level="medium")
    earned = play_the_hand(ada)["earned"]
    assert (earned["ranked"], earned["rivals"]) == (True, "medium")
    assert [row["games"] for row in ada.ask("leaders", game="classic")["rows"]] == [1]


def test_the_record_holds_only_the_hands_that_have_ended(serve, alone):
    server = serve(deals=deals(players=2))
    ada = alone(server, rules={"hands": 2, "players": 2})
    assert parse_record(ada.ask("record")["text"]).entries == ()
    play_the_hand(ada)
    text = ada.ask("record")["text"]
    assert replay(parse_record(text)) == server.state(ada.code)
    ada.ask("next")
    assert ada.latest("update")["view"]["hand"] == 2
    assert ada.ask("record")["text"] == text
    game = server.table(ada.code).game
    assert game.ended_hands() is game.ended_hands()


def test_what_is_earned_is_what_the_desktop_would_note(serve, alone, back):
    server = serve(deals=deals(game="101", players=2))
    ada = alone(server, rules={"game": "101", **ONE_HAND})
    assert "earned" not in ada.latest("update")
    earned = play_the_hand(ada)["earned"]
    seating = against_mascots(2, Player(profile="ada"), "easy")
    record = parse_record(ada.ask("record")["text"])
    (result,) = results_of(record, seating, Stakes(id=earned["id"]))
    assert earned == {name: getattr(result, name) for name in earned}
    ada = back(server, ada, guide=True)
    assert ada.latest("update")["earned"] == earned
    ada.ask("rematch")
    assert play_the_hand(ada)["earned"]["id"] != earned["id"]


def test_a_stand_ins_game_earns_the_person_nothing(serve, table):
    server = serve(pace=replace(Pace(), bot=0, turn=0.1), deals=deals(players=2))
    (ada,) = table(server, 1, rules=ONE_HAND, clock=True, level="easy")
    assert ada.watch_for("update", lambda update: update["view"]["result"])["earned"] is None


def test_games_that_were_left_make_room_and_can_be_continued(serve, alone, back, table, tmp_path):
    server = serve(tmp_path, limits=replace(ROOMY, tables_per_address=3), deals=deals())
    playing, left = alone(server), []
    for _game in range(5):
        server.wait(1)
        left.append(alone(server))
        left[-1].close()
    assert set(server.rooms) == {playing.code, left[-1].code, left[-2].code}
    table(server, 1)
    assert back(server, left[0]).latest("table")["phase"] == "playing"


def test_games_in_play_and_floods_still_meet_the_limit(serve, alone):
    server = serve(limits=replace(ROOMY, tables_per_address=1, making_room=Rate(1, 0)))
    first = alone(server)
    assert alone(server).heard[0]["why"] == "too_many_tables"
    first.close()
    second = alone(server)
    assert second.code
    second.close()
    assert alone(server).heard[0]["why"] == "too_many_tables"
    assert alone(server, address="another").code


def test_sort_for_me_arranges_only_the_seats_own_tiles(serve, alone):
    ada = alone(serve(deals=deals()))
    rack = ada.latest("update")["view"]["rack"]
    tidy = ada.ask("sort", by="tidy", blocks=[rack])
    assert sorted(tile for block in tidy["blocks"] for tile in block) == sorted(rack)
    assert "remark" not in tidy
    assert ada.ask("sort", by="tidy", blocks=[[rack[0]] * 3])["why"] == "not_in_rack"


def test_the_mascots_talk_only_at_a_table_of_their_own(serve, alone, table):
    server = serve(deals=deals(players=2))
    ada = alone(server, rules=ONE_HAND)
    end = play_the_hand(ada)
    cues = [Cue.THEY_FINISHED] if end["view"]["winners"] == [0] else [Cue.I_FINISHED, Cue.NEXT_TIME]
    for cue, said in zip(cues, end["reactions"], strict=True):
        assert said["last_words"] and said["words"] in lines_of("hops")[cue]
    poked = lines_of("hops")[Cue.POKED]
    assert {ada.ask("poke", seat=1)["words"] for _poke in poked} == set(poked)
    assert ada.ask("poke", seat=0)["why"] == "not_now"
    (bo,) = table(server, 1, rules=ONE_HAND, level="easy")
    assert "reactions" not in play_the_hand(bo)
    assert bo.ask("poke", seat=1)["why"] == "not_now"
