"""`okey solve`: arrange a rack, and say how far it is from a finish."""

from __future__ import annotations

import argparse
import dataclasses
import json
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypedDict

from okey.errors import BadInput
from okey.i18n import _, ngettext

if TYPE_CHECKING:
    from okey.cli import Commands
    from okey.play.reading import Fields


class _Answer(TypedDict):
    distance: int
    finish_with: list[str]
    sets: list[list[str]]
    loose: list[str]


def add_parser(commands: Commands) -> None:
    purpose = _("arrange a rack and say how far it is from a finish")
    parser = commands.add_parser("solve", help=purpose, description=purpose)
    parser.add_argument(
        "tiles", nargs="*", metavar="TILE", help=_("14 or 15 tiles, such as R1 Y13 B7 K9 F")
    )
    parser.add_argument("--indicator", metavar="TILE", help=_("the tile that is turned up"))
    parser.add_argument("--game", help=_("the game that is being played (default: classic)"))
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
    if args.batch:
        if args.tiles:
            raise BadInput(_("--batch reads its racks from standard input: leave the tiles out"))
        _batch(given)
        return 0
    if args.indicator is None:
        raise BadInput(_("name the indicator, as in --indicator R5"))
    answer = _solve({**given, "tiles": " ".join(args.tiles)})
    print(json.dumps(answer) if args.json else "\n".join(_report(answer)))
    return 0


def _batch(defaults: Fields) -> None:
    from okey.play.reading import decode_json, lines

    if sys.stdin is None:
        raise BadInput(_("--batch reads its racks from standard input, which is closed"))
    for number, line in lines(sys.stdin.buffer):
        try:
            reply = json.dumps(_solve({**defaults, **decode_json(line)}))
        except BadInput as error:
            message = _("line {line}: {cause}").format(line=number, cause=error)
            reply = json.dumps({"error": message})
        print(reply, flush=True)


def _solve(fields: Fields) -> _Answer:
    from okey.engine import Rules, okey_for
    from okey.engine.finishing import finishing_tiles
    from okey.engine.tiles import check_copies
    from okey.play.notation import parse_rules
    from okey.play.reading import tile_field, tiles_field
    from okey.solver import arrange, distance

    # No house rule changes a classic answer, but one with an impossible value is still a mistake.
    rules = {rule.name for rule in dataclasses.fields(Rules)}
    parse_rules({name: value for name, value in fields.items() if name in rules})
    indicator, tiles = tile_field(fields, "indicator"), tiles_field(fields, "tiles")
    if len(tiles) not in (14, 15):
        raise BadInput(_("a classic rack has 14 or 15 tiles, not {count}").format(count=len(tiles)))
    check_copies(tiles, indicator)

    okey = okey_for(indicator)
    away = distance(tiles, okey)
    sets, loose = arrange(tiles, okey)
    return _Answer(
        distance=away,
        finish_with=[] if away else sorted(_names(finishing_tiles(tiles, okey))),
        sets=[_names(laid) for laid in sets],
        loose=_names(loose),
    )


def _names(tiles: Iterable[object]) -> list[str]:
    return [str(tile) for tile in tiles]


def _report(answer: _Answer) -> Iterator[str]:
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
    for laid in answer["sets"]:
        line = _("Pair: {tiles}") if len(laid) == 2 else _("Set: {tiles}")
        yield line.format(tiles=" ".join(laid))
    if answer["loose"]:
        yield _("Loose: {tiles}").format(tiles=" ".join(answer["loose"]))
