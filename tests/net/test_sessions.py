"""The desktop's client and session, against the rooms: with no socket unless one is asked for."""

import json
import subprocess
import sys
from dataclasses import replace
from queue import SimpleQueue
from random import Random

import pytest

from okey.bots.levels import bot_for
from okey.engine import (
    Add,
    Dealt,
    Draw,
    Drew,
    Finish,
    HandEnded,
    Laid,
    Placed,
    Reason,
    Refused,
    Rules,
    TableMove,
    Threw,
    Throw,
    Tile,
    shuffled_deal,
    view_for,
)
from okey.errors import BadInput
from okey.net import Client, Why
from okey.net.client.validation import check_update
from okey.play.rack import Rack
from okey.play.record import Played, Record, replay
from okey.play.seating import Player
from okey.rooms import server_messages
from okey.rooms.game import Game
from tests.net.positions import OPENING, OPENS, ready_to_add
from tools.support.clients import drained, gathered, idle_move, started, until
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.in_memory import BRISK
from tools.support.positions import SETS, deal_with, move_from

TWO = Rules(players=2)
TWO_101 = Rules(game="101", players=2)


class LocalConnection:
    """Stands in for the client's connection and its thread."""

    def __init__(self, server, arrival):
        self.arrival, self._inbox, self._raw = arrival, SimpleQueue(), server.connect()
        self.send(arrival)

    @property
    def inbox(self):
        while self._raw.connection.unread:
            if message := server_messages.read(self._raw.receive_text()):
                self._inbox.put(message)
        return self._inbox

    def send(self, message):
        self._raw.send_text(json.dumps(message))

    def close(self, wait=0):
        self._raw.close()


@pytest.fixture
def local(serve_locally, monkeypatch):
    def start(**changes):
        server = serve_locally(**changes)
        monkeypatch.setattr(
            "okey.net.client.client.Connection",
            lambda _site, arrival, *_rest: LocalConnection(server, arrival),
        )
        return server

    return start


def settled(server, *clients):
    """Wait until every client's view is the referee's own."""
    code = clients[0].lobby.code

    def agree():
        state = server.state(code)
        return all(c.session.view == view_for(state, c.session.seat) for c in clients)

    until(agree, *clients)


@pytest.mark.parametrize("game", ["classic", "101"])
def test_two_people_two_mascots_and_a_tv_play_two_hands_and_see_the_referees_views(serve, game):
    rules = Rules(game=game, hands=2, teams=True)
    server = serve(deals=[shuffled_deal(rules, seat, Random(seat)) for seat in (0, 1)])
    players = started(server.url, rules, level="easy")
    everyone = [*players, Client.watch(players[0].lobby.link)]
    until(lambda: everyone[-1].session, *everyone)
    bot, updates = bot_for("easy"), []

    def play():
        for client in players:
            session = client.session
            news = drained(session)
            updates.extend(news if client is players[0] else ())
            if news and session.view.can:
                session.submit(bot(session.view))
            elif session.view.result and not session.view.winners:
                session.next_hand()
        return all(len(client.session.opened) == 2 for client in everyone)

    until(play, *everyone)
    settled(server, *everyone)
    updates += drained(players[0].session)
    events = [event for update in updates for event in update.events]
    assert [type(e) for e in events if isinstance(e, Dealt | HandEnded)] == [Dealt, HandEnded] * 2
    assert all(update.events for update in updates), "a foreseen move had to be corrected"
    for client in everyone:
        assert [opened.fair for opened in client.session.opened.values()] == [True, True]
        assert client.take_notices() == []
    reviewed = replay(players[0].session.hand_record())
    assert reviewed.hand.result.racks == players[0].session.view.result.racks


def test_a_dropped_connection_comes_back_by_itself_and_the_move_made_meanwhile_is_played(serve):
    server = serve(deals=[deal_with(players=2)])
    ada, bo = started(server.url, TWO)
    session, table = ada.session, server.table(ada.lobby.code)
    server.inside(lambda: next(iter(table.peers)).connection._transport.abort())
    until(lambda: ada.status == "reconnecting", ada)
    assert ada.why.words == "The connection to the host was lost."
    session.submit(move := idle_move(session.view))
    until(lambda: bo.session.view.can, ada, bo)
    assert bo.session.view.offered is move.tile
    assert (ada.status, ada.session) == ("connected", session)


def test_several_table_moves_show_at_once_and_can_be_undone_at_once(local):
    server = local()
    ada, bo = started(server.url, TWO_101)
    server.play_on(ada.lobby.code, ready_to_add())
    settled(server, ada, bo)
    session, before = ada.session, ada.session.view
    for tile in (Tile.R9, Tile.R8):
        session.submit(Add(0, Placed(tile, tile)))
        assert session.view.sets[0].tiles[0].tile is tile
    session.undo()
    session.undo()
    assert session.view == before
    assert not session.can_undo
    session.submit(Add(0, Placed(Tile.R9, Tile.R9)))
    session.submit(Throw(Tile.K1))
    drained(session)
    settled(server, ada, bo)
    assert bo.session.view.piles[0][-1] is Tile.K1
    assert len(bo.session.view.sets[0].tiles) == 5
    assert drained(session) == []


