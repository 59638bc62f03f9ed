"""A seat is kept for each online table, through damage, other copies and release 1.0.0."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from okey.engine import Rules
from okey.play.seating import Player
from okey.storage import Store
from okey.storage.kept_seat import KeptSeat

SAMPLES = Path(__file__).parents[1] / "samples"
SEAT = (SAMPLES / "seat-v1.json").read_text(encoding="utf-8")


def sit(store, code, **fields):
    ticket = f"http://192.168.1.20:8101/t/{code}#Token{code}"
    seat = KeptSeat(path=store.seats.path_for(ticket), ticket=ticket, **fields)
    store.seats.keep(seat, first=True)
    return seat


def codes(home):
    return [seat.code for seat in Store(home).seats.all()]


def put(home, content):
    path = home / "seats" / "one.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(
    "content",
    [SEAT.encode(), SEAT.replace("\n", "\r\n").encode("utf-8-sig"), SEAT.encode("utf-16")],
    ids=["as written", "BOM and CRLF", "UTF-16"],
)
def test_the_sample_is_read_whole(home, content):
    path, store = put(home, content), Store(home)
    assert store.seats.all() == [
        KeptSeat(
            path=path,
            ticket="http://127.0.0.1:8102/t/482913#gVI7yTDoepNB2HbDIpCCWaLG9C_zQBhd",
            server="5f0c6a1e9b7d4c2a8e3f1b6d0a9c7e45",
            profile="41bb5894c1a0d3e5",
            folder=2,
            link="http://192.168.1.20:8102/t/482913",
            rules=Rules(game="101", players=3, hands=3),
            players=(
                Player(name="Deniz", avatar="fish"),
                Player(name="İpek", avatar="heron"),
                Player(mascot="hops"),
            ),
            own=1,
            scores=(101, -101, 34),
        )
    ]
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "could not be read"),
        (SEAT[:200], "could not be read"),
        (SEAT.replace("/t/482913#", "/t/../../#"), '"ticket"'),
        (SEAT.replace('"folder": 2', '"folder": "../.."'), '"folder"'),
        (SEAT.replace('"version": 1', '"version": 2'), "newer Pond Okey"),
    ],
    ids=["empty", "torn", "no ticket", "no folder", "newer"],
)
def test_a_seat_that_cannot_be_used_is_kept_aside_and_the_others_stay(home, text, told):
    put(home, text.encode())
    store = Store(home)
    other = sit(store, "111111")
    assert store.seats.all() == [other]
    (notice,) = store.take_notices()
    assert told in notice
    assert [file.read_bytes() for file in home.glob("kept-aside/*/*")] == [text.encode()]


@pytest.mark.parametrize(
    "wrong",
    [{"own": 7}, {"scores": [1]}, {"players": [{"mascot": "yeti"}]}, {"rules": 3}, {"phase": "x"}],
    ids=lambda wrong: next(iter(wrong)),
)
def test_a_wrong_detail_does_not_lose_the_seat(home, wrong):
    put(home, json.dumps(json.loads(SEAT) | wrong).encode())
    store = Store(home)
    assert [seat.code for seat in store.seats.all() + store.seats.all()] == ["482913"] * 2
    (notice,) = store.take_notices()
    assert f'"{next(iter(wrong))}"' in notice


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ({"name": "İpek", "avatar": "heron", "mascot": "hops"}, Player(mascot="hops")),
        ({"name": "İpek", "hints": False}, Player(name="İpek")),
    ],
)
def test_a_player_reads_the_same_before_and_after_the_seat_is_kept_again(home, written, read):
    fields = json.loads(SEAT)
    fields["players"][2] = written
    put(home, json.dumps(fields).encode())
    store = Store(home)
    (seat,) = store.seats.all()
    store.seats.keep(seat)
    assert seat.players[2] == read and Store(home).seats.all() == [seat]


def test_two_copies_keep_their_own_seats_and_know_of_each_others(home):
    one, two = Store(home), Store(home)
    first, second = sit(one, "111111"), sit(two, "222222")
    assert codes(home) == ["222222", "111111"]
    assert two.seats.is_in_another_copy(first.path) and not two.seats.hold(first.path, 0)
    assert not one.seats.is_in_another_copy(first.path)
    one.seats.drop(first)
    one.save_settings()
    assert (codes(home), Store(home).settings.ticket) == (["222222"], second.ticket)


def test_a_seat_given_up_in_another_copy_does_not_come_back_from_the_settings(home):
    one, two = Store(home), Store(home)
    assert two.seats.all() == []
    seat = sit(one, "111111", folder=1)
    assert (Store(home).settings.ticket, Store(home).settings.hosting) == (seat.ticket, True)
    one.seats.release(seat.path)
    two.seats.drop(seat)
    one.save_settings()
    assert (codes(home), Store(home).settings.ticket) == ([], "")


def test_a_ticket_that_a_program_puts_in_the_settings_is_listed_beside_the_rest(home):
    store = Store(home)
    sit(store, "111111")
    store.settings.ticket = "https://okey.example.org/t/222222#Abc"
    store.save_settings()
    seats = Store(home).seats.all()
    assert [(seat.site, seat.code, seat.folder) for seat in seats] == [
        ("https://okey.example.org", "222222", 0),
        ("http://192.168.1.20:8101", "111111", 0),
    ]


def test_the_table_that_release_1_0_0_hosted_is_a_saved_game_until_it_is_deleted(home):
    shutil.copytree(SAMPLES / "home-1.0.0", home, copy_function=shutil.copyfile)
    store = Store(home)
    (seat,) = store.seats.all()
    assert (seat.ticket, seat.port, seat.is_saved_game) == (store.settings.ticket, 8101, True)
    assert [one.mascot or one.name for one in seat.players] == ["İpek", "Deniz", "hops", "shelly"]
    assert (seat.own, seat.rules, store.take_notices()) == (0, Rules(points=10), [])
    store.seats.folder(seat.folder).delete(seat.code)
    store.seats.drop(seat)
    assert (codes(home), list(home.glob("hosted/tables/*"))) == ([], [])
    assert Store(home).settings.language == "tr"


def test_each_hosted_table_and_each_copy_gets_a_folder_of_its_own(home):
    one, two = Store(home), Store(home)
    first, second = one.seats.free_folder(), two.seats.free_folder()
    assert (first.path, second.path) == (home / "hosted", home / "hosted" / "2")
    sit(one, "111111", folder=first.number)
    first.release()
    second.release()
    again = one.seats.free_folder()
    assert again.path == second.path
    again.release()


def test_on_a_full_disk_a_seat_is_kept_in_memory_until_it_can_be_written(home, failing_disk):
    store = Store(home)
    with failing_disk():
        seat = sit(store, "111111")
        assert store.seats.all() == [seat]
    assert len(store.take_notices()) == 1
    store.seats.keep(replace(seat, leaving=True))
    assert [each.leaving for each in Store(home).seats.all()] == [True]


def test_a_person_has_a_lasting_secret_for_each_server(home):
    home.mkdir()
    shutil.copyfile(SAMPLES / "identity-v1.json", home / "identity.json")
    who = Store(home).seats.who
    assert who("first", "http://a:1") == "ef607c9fb2b36400ec3db61dcbf81989"
    assert len({who(one, site) for one in ("first", "other") for site in ("", "http://a:1")}) == 4
    (home / "identity.json").write_text("{")
    store = Store(home)
    assert store.seats.who("first", "") == Store(home).seats.who("first", "") != who("first", "")
    assert "kept aside" in store.take_notices()[0]


@pytest.mark.parametrize("secret", ["", "short", "\ud800" * 64], ids=["empty", "short", "no text"])
def test_a_secret_that_could_be_guessed_is_not_used(home, secret):
    home.mkdir()
    fields = {"format": "okey-identity", "version": 1, "secret": secret}
    (home / "identity.json").write_text(json.dumps(fields))
    store = Store(home)
    assert store.seats.who("first", "") == Store(home).seats.who("first", "")
    assert '"secret"' in store.take_notices()[0]
