"""A guest's page takes all that an honest table says, and leaves out only what it means to."""

import json

import pytest

from okey.engine import CAFE_PENALTIES
from okey.net.server.static import Assets, about
from tools.support.mock_host import CLASSIC, told_to_a_guest
from tools.support.node_cases import answers
from tools.support.positions import SETS, deal_with

VETTED = """
import { Vetting } from "#web/far/vetting.js";
import { about } from "#web/i18n.js";
console.warn = (_words, error) => { throw error; };
let now = 0;
Date.now = () => (now += 100);
function answer([lists, messages]) {
  Object.assign(about, lists);
  const passed = [];
  const vetting = new Vetting({ code: "far" }, { passed: (message) => passed.push(message) });
  for (const message of messages) vetting.take(JSON.stringify(message));
  vetting.stop();
  return passed;
}
"""
FAULT = """
import { Vetting } from "#web/far/vetting.js";
import { about } from "#web/i18n.js";
console.warn = () => {};
function answer([lists, messages]) {
  Object.assign(about, lists);
  let fault = null;
  const vetting = new Vetting({ code: "far" }, { passed() {}, refused: (why) => (fault = why) });
  for (const message of messages) vetting.take(JSON.stringify(message));
  return fault;
}
"""
ONE_HAND = {"game": "101", "players": 2, "hands": 1}
LEFT_OUT = {
    "welcome.code",
    "welcome.server",
    "ended.server",
    "table.code",
    "table.link",
    "table.kept_for",
    "table.call_hosts",
    "update.earned.id",
}


def differences(sent, passed, path):
    if isinstance(sent, dict) and isinstance(passed, dict):
        pairs = [
            (sent.get(key, ...), passed.get(key, ...), f"{path}.{key}") for key in sent | passed
        ]
    elif isinstance(sent, list) and isinstance(passed, list):
        pairs = [(*pair, path) for pair in zip(sent, passed, strict=True)]
    else:
        return set() if sent == passed else {path}
    return set().union(*(differences(*pair) for pair in pairs))


def check(*games):
    lines = [line for game in games for line in game]
    lists = json.loads(json.dumps(about(Assets())))
    vetted = answers(VETTED, [[lists, line] for line in lines])
    changed, kinds = set(), set()
    for line, passed in zip(lines, vetted, strict=True):
        for sent, given in zip(line, passed, strict=True):
            changed |= differences(sent, given, sent["type"])
            kinds.add(sent["type"])
    assert changed == LEFT_OUT
    assert kinds >= {"opened", "advice", "tally", "sorted", "heard", "record", "calling", "refused"}


def test_a_finish_in_each_game_reaches_a_guest_unchanged():
    whole_101 = f"{SETS} R10 R11 R12 R13 Y11 Y12 Y13"
    check(
        told_to_a_guest(CLASSIC, [deal_with("", SETS, players=2, starter=1)]),
        told_to_a_guest(ONE_HAND, [deal_with("", whole_101, players=2, starter=1, game="101")]),
    )


def test_moves_that_were_undone_do_not_count_towards_a_hand_with_no_end():
    _first, again = told_to_a_guest(ONE_HAND, most_moves=0)
    told = {each["type"]: each for each in again}
    undone = told["update"]
    laid = {**undone, "events": [{"event": "took", "seat": 0, "tile": "R1"}] * 100}
    del laid["past"]
    lists = json.loads(json.dumps(about(Assets())))
    arrival = [told["welcome"], told["table"], undone]
    lines = [arrival + [laid, undone] * 60, arrival + [laid] * 60]
    assert answers(FAULT, [[lists, line] for line in lines]) == [None, "nonsense"]


@pytest.mark.thorough
def test_whole_hands_do_too():
    penalties = ONE_HAND | CAFE_PENALTIES | {"players": 4, "teams": True, "hands": 1}
    check(*map(told_to_a_guest, [CLASSIC | {"players": 3}, ONE_HAND, penalties]))