def test_penalties_are_foreseen_undone_and_still_known_after_coming_back(local):
    server, record = local(), costly_hand()
    clients = started(server.url, record.rules, 4)
    server.play_on(clients[0].lobby.code, record)
    settled(server, *clients)
    for text in (*ONE_ROUND, *THE_FINISH):
        session = clients[clients[0].session.view.turn].session
        before, move = session.view, move_from(text)
        drained(session)
        session.submit(move)
        if isinstance(move, TableMove):
            session.undo()
            assert session.view == before
            session.submit(move)
        if isinstance(move, TableMove | Throw) and text != THE_FINISH[-1]:
            foreseen = drained(session)[-1].view
            settled(server, *clients)
            assert (session.view, drained(session)) == (foreseen, [])
        settled(server, *clients)
    clients[2].disconnect()
    back = Client.resume(clients[2].ticket)
    view = until(lambda: back.session and back.session.opened, back) and back.session.view
    paid = server.state(back.lobby.code).hand.result.penalties
    assert view.penalties == view.result.penalties == view.results[0].penalties == paid
    assert len(paid) == 5 and back.take_notices() == []


@pytest.mark.parametrize("damage", [{"seat": 4}, {"by": -1}, {"points": 10**9}], ids=str)
@pytest.mark.parametrize("where", ["event", "result"])
def test_a_penalty_that_cannot_be_is_not_shown(damage, where):
    view = view_for(replay(costly_hand(*ONE_ROUND, *THE_FINISH)), 0)
    check_update((), view, view.rules, 0)
    wrong = (replace(view.penalties[0], **damage),)
    if where == "result":
        view, wrong = replace(view, results=(replace(view.result, penalties=wrong),)), ()
    with pytest.raises(ValueError, match=r"no such seat|too large"):
        check_update(wrong, view, view.rules, 0)


def test_an_illegal_move_and_a_second_draw_are_refused_before_they_are_sent(local):
    ada, bo = started(local(deals=[deal_with(players=2)]).url, TWO)
    with pytest.raises(Refused) as refused:
        bo.session.submit(Draw())
    assert refused.value.reason is Reason.NOT_YOUR_TURN
    ada.session.submit(idle_move(ada.session.view))
    until(lambda: bo.session.view.can, ada, bo)
    drained(bo.session)
    bo.session.submit(Draw())
    with pytest.raises(Refused) as refused:
        bo.session.submit(Draw())
    assert refused.value.reason is Reason.ALREADY_DREW
    (drew,) = until(bo.session.poll, bo).events
    assert drew == Drew(1, bo.session.view.rack[-1])


def test_moves_that_the_clock_overtook_are_taken_off_the_screen(local):
    server = local(deals=[deal_with(OPENING, game="101", players=2)])
    ada, bo = started(server.url, TWO_101)
    code, thrown = ada.lobby.code, Throw(ada.session.view.rack[-1])
    server.inside(lambda: server.rooms[code].scheduler.play(0, thrown))
    ada.session.submit(OPENS)
    ada.session.submit(Throw(Tile.K1))
    assert [type(u.events[0]) for u in drained(ada.session)] == [Dealt, Laid, Threw]
    assert until(ada.take_notices, ada) == [Why.STALE.words]
    settled(server, ada, bo)
    last = drained(ada.session)[-1]
    assert (last.events, last.view.sets, last.view.piles[0]) == ((), (), (thrown.tile,))


def test_a_ticket_brings_back_the_seat_and_the_racks_arrangement(local):
    ada, bo = started(local().url, TWO)
    rack = Rack.empty().holding(sorted(bo.session.view.rack))
    bo.session.keep_racks({1: rack})
    bo.disconnect()
    until(lambda: ada.lobby.seats[1].away, ada)
    back = Client.resume(bo.ticket, Player(hints=False))
    session = until(lambda: back.session, back)
    assert (session.seat, session.racks[1].rows()) == (1, rack.rows())
    assert session.seating.players[1] == Player(name="Bo", avatar="fish", hints=False)
    assert not session.seating.needs_curtain


