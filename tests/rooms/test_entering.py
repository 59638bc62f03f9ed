"""Entering is safe to repeat: one person has one seat."""

import pytest

ADA, BO, CEM = (letter * 20 for letter in "abc")
TWO = {"players": 2}


def people(client):
    return [seat["name"] for seat in client.latest("table")["seats"] if seat["person"]]


@pytest.mark.parametrize("start", [False, True])
def test_joining_twice_takes_one_seat_even_the_last(serve, table, bare, start):
    server = serve()
    (host,) = table(server, 1, start=False, rules=TWO)
    first, second = bare(server), bare(server)
    welcome = first.arrive("join", code=host.code, name="Bo", who=BO)
    if start:
        host.ask("start")
    assert second.arrive("join", code=host.code, name="Bo", who=BO) == welcome
    assert first.next("ended")["why"] == "replaced"
    assert people(host) == ["Ada", "Bo"]
    assert second.latest("table")["seats"][1]["id"] == welcome["you"]


@pytest.mark.parametrize("kind", ["create", "quick"])
def test_one_press_that_is_sent_twice_opens_one_table(serve, bare, kind):
    server = serve()
    welcomes = [bare(server).arrive(kind, who=ADA, attempt="1") for _try in range(2)]
    assert welcomes[0] == welcomes[1]
    assert [len(room.table.seats.people) for room in server.rooms.values()] == [1]


def test_a_second_press_hosts_a_second_table_and_keeps_the_first(serve, bare):
    server = serve()
    welcomes = [bare(server).arrive("create", who=ADA, attempt=press) for press in "12"]
    assert len(server.rooms) == len({welcome["token"] for welcome in welcomes}) == 2


def test_a_quick_match_that_began_before_its_answer_came_is_found_again(serve, bare):
    server = serve()
    bare(server).arrive("quick", rules=TWO, who=ADA, attempt="1")
    lost = bare(server).arrive("quick", rules=TWO, who=BO, attempt="1")
    again = bare(server)
    assert again.arrive("quick", rules=TWO, who=BO, attempt="1") == lost
    assert again.latest("table")["phase"] == "playing"


def test_nobody_is_matched_with_themselves_or_waits_at_two_tables(serve, bare):
    server = serve()
    for press in "12":
        bare(server).arrive("quick", rules=TWO, who=ADA, attempt=press)
    assert [room.table.phase for room in server.rooms.values()] == ["lobby"]
    other = bare(server).arrive("quick", rules={"game": "101"}, who=ADA, attempt="3")
    assert list(server.rooms) == [other["code"]]


def test_anothers_attempt_or_public_id_opens_nothing_of_theirs(serve, bare):
    server = serve()
    ada = bare(server).arrive("create", who=ADA, attempt="1")
    assert bare(server).arrive("create", who=BO, attempt="1")["code"] != ada["code"]
    guest = bare(server)
    guest.arrive("join", code=ada["code"], who=ada["you"])
    assert guest.latest("table")["seat"] == 1


def test_a_who_that_could_be_guessed_is_refused(serve, bare):
    assert bare(serve()).arrive("create", who="ada")["why"] == "bad_message"


def test_no_secret_is_stored_or_shown_to_another(serve, bare, tmp_path):
    server = serve(tmp_path)
    host = bare(server)
    code = host.arrive("create", who=ADA)["code"]
    token = bare(server).arrive("join", code=code, who=BO)["token"]
    host.ask("ping")
    seen = "".join(host.bytes) + (tmp_path / f"tables/{code}.json").read_text()
    assert BO not in seen and token not in seen


def test_the_one_who_is_named_is_removed_wherever_they_sit_by_then(serve, table):
    host, bo, cem = table(serve(), 3, start=False)
    named = host.latest("table")["seats"][1]["id"]
    host.ask("swap_seats", seat=1, other=2)
    assert host.ask("remove", seat=1, person=named) is None
    assert bo.next("ended")["why"] == "removed"
    assert host.ask("remove", seat=1, person=named)["words"] == "They have already left."
    assert people(cem) == ["Ada", "Cem"]


@pytest.fixture
def removed(serve, bare, tmp_path):
    """A server, and a host who has removed Bo."""

    def remove(address):
        server = serve()
        host = bare(server, address="home")
        host.code = host.arrive("create", who=ADA)["code"]
        host.bo = bare(server, address=address).arrive("join", code=host.code, name="Bo", who=BO)
        host.ask("remove", seat=1)
        return server, host

    return remove


def test_a_removed_guest_stays_out_until_the_host_lets_them_back(removed, bare):
    server, host = removed("far")
    server.wait(601)
    for kind in ("join", "watch"):
        assert bare(server, address="new").arrive(kind, code=host.code, who=BO)["why"] == "removed"
    back = bare(server).arrive("resume", code=host.code, token=host.bo["token"])
    assert (back["why"], back["words"]) == ("bad_token", "The host has removed you from the table.")
    assert host.latest("table")["barred"] == 1
    host.ask("readmit")
    assert host.latest("table")["barred"] == 0
    assert bare(server, address="far").arrive("join", code=host.code, who=BO)["type"] == "welcome"


@pytest.mark.parametrize(
    ("address", "name", "seconds", "answer"),
    [
        ("far", "Zed", 0, "ended"),
        ("far", "Zed", 601, "welcome"),
        ("home", " BO", 0, "ended"),
        ("home", "Cem", 0, "welcome"),
    ],
)
def test_a_private_tab_does_not_get_them_in_but_their_household_may_come(
    removed, bare, address, name, seconds, answer
):
    server, host = removed(address)
    server.wait(seconds)
    stranger = bare(server, address=address)
    assert stranger.arrive("join", code=host.code, name=name, who=CEM)["type"] == answer


def test_a_removed_name_is_known_in_turkish_capitals(serve, bare):
    server = serve()
    host = bare(server)
    code = host.arrive("create")["code"]
    bare(server).arrive("join", code=code, name="Işıl")
    host.ask("remove", seat=1)
    assert bare(server).arrive("join", code=code, name="IŞIL")["type"] == "ended"
