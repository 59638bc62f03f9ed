"""The desktop's client on a line that fails: it enters once, and knows what was heard."""

import pytest

from okey.engine import Rules
from okey.net import Client, Why
from okey.net.client import farewell
from okey.net.client.farewell import Farewell
from okey.play.seating import Player
from okey.storage import Store
from okey.storage.kept_seat import KeptSeat
from tools.support.clients import gathered, until
from tools.support.relay import Relay
from tools.support.serving import serving

BO = Player(name="Bo")


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def line(server):
    with Relay(server.url) as relay:
        yield relay


@pytest.fixture
def seats(home):
    return Store(home).seats


def people(server):
    return sum(len(server.table(code).seats.people) for code in list(server.rooms))


def joined(server, line):
    (ada,) = gathered(server.url, Rules(), 1)
    bo = Client.join(line.link(ada.lobby.code), BO)
    until(lambda: bo.lobby, bo)
    return ada, bo


def kept(seats, client):
    seat = KeptSeat(path=seats.path_for(client.ticket), ticket=client.ticket, server=client.server)
    seats.keep(seat, first=True)
    return seat


def lose_the_welcome(server, line, monkeypatch):
    """The next person is seated, and the line falls before they hear of it."""
    registry, arrivals = server.dispatcher.registry, []
    admit = registry.admit

    def unanswered(peer, message):
        arrivals.append(message)
        if len(arrivals) == 1:
            line.go_silent(answers_only=True)
        return admit(peer, message)

    monkeypatch.setattr(registry, "admit", unanswered)
    return arrivals


@pytest.mark.parametrize("way", ["create", "quick", "join"])
def test_an_entry_whose_answer_is_lost_is_made_again_and_takes_one_seat(
    server, line, monkeypatch, way
):
    (ada,) = gathered(server.url, Rules(), 1)
    arrivals = lose_the_welcome(server, line, monkeypatch)
    if way == "join":
        bo = Client.join(line.link(ada.lobby.code), BO)
    else:
        bo = getattr(Client, way)(line.url, Rules(), BO)
    until(lambda: people(server) == 2)
    line.cut()
    line.mend()
    until(lambda: bo.lobby, bo)
    assert (len(arrivals), people(server)) == (2, 2)


def test_an_entry_that_is_called_off_too_late_gives_its_seat_back(server, line, seats, monkeypatch):
    (ada,) = gathered(server.url, Rules(), 1)
    lose_the_welcome(server, line, monkeypatch)
    bo = Client.join(line.link(ada.lobby.code), BO)
    until(lambda: people(server) == 2)
    goodbye = Farewell(seats, None, bo)
    line.mend()
    until(lambda: not goodbye.keep_up())
    assert people(server) == 1


def test_a_server_that_is_known_to_be_starting_is_called_for_longer(server, line, monkeypatch):
    line.go_silent()
    monkeypatch.setattr("okey.net.client.connection_thread.FIRST_CALL_SECONDS", 0)
    ada = Client.create(line.url, Rules(), BO)
    ada.keep_calling()
    until(lambda: line.attempts)
    line.go_offline()
    until(lambda: line.attempts > 2 or ada.why, ada)
    line.mend()
    assert until(lambda: ada.lobby or ada.why, ada) is ada.lobby


def test_a_request_is_done_refused_lost_or_unsent(server, line):
    _ada, bo = joined(server, line)
    done, refused = bo.change_profile(Player(name="Bora")), bo.start()
    until(lambda: not refused.waiting, bo)
    assert (done.state, bo.lobby.seats[1].name) == ("done", "Bora")
    assert (refused.state, refused.words) == ("refused", Why.HOST_ONLY.words)
    line.go_silent()
    lost = bo.say("emote", "love")
    line.go_offline()
    until(lambda: bo.status == "reconnecting", bo)
    unsent = bo.say("emote", "sad")
    assert (lost.state, unsent.state) == ("lost", "unsent")
    assert bo.take_notices() == [refused.words, lost.words, unsent.words]


def test_leaving_with_no_line_keeps_the_ticket(server, line):
    _ada, bo = joined(server, line)
    line.go_offline()
    until(lambda: bo.status == "reconnecting", bo)
    bo.leave()
    assert bo.ticket and people(server) == 2


@pytest.mark.parametrize("answers_only", [False, True], ids=["unheard", "unanswered"])
def test_a_goodbye_into_a_dead_line_is_kept_until_it_is_answered(server, line, seats, answers_only):
    _ada, bo = joined(server, line)
    line.go_silent(answers_only=answers_only)
    goodbye = Farewell(seats, kept(seats, bo), bo)
    until(lambda: goodbye.keep_up() and people(server) == 2 - answers_only)
    assert [seat.leaving for seat in seats.all()] == [True] and not goodbye.heard
    line.cut()
    line.mend()
    until(lambda: not goodbye.keep_up())
    assert (goodbye.heard, seats.all(), people(server)) == (True, [], 1)


def test_a_goodbye_stops_calling_a_server_that_stays_away(server, line, seats, monkeypatch):
    _ada, bo = joined(server, line)
    seat = kept(seats, bo)
    bo.disconnect()
    line.go_offline()
    monkeypatch.setattr("okey.net.client.connection_thread.FIRST_CALL_SECONDS", 0)
    monkeypatch.setattr(farewell, "TRIES_FOR", 0)
    goodbye = Farewell(seats, seat)
    until(lambda: not goodbye.keep_up())
    assert [each.leaving for each in seats.all()] == [True]


def test_only_the_server_that_gave_a_ticket_can_take_it_away(tmp_path, seats):
    def answer():
        back = Client.resume(ada.ticket, server=ada.server)
        return until(lambda: back.why, back), back.ticket

    with serving(tmp_path / "own") as own:
        (ada,) = gathered(own.url, Rules(), 1)
        ada.disconnect()
    with serving(tmp_path / "another", port=own.port):
        assert answer() == (Why.BAD_TOKEN, ada.ticket)
        goodbye = Farewell(seats, kept(seats, ada))
        until(lambda: not goodbye.keep_up())
        assert len(seats.all()) == 1
    with serving(tmp_path / "another", port=own.port, elsewhere=frozenset([ada.lobby.code])):
        assert answer() == (Why.STOPPING, ada.ticket)
    with serving(tmp_path / "own", port=own.port):
        goodbye = Farewell(seats, seats.all()[0])
        until(lambda: not goodbye.keep_up())
        assert (seats.all(), answer()) == ([], (Why.BAD_TOKEN, None))
