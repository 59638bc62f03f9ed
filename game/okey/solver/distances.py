"""How far a classic rack is from a finish, and which tiles would bring it nearer."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from okey.engine.tiles import Tile, Tiles
from okey.solver.counts import (
    COLOUR_BITS,
    EVERY_FACE,
    UNITS,
    held_twice,
    pack,
    unpack_faces,
)
from okey.solver.runs import runs_after_throws
from okey.solver.search import Plan, fewest_gaps, plans


class Outlook(NamedTuple):
    """How fourteen tiles stand."""

    distance: int
    helpers: Tiles


def distance(tiles: Sequence[Tile], okey: Tile) -> int:
    """The fewest of the best 14 tiles that would have to turn wild to finish, by sets or pairs."""
    counts, okeys = _pack_rack(tiles, okey, 14, 15)
    return max(0, fewest_gaps(counts, _pair_gaps(counts) - 1) - okeys)


def sets_distance(tiles: Sequence[Tile], okey: Tile) -> int:
    """The distance of 14 or 15 tiles from a finish by sets."""
    counts, okeys = _pack_rack(tiles, okey, 14, 15)
    return max(0, fewest_gaps(counts) - okeys)


def pairs_distance(tiles: Sequence[Tile], okey: Tile) -> int:
    """The distance of 14 or 15 tiles from seven pairs."""
    counts, okeys = _pack_rack(tiles, okey, 14, 15)
    return max(0, _pair_gaps(counts) - okeys)


def helpers(tiles: Sequence[Tile], okey: Tile) -> Tiles:
    """The faces whose arrival lowers the distance of 14 tiles, in rising order.

    The okey is one of them. A face that the rack holds twice cannot arrive, and is not.
    """
    counts, okeys = _pack_rack(tiles, okey, 14)
    gaps, found = plans(counts, _pair_gaps(counts), slack=0)
    return _outlook(counts, okeys, okey, gaps, _wants(found, gaps)).helpers


def outlooks(
    tiles: Sequence[Tile], okey: Tile, *, nearest_only: bool = False
) -> dict[Tile, Outlook]:
    """For each face among 15 tiles, how the rack stands once that is thrown.

    `nearest_only` leaves out the throws that raise the distance, and is quicker.
    """
    counts, okeys = _pack_rack(tiles, okey, 15)
    # A throw opens one gap at most, so no plan with two more than the fewest can matter.
    slack = 0 if nearest_only else 1
    pair_gaps = _pair_gaps(counts)
    fewest, found = plans(counts, pair_gaps + slack, slack)
    nearest = max(0, min(fewest, pair_gaps) - okeys)
    if nearest_only and not nearest:
        return {t: seen for t, seen in outlooks(tiles, okey).items() if not seen.distance}

    gaps, wants = _after_throws(found, min(fewest, pair_gaps) + slack)
    result = {}
    for tile in sorted(set(tiles)):
        if tile is okey:
            if not nearest_only:
                result[tile] = _outlook(counts, okeys - 1, okey, fewest, _wants(found, fewest))
            continue
        face = okey if tile is Tile.F else tile
        rest = counts - UNITS[face]
        if not nearest_only or min(gaps[face], _pair_gaps(rest)) - okeys == nearest:
            result[tile] = _outlook(rest, okeys, okey, gaps[face], wants[face])
    return result


def _pack_rack(tiles: Sequence[Tile], okey: Tile, *sizes: int) -> tuple[int, int]:
    if len(tiles) not in sizes:
        raise ValueError(f"expected {' or '.join(map(str, sizes))} tiles, not {len(tiles)}")
    return pack(tiles, okey)


def _pair_gaps(counts: int) -> int:
    return 7 - held_twice(counts).bit_count()


def _wants(found: list[Plan], fewest: int) -> int:
    """What fills a gap in any of the plans with the fewest."""
    wants = 0
    for gaps, for_groups, (red, yellow, blue, black) in found:
        if gaps == fewest:
            wants |= for_groups | red[3] | yellow[3] << 26 | blue[3] << 52 | black[3] << 78
    return wants


def _after_throws(found: list[Plan], most: int) -> tuple[list[int], list[int]]:
    """By the face thrown: the fewest gaps, if no more than `most`, and what fills them."""
    # A throw changes one colour's share of a plan. Many plans have that share in common.
    elsewhere: defaultdict[tuple[int, int, int, int], int] = defaultdict(int)
    for total, for_groups, (red, yellow, blue, black) in found:
        r, y, b, k = red[3], yellow[3] << 26, blue[3] << 52, black[3] << 78
        but_first, but_second = for_groups | b | k, for_groups | r | y
        elsewhere[0, red[0], red[1], total - red[2]] |= but_first | y
        elsewhere[1, yellow[0], yellow[1], total - yellow[2]] |= but_first | r
        elsewhere[2, blue[0], blue[1], total - blue[2]] |= but_second | k
        elsewhere[3, black[0], black[1], total - black[2]] |= but_second | b

    gaps, wants = [most + 1] * 52, [0] * 52
    for (colour, counts, places, other_gaps), other_wants in elsewhere.items():
        first, shift = 13 * colour, COLOUR_BITS * colour
        for at, own_gaps, own_wants in runs_after_throws(counts):
            total = other_gaps + own_gaps[places]
            if total <= most:
                face = first + at
                if total < gaps[face]:
                    gaps[face] = total
                    wants[face] = other_wants | own_wants[places] << shift
                elif total == gaps[face]:
                    wants[face] |= other_wants | own_wants[places] << shift
    return gaps, wants


def _outlook(counts: int, okeys: int, okey: Tile, set_gaps: int, wants: int) -> Outlook:
    """Weigh the sets against the pairs, and name the tiles that are wanted."""
    twice = held_twice(counts)
    pair_gaps = 7 - twice.bit_count()
    gaps = min(set_gaps, pair_gaps)
    if gaps <= okeys:
        return Outlook(0, ())
    faces = 0
    if set_gaps == gaps:
        numbers = wants >> 1 & EVERY_FACE
        numbers |= numbers << 4 * COLOUR_BITS
        faces = wants | numbers >> 26 | numbers >> 52 | numbers >> 78
    if pair_gaps == gaps:
        faces |= counts
    faces &= EVERY_FACE - twice
    false_joker = (Tile.F,) if faces & UNITS[okey] else ()
    faces = faces | UNITS[okey] if okeys < 2 else faces & ~UNITS[okey]
    return Outlook(gaps - okeys, unpack_faces(faces) + false_joker)
