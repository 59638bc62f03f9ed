"""`okey solve`: arrange a rack, and say how far it is from a finish or an opening."""

from __future__ import annotations

import argparse
import dataclasses
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypedDict

from okey.errors import BadInput
from okey.i18n import _, ngettext, speaking

if TYPE_CHECKING:
    from okey.cli.parser import Commands
    from okey.engine import Rules, Tile, Tiles
    from okey.formats.json_input import Fields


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


class _Indicator(argparse.Action):
    """Its tile may be two words, such as "red 5". The words after that are the rack's."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        args: argparse.Namespace,
        words: str | Sequence[Any] | None,
        flag: str | None = None,
    ) -> None:
        from okey.formats.typed_tiles import read_tile

        assert isinstance(words, list)
        used = 1
        for count in (2, 1):
            with suppress(BadInput):
                read_tile(" ".join(words[:count]))
                used = count
                break
        args.indicator, args.tiles = " ".join(words[:used]), [*args.tiles, *words[used:]]


def add_parser(commands: Commands) -> None:
    purpose = _("arrange a rack and say how far it is from a finish or an opening")
    parser = commands.add_parser("solve", help=purpose, description=purpose)
    parser.add_argument(
        "tiles",
        nargs="*",
        action="extend",
        default=[],
        metavar="TILE",
        help=_("tiles such as R1 Y13 B7 K9 F, or red 1: 14 or 15 in classic, up to 22 in 101"),
    )
    parser.add_argument(
        "--indicator",
        nargs="+",
        action=_Indicator,
        metavar="TILE",
        help=_("the tile that is turned up"),
    )
    parser.add_argument("--game", help=_("classic (the default) or 101"))
    parser.add_argument(
        "--no-12-13-1", action="store_true", help=_("in 101, a 1 may not follow 13 in a run")
    )
    parser.add_argument("--json", action="store_true", help=_("print JSON for another program"))
    parser.add_argument(
        "--batch",
        action="store_true",
        help=_("answer one JSON object a line from standard input, in JSON"),
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    flags = {"game": args.game and args.game.lower(), "indicator": args.indicator}
    given = {name: value for name, value in flags.items() if value is not None}
    if args.no_12_13_1:
        given["run_12_13_1"] = False
    if args.batch:
        if args.tiles:
            raise BadInput(_("--batch reads its racks from standard input: leave the tiles out"))
        if sys.stdin is None:
            raise BadInput(_("--batch reads its racks from standard input, which is closed"))
        # A program may match the text of an error, so JSON is the same in every language.
        with speaking("en"):
            _batch(given)
        return 0
    if args.indicator is None:
        raise BadInput(_("name the indicator, as in --indicator R5"))
    answer, verdict = _solve({**given, "tiles": " ".join(args.tiles)})
    print(json.dumps(answer) if args.json else "\n".join([*verdict, *_layout(answer)]))
    return 0


def _batch(defaults: Fields) -> None:
    from okey.formats.json_input import decode_json, lines

    for number, line in lines(sys.stdin.buffer):
        try:
            reply = json.dumps(_solve({**defaults, **decode_json(line)})[0])
        except BadInput as error:
            message = _("line {line}: {cause}").format(line=number, cause=error)
            reply = json.dumps({"error": message})
        print(reply, flush=True)


def _solve(fields: Fields) -> tuple[_Classic | _Opening, Iterator[str]]:
    """The answer, and its verdict in words."""
    from okey.engine import Rules, okey_for
    from okey.engine.search.highest import all_in_sets
    from okey.engine.tiles import check_copies
    from okey.formats.notation import parse_rules

    # Few house rules change an answer, but one with an impossible value is still a mistake.
    names = {rule.name for rule in dataclasses.fields(Rules)}
    rules = parse_rules({name: value for name, value in fields.items() if name in names})
    indicator, tiles = _tiles_of(fields)
    if rules.game == "classic" and len(tiles) not in (14, 15):
        raise BadInput(_("a classic rack has 14 or 15 tiles, not {count}").format(count=len(tiles)))
    if not 1 <= len(tiles) <= rules.rack_size + 1:
        raise BadInput(_("a rack in 101 has 1 to 22 tiles, not {count}").format(count=len(tiles)))
    check_copies(tiles, indicator)
    if rules.game == "101":
        opening = _solve_101(tiles, okey_for(indicator), rules)
        whole = all_in_sets(tiles, okey_for(indicator), rules.run_12_13_1, None)
        return opening, _verdict_101(opening, whole)
    classic = _solve_classic(tiles, okey_for(indicator))
    return classic, _verdict_classic(classic)


def _tiles_of(fields: Fields) -> tuple[Tile, Tiles]:
    from okey.formats.json_input import field, tile_field, tiles_field
    from okey.formats.typed_tiles import read_tile, read_tiles

    # The notation itself is read many times faster, which a batch needs.
    with suppress(BadInput):
        return tile_field(fields, "indicator"), tiles_field(fields, "tiles")
    indicator = read_tile(field(fields, "indicator", str))
    if isinstance(fields.get("tiles"), str):
        return indicator, read_tiles(fields["tiles"])
    return indicator, tuple(read_tile(str(item)) for item in field(fields, "tiles", list))


def _solve_classic(tiles: Tiles, okey: Tile) -> _Classic:
    from okey.engine.classic.finishing import finishing_tiles
    from okey.solver import arrange, distance

    away = distance(tiles, okey)
    sets, loose = arrange(tiles, okey)
    return _Classic(
        distance=away,
        finish_with=[] if away else sorted(_names(finishing_tiles(tiles, okey))),
        sets=[_names(laid) for laid in sets],
        loose=_names(loose),
    )


def _solve_101(tiles: Tiles, okey: Tile, rules: Rules) -> _Opening:
    from okey.solver import best_opening, most_pairs

    points, sets, loose = best_opening(tiles, okey, run_12_13_1=rules.run_12_13_1)
    return _Opening(
        opening=points,
        pairs=most_pairs(tiles, okey),
        sets=[_names(laid) for laid in sets],
        loose=_names(loose),
    )


def _names(tiles: Iterable[object]) -> list[str]:
    return [str(tile) for tile in tiles]


def _verdict_101(answer: _Opening, whole: bool) -> Iterator[str]:
    from okey.engine.okey101.table_moves import PAIRS_TO_OPEN, POINTS_TO_OPEN
    from okey.engine.search.shapes import MOST_LAID

    points, pairs = answer["opening"], answer["pairs"]
    if points >= POINTS_TO_OPEN or whole or sum(map(len, answer["sets"])) == MOST_LAID:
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
