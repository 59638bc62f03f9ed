"""A desktop and two phones at one table, each through its own controls."""

import pytest

from okey.engine import Rules
from okey_scenes.online.table import OnlineTable
from tools.support.one_file import in_one_file
from tools.support.phone import SIDEWAYS, Phone, chromium
from tools.support.positions import deal_with
from tools.support.serving import serving

# Each rack is a few tiles from a finish, and the stock holds them, so a hand is a few rounds.
HANDS = {
    "classic": (
        (
            "R1 R2 R3 R4 R9 Y9 B9 K9 Y4 Y5 Y6 K10 B1 B3 B12",
            "K1 K2 K3 K4 R8 Y8 B8 K8 Y1 Y2 Y3 R11 B2 K13",
            "B9 B10 B11 B12 R5 Y5 K5 B5 Y11 Y12 Y13 R13 K7 R2",
        ),
        "K6 Y7 K4 K11 R12 Y10 K12 R10",
    ),
    "101": (
        (
            "R10 R11 R12 R13 K10 K11 K12 K13 Y10 Y11 Y12 B1 B2 B3 K4 K5 K6 Y2 Y3 R1 K1 R7",
            "B10 B11 B12 B13 R9 Y9 K9 B9 Y11 Y12 Y13 R2 R3 R4 K1 K2 K3 Y5 Y6 B5 Y1",
            "R10 R11 R12 R13 K10 K11 K12 K13 R8 Y8 K8 B1 B2 B3 R3 R4 R5 Y1 Y4 K2 K5",
        ),
        "K7 R6 Y4 Y7 B4 B8 R2 Y8",
    ),
}


@pytest.fixture(params=["classic", pytest.param("101", marks=pytest.mark.thorough)])
def game(request):
    return request.param


@pytest.fixture
def served(tmp_path, game):
    racks, stock = HANDS[game]
    with serving(tmp_path, deals=[deal_with(*racks, stock=stock, game=game, players=3)]) as server:
        yield server


def test_a_desktop_and_two_phones_finish_a_hand_with_a_reload_in_the_middle(company, served, game):
    desk = company.game
    desk.app.change_settings(last_rules=Rules(game=game, players=3, hands=1))
    company.go_to_join(served.url)
    desk.click("private")
    company.until_seated()
    visit = company.visit
    with in_one_file(), chromium(light=True) as browser:
        phones = {1: Phone(browser), 2: Phone(browser, SIDEWAYS)}
        for phone, name in zip(phones.values(), ("Ada", "Can"), strict=True):
            phone.dim()
            phone.join(visit.link, name)
        company.until(lambda: all(place.person for place in visit.lobby.seats))
        desk.click("start")
        company.until(lambda: isinstance(desk.scene, OnlineTable))
        phones[1].wait_for_table()
        phones[1].sort("sort:runs")
        turns = []
        while (state := served.state(visit.lobby.code)).in_play:
            turns.append(seat := state.hand.turn)
            if seat in phones:
                phones[seat].play_turn()
            else:
                play_turn(company)
            if len(turns) == 2:
                arranged = phones[1].rack
                phones[1].reload()
                assert phones[1].rack == arranged
        company.until(lambda: desk.table.view.result)
        assert (turns[:4], desk.table.view.scores) == ([0, 1, 2, 0], state.scores)
        finisher = desk.table.view.result.finisher
        assert finisher == turns[-1]
        for seat, phone in phones.items():
            name = "You" if seat == finisher else ("Otter", "Ada", "Can")[finisher]
            assert phone.headline().startswith(f"{name} finished")
            assert phone.errors == []


def play_turn(company):
    desk = company.game
    company.until_my_move()
    while desk.table.my_turn:
        before = desk.table.view
        desk.play_move()
        company.until(lambda before=before: desk.table.view is not before)
        company.until(lambda: not desk.table_scene.busy and not desk.table_scene.session._sent)
