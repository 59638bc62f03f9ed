"""The answers of `okey solve`, as JSON and in words."""

import dataclasses
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import TypedDict

from okey.engine import Rules, Tile, Tiles, okey_for
from okey.engine.classic.finishing import finishing_tiles
from okey.engine.okey101.table_moves import PAIRS_TO_OPEN, POINTS_TO_OPEN
from okey.engine.search.highest import all_in_sets
from okey.engine.search.shapes import MOST_LAID
from okey.engine.tiles import check_copies
from okey.errors import BadInput
from okey.formats.json_input import Fields, decode_json, field, lines, tile_field, tiles_field
from okey.formats.notation import parse_rules
from okey.formats.typed_tiles import read_tile, read_tiles
from okey.i18n import _, ngettext
from okey.solver import arrange, best_opening, distance, most_pairs

_RULES = {rule.name for rule in dataclasses.fields(Rules)}


class _Classic(TypedDict):
    distance: int
    finish_with: list[str]
    sets: list[list[str]]
    loose: list[str]


class _Opening(TypedDict):
    opening: int
    pairs: int
    sets: list[list[str]]
    loose: list[str]


def answer_one(fields: Fields, as_json: bool) -> None:
    answer, verdict = _solve(fields)
    print(json.dumps(answer) if as_json else "\n".join([*verdict, *_layout(answer)]))


def answer_lines(defaults: Fields) -> None:
    for number, line in lines(sys.stdin.buffer):
        try:
            reply = json.dumps(_solve({**defaults, **decode_json(line)})[0])
        except BadInput as error:
            message = _("line {line}: {cause}").format(line=number, cause=error)
            reply = json.dumps({"error": message})
        print(reply, flush=True)


def _solve(fields: Fields) -> tuple[_Classic | _Opening, Iterator[str]]:
    """The answer, and its verdict in words, which is worked out only if it is read."""
    # Few house rules change an answer, but one with an impossible value is still a mistake.
    rules = _rules(json.dumps({name: value for name, value in fields.items() if name in _RULES}))
    indicator, tiles = _tiles_of(fields)
    if rules.game == "classic" and len(tiles) not in (14, 15):
        raise BadInput(_("a classic rack has 14 or 15 tiles, not {count}").format(count=len(tiles)))
    if not 1 <= len(tiles) <= rules.rack_size + 1:
        raise BadInput(_("a rack in 101 has 1 to 22 tiles, not {count}").format(count=len(tiles)))
    check_copies(tiles, indicator)
    if rules.game == "101":
        opening = _solve_101(tiles, okey_for(indicator), rules)
        return opening, _verdict_101(opening, tiles, okey_for(indicator), rules)
    classic = _solve_classic(tiles, okey_for(indicator))
    return classic, _verdict_classic(classic)


@lru_cache(maxsize=16)
def _rules(text: str) -> Rules:
    """A batch gives the same rules on line after line."""
    return parse_rules(json.loads(text))


def _tiles_of(fields: Fields) -> tuple[Tile, Tiles]:
    # The notation itself is read many times faster, which a batch needs.
    with suppress(BadInput):
        return tile_field(fields, "indicator"), tiles_field(fields, "tiles")
    indicator = read_tile(field(fields, "indicator", str))
    if isinstance(fields.get("tiles"), str):
        return indicator, read_tiles(fields["tiles"])
    return indicator, tuple(read_tile(str(item)) for item in field(fields, "tiles", list))


def _solve_classic(tiles: Tiles, okey: Tile) -> _Classic:
    away = distance(tiles, okey)
    sets, loose = arrange(tiles, okey)
    return _Classic(
        distance=away,
        finish_with=[] if away else sorted(_names(finishing_tiles(tiles, okey))),
        sets=[_names(laid) for laid in sets],
        loose=_names(loose),
    )


def _solve_101(tiles: Tiles, okey: Tile, rules: Rules) -> _Opening:
    points, sets, loose = best_opening(tiles, okey, run_12_13_1=rules.run_12_13_1)
    return _Opening(
        opening=points,
        pairs=most_pairs(tiles, okey),
        sets=[_names(laid) for laid in sets],
        loose=_names(loose),
    )


def _names(tiles: Iterable[object]) -> list[str]:
    return [str(tile) for tile in tiles]


def _verdict_101(answer: _Opening, tiles: Tiles, okey: Tile, rules: Rules) -> Iterator[str]:
    points, pairs = answer["opening"], answer["pairs"]
    if (
        points >= POINTS_TO_OPEN
        or sum(map(len, answer["sets"])) == MOST_LAID
        or all_in_sets(tiles, okey, rules.run_12_13_1, None)
    ):
        line = _("The best sets total {points}: enough to open.")
    else:
        line = _("The best sets total {points}: {short} short of an opening.")
    yield line.format(points=points, short=POINTS_TO_OPEN - points)
    if pairs >= PAIRS_TO_OPEN:
        line = ngettext(
            "The rack has {count} pair: enough to open.",
            "The rack has {count} pairs: enough to open.",
            pairs,
        )
    else:
        line = ngettext(
            "The rack has {count} pair, and needs five to open.",
            "The rack has {count} pairs, and needs five to open.",
            pairs,
        )
    yield line.format(count=pairs)


def _verdict_classic(answer: _Classic) -> Iterator[str]:
    if answer["finish_with"]:
        yield ngettext(
            "This rack finishes by throwing {tiles}.",
            "This rack finishes by throwing any of {tiles}.",
            len(answer["finish_with"]),
        ).format(tiles=" ".join(answer["finish_with"]))
    elif answer["distance"]:
        yield ngettext(
            "This rack is {count} tile from a finish.",
            "This rack is {count} tiles from a finish.",
            answer["distance"],
        ).format(count=answer["distance"])
    else:
        yield _("This rack is complete: it finishes with whichever tile comes next.")


def _layout(answer: _Classic | _Opening) -> Iterator[str]:
    for laid in answer["sets"]:
        line = _("Pair: {tiles}") if len(laid) == 2 else _("Set: {tiles}")
        yield line.format(tiles=" ".join(laid))
    if answer["loose"]:
        yield _("Loose: {tiles}").format(tiles=" ".join(answer["loose"]))
