"""Two games that differ only in hidden tiles must put the very same bytes on the wire."""

import re
from dataclasses import replace
from functools import cache
from itertools import chain
from random import Random, SystemRandom

import msgspec
import pytest

from okey.bots.levels import bot_for
from okey.engine import Deal, Drew, Rules, Tile, view_for
from okey.formats.notation import fields_of, move_fields
from okey.play.host import Host
from okey.play.record import Played, Record
from okey.rooms import wire
from okey.rooms.game import Game

BY_CHANCE = re.compile(r'"(code|link|token|step|seal|salt|id|you|server)":("[^"]*"|\d+)')


@cache
def whole_game(game):
    """Each hand's deal and moves, and the seat that drew each tile of its stock."""
    host, bot, hands = Host(Record(Rules(game=game, hands=2)), Random(5)), bot_for("easy"), []
    while not host.state.over:
        host.deal()
        deal, moves, drawers = host.record.entries[-1], [], []
        while host.state.in_play:
            seat = host.state.hand.turn
            moves.append(Played(seat, bot(view_for(host.state, seat))))
            drawers += [seat for e in host.play(seat, moves[-1].move) if isinstance(e, Drew)]
        hands.append((deal, moves, drawers, host.state.hand.result.finisher))
    return hands


def twin_of(deal, moves, drawers, finisher):
    """The deal with every tile that seat 0 never gets to see shuffled among the others."""
    rows = [*map(list, deal.racks), list(deal.stock)]
    played = [" ".join(str(move_fields(m.move)) for m in moves if m.seat == s) for s in range(4)]
    hidden = []
    for row, tiles in enumerate(rows):
        for at, tile in enumerate(tiles):
            holder = row if row < 4 else drawers[at] if at < len(drawers) else None
            if holder is None or not (
                holder in (0, finisher)
                or tile is deal.indicator
                or re.search(rf"\b{tile.name}\b", played[holder])
            ):
                hidden.append((row, at))
    faces = [rows[row][at] for row, at in hidden]
    Random(1).shuffle(faces)
    for (row, at), face in zip(hidden, faces, strict=True):
        rows[row][at] = face
    twin = Deal(deal.starter, deal.indicator, tuple(map(tuple, rows[:4])), tuple(rows[4]))
    assert sum(one != other for one, other in zip(twin.racks, deal.racks, strict=True)) >= 2
    return twin


def pry(client, turn):
    """Everything that a client can ask, legal or not."""
    update = client.latest("update")
    client.ask("teach")
    client.ask("sort", by="runs")
    client.ask("tally", blocks=[update["view"]["rack"][:3]])
    client.ask("tally", blocks=[[list(Tile)[turn % len(Tile)].name]])
    client.ask("sort", by="tidy", blocks=[update["view"]["rack"]])
    client.ask("undo", step=0)
    client.ask("take_back", step=update["step"])
    client.ask("record")
    client.ask("language", language="en")
    if not update["view"]["can"]:
        client.ask("move", step=update["step"], move={"move": "draw"})
        client.ask("add_all", step=update["step"])


@pytest.fixture
def overhear(serve, table, bare, back):
    def play(game, deals):
        """All that seat 0 and a TV are sent, up to the end of the last of these deals' hands."""
        server = serve(deals=deals)
        seats = table(server, 4, rules=fields_of(Rules(game=game, hands=2)))
        tv, heard = bare(server), []
        tv.arrive("watch", code=seats[0].code, guide=True)
        for hand, (_deal, moves, *_rest) in enumerate(whole_game(game)[: len(deals)]):
            if hand:
                for client in seats:
                    client.ask("next")
            for turn, played in enumerate(moves):
                if turn % 23 == 0:
                    pry(seats[0], turn)
                    pry(tv, turn)
                if turn == 30:
                    heard += seats[0].bytes
                    seats[0] = back(server, seats[0], guide=True)
                    seats[1].ask("keep", hand=hand + 1, text=str(deals[hand].racks[1]))
                reply = seats[played.seat].move(**move_fields(played.move))
                assert reply["type"] == "update"
        secrets = [server.table(tv.heard[0]["code"]).game.secret, *(s.token for s in seats[1:])]
        transcripts = []
        for client, earlier in ((seats[0], heard), (tv, [])):
            salt = client.latest("opened")["salt"]
            frames = earlier + client.bytes
            assert not any(secret in frame for frame in frames for secret in secrets)
            end = max(at for at, frame in enumerate(frames) if '"type":"opened"' in frame) - 1
            assert '"hand_ended"' in frames[end]
            assert not any(salt in frame for frame in frames[:end])
            transcripts.append([BY_CHANCE.sub("", frame) for frame in frames[:end]])
        return transcripts

    return play


