"""Where the sets of 101 lie."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from okey.engine import Added, Laid, Placed, Rules, TableSet, Tile
from okey.play.record import Played
from okey_scenes.pond import load_map
from okey_scenes.table.layout import Layout
from okey_scenes.table.okey101.spread import spread
from tools.support.crowded import crowded_table
from tools.support.driver import dealt
from tools.support.positions import move_from


def placed(*numbers):
    return tuple(Placed(Tile[f"R{number}"], Tile[f"R{number}"]) for number in numbers)


def random_tables(random):
    """The sets and the history after each move of a hand in which 84 tiles are put down."""
    sets, history, left = [], [], 84
    of_pairs = random.sample(range(4), random.randrange(4))
    while left > 3:
        seat, at = random.randrange(4), random.randrange(len(sets) or 1)
        if sets and sets[at].kind == "run" and len(sets[at].tiles) < 13 and random.random() < 0.6:
            numbers = [each.face.number for each in sets[at].tiles]
            new = random.choice([n for n in (numbers[0] - 1, numbers[-1] + 1) if 1 <= n <= 13])
            numbers = sorted([*numbers, new])
            sets[at] = TableSet(sets[at].owner, "run", placed(*numbers))
            history.append(Added(seat, at, numbers.index(new), *placed(new)))
            left -= 1
        else:
            low = random.randint(1, 11)
            run = TableSet(seat, "run", placed(low, low + 1, low + 2))
            sets.append(TableSet(seat, "pair", placed(low, low)) if seat in of_pairs else run)
            history.append(Laid(seat, len(sets) - 1, (sets[-1],), opening=False))
            left -= len(sets[-1].tiles)
        yield sets, history


@pytest.mark.parametrize("larger", [False, True])
def test_however_full_the_table_nothing_overlaps_or_changes_its_order(larger):
    layout, random = Layout(load_map(), Rules(game="101"), 0, larger), Random(0)
    area = layout["sets"]
    for _ in range(25):
        order = []
        for sets, history in random_tables(random):
            found = spread(sets, history, area, layout.set_rows)
            boxes = [box.inflate(-1, -1) for box in (*found.sets.values(), *found.faces.values())]
            assert all(area.contains(box) and len(box.collidelistall(boxes)) == 1 for box in boxes)
            for at, box in found.sets.items():
                in_tray = found.tray is not None and found.tray.collidepoint(box.center)
                assert in_tray == (sets[at].kind == "pair")
            now = sorted(found.sets, key=lambda at: (found.sets[at].y, found.sets[at].x))
            assert [at for at in now if at in order] == order
            order = now
        assert found.zoom >= 0.45


def test_twenty_four_sets_lie_in_tiles_of_the_usual_size(games):
    assert games.open(record=crowded_table()).table.sets.zoom >= 0.58


def tiles_seen(game):
    sets, view = game.table.sets, game.table.view
    return {
        (at, each.face): tuple(round(sets.centre(at, position)))
        for at, laid in enumerate(view.sets)
        for position, each in enumerate(laid.tiles)
    }


def test_no_tile_moves_for_a_new_set_an_addition_an_undo_or_a_continue(games):
    rack = "R10 R11 R12 R13 Y10 Y11 Y12 B10 B11 B12 R9 R8 Y13 K1 K2 K3"
    rules = Rules(game="101", add_on_opening_turn=True)
    opening = move_from("lay R10 R11 R12 R13 | Y10 Y11 Y12 | B10 B11 B12")
    record = dealt(rack, rules=rules)
    game = games.open(record=replace(record, entries=(*record.entries, Played(0, opening))))
    seen = [tiles_seen(game)]
    for tile, at in (("R9", 0), ("R8", 0), ("Y13", 1)):
        game.drag(game.piece(tile), ("set", at))
        seen.append(tiles_seen(game))
    game.click("runs")
    game.click("lay")
    seen.append(tiles_seen(game))
    assert all(before.items() < after.items() for before, after in pairwise(seen))
    game.click("undo")
    assert tiles_seen(game) == seen[-2]
    game = games.open()
    game.click("continue")
    game.click("game 0")
    assert tiles_seen(game) == seen[-2]