def test_a_rematch_keeps_the_table_and_gives_a_new_session(local):
    server = local(deals=[deal_with(SETS, players=2)])
    ada, bo = started(server.url, replace(TWO, hands=1))
    first = bo.session
    ada.session.submit(Finish(ada.session.view.rack[-1]))
    until(lambda: bo.lobby.phase == "over", ada, bo)
    bo.ask_for_leaders("classic")
    leaders = until(lambda: bo.leaders, bo)
    assert [(one.name, one.games, one.wins) for one in leaders] == [("Ada", 1, 1), ("Bo", 1, 0)]
    bo.rematch()
    until(lambda: ada.lobby.seats[1].ready, ada)
    ada.rematch()
    until(lambda: bo.session not in (None, first), bo)
    assert (bo.lobby.game, bo.session.view.scores, bo.session.view.results) == (2, (20, 20), ())


@pytest.mark.parametrize("cheat", ["another deal", "another draw"])
def test_a_host_who_tampers_with_a_sealed_deal_is_found_out(local, cheat):
    deal = deal_with(SETS, players=2, starter=1)
    server = local(deals=[deal])
    ada, bo = started(server.url, TWO)
    code, other = ada.lobby.code, replace(deal, stock=deal.stock[::-1])
    game = server.table(code).game
    if cheat == "another deal":
        server.play_on(code, Record(TWO, (other,)))
        until(
            lambda: ada.session._step == bo.session._step == server.table(code).game.step, ada, bo
        )
    else:
        game.state = Game(Record(TWO, (other,)), "").state
    for client in (bo, ada):
        until(lambda client=client: client.session.view.can, ada, bo)
        client.session.submit(idle_move(client.session.view))
    until(lambda: len(ada.session.view.rack) == 15, ada)
    ada.session.submit(Finish(ada.session.view.rack[-1]))
    assert until(ada.take_notices, ada) == ["That deal was not the one that the host had sealed."]
    drained(ada.session)
    assert ada.session.hand_record() is None


@pytest.mark.parametrize("withheld", ["seal", "opened"])
def test_a_host_who_seals_too_late_or_never_opens_the_deal_is_found_out(
    local, monkeypatch, withheld
):
    honest = getattr(Game, withheld)
    monkeypatch.setattr(Game, withheld, lambda game: server_messages.Pong())
    server = local(deals=[deal_with(SETS, players=2)])
    ada, bo = started(server.url, replace(TWO, hands=1))
    if withheld == "seal":
        table = server.table(ada.lobby.code)
        server.inside(lambda: [guest.send(honest(table.game)) for guest in table.peers])
    ada.session.submit(Finish(ada.session.view.rack[-1]))
    assert until(bo.take_notices, bo) == ["That deal was not the one that the host had sealed."]


def test_the_host_arranges_the_table_and_everyone_hears_the_talk(local):
    ada, bo = gathered(local(pace=replace(BRISK, turn=500)).url, Rules())
    ada.set_up(Rules(players=3), clock=True, chat=True)
    ada.choose_mascot(2, "shelly", "hard")
    ada.swap_seats(0, 1)
    bo.change_profile(Player(name="Bora", avatar="heron"))
    until(lambda: bo.lobby.seat == 0 and bo.lobby.seats[0].name == "Bora", bo)
    assert [place.player for place in bo.lobby.seats] == [
        Player(name="Bora", avatar="heron"),
        Player(name="Ada"),
        Player(mascot="shelly", level="hard"),
    ]
    bo.say("gift", "tea", 2)
    assert until(ada.take_said, ada)[0].words == "Bora sends Shelly a glass of tea."
    ada.start()
    assert 0 < until(lambda: bo.clock, bo).seconds <= bo.clock.of == 500
    ada.close_table()
    until(lambda: bo.status == "ended", bo)
    assert (bo.why.words, bo.ticket) == ("The host has closed the table.", None)


def test_a_record_that_resumes_mid_turn_can_still_be_undone(local):
    server, record = local(), ready_to_add()
    ada, bo = started(server.url, TWO_101)
    added = Played(0, Add(0, Placed(Tile.R9, Tile.R9)))
    server.play_on(ada.lobby.code, replace(record, entries=(*record.entries, added)))
    settled(server, ada, bo)
    ada.session.undo()
    until(lambda: ada.session.view == view_for(replay(record), 0), ada)


@pytest.mark.parametrize(
    ("link", "code", "cause"),
    [
        ("127.0.0.1", "12345", "six digits"),
        ("http://127.0.0.1/t/abc", "", "six digits"),
        ("", "123456", "not a link"),
        ("123456", "", "not a link"),
        ("ftp://127.0.0.1/t/123456", "", "not a link"),
        ("127.0.0.1:99999", "123456", "not a link"),
    ],
)
def test_a_mistyped_link_or_code_is_named_before_anything_is_sent(link, code, cause):
    with pytest.raises(BadInput, match=cause):
        Client.join(link, Player(), code)


def test_importing_the_client_does_not_import_the_network_libraries():
    check = (
        "import okey.net, sys; print({'aiohttp', 'asyncio', 'segno', 'pygame'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
