"""The rack's sort buttons: tiles in blocks, to be laid out with a gap between blocks."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import chain, groupby

from okey.engine.tiles import Tile, Tiles, plays_as, without
from okey.solver.arrangements import (
    blocks_of,
    by_colour,
    finishes_by_pairs,
    finishes_by_sets,
    pairs_of,
)
from okey.solver.layouts import Kind, by_number

MOST_BLOCKS = 8


class Sort(StrEnum):
    RUNS = auto()
    GROUPS = auto()
    PAIRS = auto()
    COLOURS = auto()


def sort_rack(
    tiles: Sequence[Tile], okey: Tile, style: Sort, *, run_12_13_1: bool = True, insist: bool = True
) -> list[Tiles]:
    """Every tile once, with the loose tiles last: in at most eight blocks, but for 101's pairs.

    Every style but COLOURS lays out a classic finish if there is one, of its own kind if it can.
    Short of that, RUNS makes all the runs that need no okey, and GROUPS the groups. Without
    `insist` they put the most tiles in sets, and their own kind only settles a tie.
    """
    if style is Sort.COLOURS:
        return _colours(tiles, okey, run_12_13_1)
    by_sets, by_pairs = (
        run_12_13_1 and finishes_by_sets(tiles, okey),
        finishes_by_pairs(tiles, okey),
    )
    in_pairs = style is Sort.PAIRS if by_sets == by_pairs else by_pairs
    if in_pairs:
        blocks = list(pairs_of(tiles, okey))
    else:
        prefer = Kind.GROUP if style is Sort.GROUPS else Kind.RUN
        found = blocks_of(
            tiles, okey, prefer, run_12_13_1=run_12_13_1, insist=insist and not by_sets
        )
        blocks = [block.tiles for block in found]

    loose = without(tiles, *chain(*blocks))
    if style is Sort.RUNS:
        loose = by_colour(loose, okey, run_12_13_1=run_12_13_1)
    else:
        loose = tuple(sorted(loose, key=lambda tile: (tile is not okey, by_number(tile, okey))))
    if loose:
        blocks.append(loose)
    if len(blocks) > MOST_BLOCKS and not (in_pairs and len(tiles) > 15):
        blocks[MOST_BLOCKS - 1 :] = [tuple(chain(*blocks[MOST_BLOCKS - 1 :]))]
    return blocks


def _colours(tiles: Sequence[Tile], okey: Tile, run_12_13_1: bool) -> list[Tiles]:
    """An okey has no colour, so the okeys are a block of their own."""
    colours = groupby(
        by_colour(tiles, okey, run_12_13_1=run_12_13_1),
        lambda tile: None if tile is okey else plays_as(tile, okey).colour,
    )
    return [tuple(block) for _colour, block in colours]