@pytest.mark.parametrize("game", ["classic", "101"])
@pytest.mark.parametrize("hand", [0, 1])
def test_nothing_sent_to_a_seat_or_a_tv_depends_on_a_hidden_tile(overhear, game, hand):
    hands = whole_game(game)
    deals = [deal for deal, *_rest in hands[: hand + 1]]
    seat, tv = overhear(game, deals)
    assert len(seat) > len(hands[hand][1]) < len(tv)
    assert overhear(game, [*deals[:-1], twin_of(*hands[hand])]) == [seat, tv]
    own = [frame for frame in tv if re.search(r'"rack":\["|"drew","seat":\d,"tile":"', frame)]
    assert own == []


def test_throws_taken_back_alone_show_nothing_of_a_hidden_tile(serve, bare, monkeypatch):
    monkeypatch.setattr("okey.rooms.chatter.Random", lambda: Random(1))
    deal = next(deal for deal, *_rest in whole_game("classic"))
    racks = deal.racks[deal.starter :] + deal.racks[: deal.starter]
    deal = replace(deal, starter=0, racks=racks)
    twin = replace(deal, racks=(racks[0], *racks[2:], racks[1]), stock=deal.stock[::-1])

    def overheard(dealt):
        client = bare(serve(deals=[dealt]))
        client.arrive("create", alone=True, guide=True)
        client.ask("pace", take_back=True)
        for turn, tile in enumerate(racks[0][:3]):
            thrown = client.move(move="throw", tile=tile.name)
            client.ask("record")
            assert client.ask("take_back", step=thrown["step"])["type"] == "update"
            pry(client, turn)
        return [BY_CHANCE.sub("", frame) for frame in client.bytes]

    assert overheard(deal) == overheard(twin)


def test_a_leak_of_the_stocks_last_tile_would_be_noticed(overhear, monkeypatch):
    honest, deal = wire.write_public, Game.deal
    last = []
    monkeypatch.setattr(Game, "deal", lambda game: (deal(game), last.append(game))[0])
    monkeypatch.setattr(
        wire,
        "write_public",
        lambda view: msgspec.structs.replace(honest(view), totals=last[-1].state.hand.stock[-1:]),
    )
    first = whole_game("classic")[0]
    assert overhear("classic", [first[0]])[1] != overhear("classic", [twin_of(*first)])[1]


def test_a_tv_that_hosts_sees_no_rack_while_mascots_and_stand_ins_play(serve, bare):
    server = serve()
    tv, ada = bare(server), bare(server)
    code = tv.arrive("create", seated=False, guide=True, level="easy", rules={"hands": 1})["code"]
    ada.arrive("join", code=code)
    tv.ask("start")
    room = server.rooms[code]
    server.inside(lambda: (setattr(room.table.seats[0].person, "stand_in", True), room.changed()))
    tv.next("opened")
    end = next(at for at, frame in enumerate(tv.bytes) if "hand_ended" in frame)
    public = set()
    for frame, message in zip(tv.bytes[:end], tv.heard, strict=False):
        if view := message.get("view"):
            public |= {view["indicator"], view["okey"], *chain(*view["piles"])}
        assert set(re.findall(r'"([RYBK]\d+|F)"', frame)) <= public
    assert len(public) > 5


def test_deals_come_from_the_systems_secure_source(monkeypatch):
    asked = []
    bits = SystemRandom.getrandbits
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda r, k: (asked.append(k), bits(r, k))[1])
    game = Game(Record(replace(Rules(), players=2)), "secret")
    game.deal()
    assert len(asked) > 100
