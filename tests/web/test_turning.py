"""Turning the phone changes nothing that the server reads on the rack."""

import json
from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from okey.engine import Rules, parse_tiles, view_for
from okey.engine.tiles import ALL_TILES
from okey.rooms.rack_help import tallied
from tools.support import phone_positions
from tools.support.node import node
from tools.support.phone import SIDEWAYS
from tools.support.positions import state_with
from tools.support.tours.browser import sit

OKEY = "B7"
DEALT = {game: view_for(state_with(game=game), 0) for game in ("101", "classic")}
WINDOWS = [(734, 343), (375, 629), (390, 844), (820, 1180), (1280, 720)]
KEPT_FROM = {
    "101": {(2, 16): (734, 343), (3, 11): (375, 629), (4, 8): (390, 844)},
    "classic": {(2, 14): (734, 343), (3, 8): (375, 629), (2, 16): (1280, 720)},
}
TURN = """
import { text } from "node:stream/consumers";
import { turned } from "./turning.js";
console.log(JSON.stringify(JSON.parse(await text(process.stdin)).map(turned)));
"""


def random_block(random, longest):
    colour, number = random.choice("RYBK"), random.randint(1, 13)
    size = min(random.choice([3, 3, 4, 5, 9, 13]), longest)
    first = random.randint(1, 15 - size)
    run = [f"{colour}{(first + at - 1) % 13 + 1}" for at in range(size)]
    group = [f"{each}{number}" for each in random.sample("RYBK", random.choice([3, 4]))]
    loose = [tile.name for tile in random.sample(ALL_TILES, random.randint(1, 4))]
    block = random.choice([run, run[::-1], group, [f"{colour}{number}"] * 2, loose])
    if random.random() < 0.2:
        block[random.randrange(len(block))] = OKEY
    return block


def random_rows(random, count, tiers, columns):
    """Sets, pairs and loose tiles, of which some touch."""
    while True:
        rows, left = [[] for _ in range(tiers)], Counter(tile.name for tile in ALL_TILES)
        wanted = count
        for _ in range(60):
            row, block = random.choice(rows), random_block(random, columns)[:wanted]
            gap = ["."] * (bool(row) and random.random() < 0.75)
            if block and Counter(block) <= left and len(row + gap + block) <= columns:
                row += gap + block
                left -= Counter(block)
                wanted -= len(block)
        if not wanted:
            return [" ".join(row + ["."] * (columns - len(row))) for row in rows]


def reading(rows, game):
    blocks = [parse_tiles(words) for row in rows for words in row.split(".") if words.strip()]
    view = replace(DEALT[game], rack=tuple(chain(*blocks)))
    count = tallied(view, blocks)
    marked = sorted(blocks[mark.block][mark.start :][: mark.size] for mark in count.marks)
    return sorted(view.rack), marked, getattr(count, "points", None)


@pytest.mark.parametrize(("game", "count"), [("101", 22), ("101", 17), ("classic", 15)])
@pytest.mark.thorough
def test_sets_pairs_and_the_counter_survive_every_turn_and_turning_back_restores(game, count):
    random, cases = Random(count), []
    for _ in range(40):
        shape, home = random.choice(list(KEPT_FROM[game].items()))
        # The first window is one that the kept rack is restored in.
        windows = [*random.sample(WINDOWS, len(WINDOWS)), home]
        rows = random_rows(random, count, *shape)
        cases.append({"game": game, "okey": OKEY, "rows": rows, "windows": windows})
    script = "--import", "./browser.js", "--input-type=module", "-e", TURN
    seen = json.loads(node(*script, given=json.dumps(cases)))
    for case, racks in zip(cases, seen, strict=True):
        before = reading(case["rows"], game)
        assert [rows for rows in racks if reading(rows, game) != before] == [], case["rows"]
        assert racks[-1] == case["rows"]


def test_turning_in_mid_drag_and_a_browsers_bars_move_no_tile(phones, server):
    tall = (390, 844)
    phone = phones(tall)
    sit(phone, server, phone_positions.played(phone_positions.OPENING, rules=Rules(game="101")))
    phone.sort("best")
    counter = phone.see(".counter .enough").inner_text()
    upright = phone.rack
    phone.turn_to((390, 664))
    assert phone.rack == upright
    phone.drag(phone.slot(0, 0), phone.slot(3, 7), let_go=False)
    phone.turn_to(SIDEWAYS)
    phone.let_go()
    assert len(phone.rack) == 2
    phone.reload()
    assert phone.see(".counter .enough").inner_text() == counter
    phone.turn_to(tall)
    assert phone.rack == upright
