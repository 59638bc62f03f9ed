"""What each seat is told under the café's rules."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from okey.engine import queries, view_for
from okey.formats.notation import fields_of, move_fields
from okey.play.record import read_record
from okey.rooms import scheduler
from tools import soak
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.in_memory import BRISK
from tools.support.positions import move_from

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def sit(serve, table):
    def at(record, server=None, **wishes):
        server = server or serve()
        clients = table(server, 4, start=False, rules=fields_of(record.rules), **wishes)
        server.play_on(clients[0].code, record)
        return clients

    return at


def cut_short(name, lines, folder):
    """The position after a case's first lines, and its next line."""
    written = (CASES / f"{name}.jsonl").read_text("utf-8").splitlines()
    (path := folder / "case.jsonl").write_text("\n".join(written[:lines]), "utf-8")
    return read_record(path), json.loads(written[lines])


def play(clients, *moves):
    for move in moves:
        turn = clients[0].latest("update")["view"]["turn"]
        assert clients[turn].move(**move_fields(move_from(move)))["type"] == "update"


def summed(client):
    lines = next(m for m in reversed(client.heard) if "score_sheet" in m)["score_sheet"]["lines"]
    return [sum(line["points"][seat] for line in lines) for seat in range(4)]


def test_a_rising_opening_asks_less_of_the_openers_partner(sit, tmp_path):
    clients = sit(cut_short("cafe-partner-does-not-raise", 4, tmp_path)[0])
    needs = [client.latest("update")["view"]["points_to_open"] for client in clients]
    assert needs[1:] == [106, 101, 106]
    targets = [client.latest("update")["guide"]["targets"] for client in clients[:3]]
    assert targets == [[], ["To beat: 105"], []]


def test_a_penalty_is_worded_for_each_seat_and_undo_takes_it_back(sit):
    clients = sit(costly_hand(*ONE_ROUND[:3]))
    play(clients, ONE_ROUND[3])
    assert [client.latest("update")["penalties"][0]["words"] for client in clients[:3]] == [
        "You pay 130: Bo opened with your black 13.",
        "Ada pays 130 for the black 13 that you opened with.",
        "Ada pays 130 for the black 13 that Bo opened with.",
    ]
    clients[1].ask("undo", step=clients[1].latest("update")["step"])
    update = clients[0].latest("update")
    assert "penalties" not in update
    assert update["view"]["scores"] == summed(clients[0]) == [-101, 0, 0, 0]


def test_the_sheet_adds_up_after_every_move_and_the_verdict_parts_the_hand(sit):
    clients = sit(costly_hand())
    for move in (*ONE_ROUND, *THE_FINISH):
        play(clients, move)
        assert clients[1].latest("update")["view"]["scores"] == summed(clients[1])
    update = clients[1].latest("update")
    assert update["score_sheet"]["sides"] == [[1, 3], [2, 0]]
    assert update["verdict"]["points"] == update["view"]["scores"]
    assert update["verdict"]["endings"][0] == "Finished: −101"
    paid = [(each["seat"], each["points"]) for each in update["verdict"]["penalties"]]
    assert paid == [(0, -101), (0, 130), (0, 101), (1, 101), (2, 101)]


def test_penalties_outlive_the_server_and_can_still_be_undone(sit, serve, back, tmp_path):
    server = serve(tmp_path)
    clients = sit(costly_hand(*ONE_ROUND[:4]), server)
    play(clients, ONE_ROUND[4])
    before = clients[1].latest("update")
    server.inside(server.dispatcher.stop)
    server.dispatcher.services.store.close()
    bo = back(serve(tmp_path), clients[1], guide=True)
    after = bo.latest("update")
    assert (after["view"], after["score_sheet"]) == (before["view"], before["score_sheet"])
    whys = [event["why"] for event in after["past"]["history"] if event["event"] == "penalty"]
    assert whys == ["big_opening", "feed", "lost_okey"]
    assert bo.ask("undo", step=after["step"])["view"]["scores"] == [29, 0, 0, 0]


def test_the_guide_marks_and_warns_of_a_tile_that_wins_an_okey(sit):
    guide = sit(costly_hand(*ONE_ROUND[:4]))[1].latest("update")["guide"]
    assert guide["wins"] == {"Y12": [1]}
    assert guide["warnings"]["Y12"] == {
        "why": "swaps",
        "points": 101,
        "words": "It could win an okey from the table.",
    }
    assert guide["okeys"] == {"1": "This okey stands for the yellow 12."}


def test_a_drop_that_may_not_swap_yet_is_refused_as_a_swap(sit):
    bo = sit(costly_hand(*ONE_ROUND[:2], "draw"))[1]
    (attempt,) = bo.latest("update")["guide"]["attempts"]["Y12"]
    assert attempt == {"set": 1, "move": {"move": "swap", "set": 1, "tile": "Y12"}}
    assert bo.move(**attempt["move"])["type"] == "refused"


def test_the_guide_offers_no_addition_past_the_limit(sit, tmp_path):
    record, third = cut_short("cafe-third-addition", -1, tmp_path)
    client = sit(record)[third["seat"]]
    guide = client.latest("update")["guide"]
    assert third["set"] not in [each["set"] for each in guide["plays"].get(third["tile"], [])]
    assert "no more there" in guide["warnings"][third["tile"]]["words"]
    assert client.move(move="add", set=third["set"], tile=third["tile"])["why"] == "add_limit"


@pytest.mark.parametrize("moves", [2, 3, 4, 5])
def test_the_clock_finishes_a_turn_from_any_point_in_it(sit, serve, caplog, moves):
    server = serve(pace=replace(BRISK, turn=1))
    ada, *_others = sit(costly_hand(*ONE_ROUND[:moves]), server, clock=True)
    ada.watch_for("update", lambda update: update["view"]["turn"] == 2)
    assert not caplog.records


def test_the_move_made_for_a_bot_that_fails_is_legal_under_any_rules():
    views = [
        view_for(state, state.hand.turn)
        for number, rules in enumerate(soak.some_rules(12, seed=1))
        if rules.variant.lays_sets
        for _move, state in soak.random_hand(rules, Random(number))
        if state.in_play
    ]
    assert any(view.taken for view in views) and any(view.penalties for view in views)
    assert {queries.why_not(view, scheduler._plain_move(view)) for view in views} == {None}
