"""What someone who was away is told, and who is who on the leaderboard."""

from okey.engine import Threw, parse_tile
from okey.rooms.limits import Pace
from okey.words import tile_name
from tools.support.positions import SETS, deal_with

TWO = {"players": 2}


def notices(client):
    client.ask("ping")
    return [heard["words"] for heard in client.heard if heard.get("why") == "played_for_you"]


def pass_turn(client):
    if client.latest("update")["view"]["must_draw"]:
        client.move(move="draw")
    client.move(move="throw", tile=client.latest("update")["view"]["rack"][0])


def test_a_turn_that_ran_out_is_told_to_its_player_alone(serve, table):
    server = serve(pace=Pace(deal=0, bot=0), deals=[deal_with(players=2)])
    host, guest = table(server, rules=TWO, clock=True)
    server.wait(26)
    thrown = tile_name(parse_tile(host.latest("update")["view"]["piles"][0][-1]))
    assert notices(host) == [
        f"Your time ran out, so a bot played your turn. It threw the {thrown}."
    ]
    assert notices(guest) == []


def test_turns_that_were_missed_are_told_until_the_telling_has_arrived(serve, table, back):
    server = serve(pace=Pace(deal=0, bot=0), deals=[deal_with(players=2)])
    host, guest = table(server, rules=TWO)
    guest.close()
    for _turn in range(2):
        pass_turn(host)
        server.wait(21)
    history = server.state(host.code).hand.history
    thrown = tile_name([event for event in history if isinstance(event, Threw)][-1].tile)
    back(server, guest).close()
    (told,) = notices(back(server, guest))
    assert told.startswith("While you were away, a bot played 2 turns for you. The last turn: It ")
    assert told.endswith(f"It threw the {thrown}.")
    assert notices(back(server, guest)) == []


def test_the_talk_comes_back_with_the_seat_but_not_what_was_said_before_it(
    serve, table, back, bare
):
    server = serve()
    ada, bo = table(server, start=False, chat=True)
    ada.ask("say", kind="chat", what="A secret")
    cem = bare(server)
    cem.code, cem.token = ada.code, cem.arrive("join", code=ada.code)["token"]
    ada.ask("say", kind="phrase", what="hello")
    first = cem.latest("said")
    bo.ask("say", kind="chat", what="Something rude")
    ada.ask("remove", seat=1)
    ada.ask("swap_seats", seat=0, other=3)
    lines = back(server, cem, language="tr").latest("heard")["lines"]
    assert lines == [{**first, "seat": 3, "words": "Merhaba!"}]
    assert len(back(server, ada).latest("heard")["lines"]) == 2


def test_two_people_of_one_name_have_a_row_each(serve, bare, tmp_path):
    server = serve(tmp_path, deals=[deal_with(f"{SETS} B2", players=2)] * 3)
    ids = []
    for who in "aab":
        client = bare(server)
        rules = {**TWO, "points": 2}
        ids.append(client.arrive("create", name="Ada", who=who * 20, rules=rules)["you"])
        client.ask("start")
        client.move(move="finish", tile="B2")
    rows = client.ask("leaders", game="classic")["rows"]
    assert [(row["id"], row["wins"]) for row in rows] == [(ids[0], 2), (ids[2], 1)]


def test_a_taken_tile_that_the_bot_gave_back_is_told(serve, table):
    useless = "K1 K3 K5 K7 K9 K11 K13 R2 R4 R6 R8 R10 R12 Y1 Y3 Y5 Y7 Y9 Y11 B2 B4"
    deal = deal_with("B13", useless, players=2, game="101")
    server = serve(pace=Pace(deal=0, bot=0), deals=[deal])
    host, guest = table(server, rules={"game": "101", **TWO}, clock=True)
    host.move(move="throw", tile="B13")
    guest.move(move="take")
    server.wait(26)
    assert "It gave the blue 13 back. It drew the " in notices(guest)[0]
