"""`okey solve`: arrange a rack, and say how far it is from a finish or an opening."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from okey.errors import BadInput
from okey.i18n import _, speaking

if TYPE_CHECKING:
    from okey.cli.parser import Commands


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
    from okey.cli.rack_answers import answer_lines, answer_one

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
            answer_lines(given)
        return 0
    if args.indicator is None:
        raise BadInput(_("name the indicator, as in --indicator R5"))
    answer_one({**given, "tiles": " ".join(args.tiles)}, args.json)
    return 0
