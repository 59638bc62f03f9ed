"""The entry point of `okey`, and the `play` command. Text commands never load pygame."""

import argparse
import os
import re
import sys
from pathlib import Path

from okey import cli, i18n
from okey.errors import BadInput, quoted
from okey.i18n import _

_LARGEST_WINDOW = 8192


def main() -> int:
    return cli.main(extra=[add_parser])


def add_parser(commands: cli.Commands) -> None:
    parser = commands.add_parser("play", help=_("open the game (the default)"))
    parser.add_argument("--size", metavar="WxH", help=_("the window's size, such as 1920x1080"))
    parser.add_argument("--lang", metavar="CODE", help=_("the language, such as en or tr"))
    parser.add_argument("--seed", type=int, metavar="N", help=_("deal the same tiles every time"))
    parser.add_argument(
        "--from",
        dest="record",
        type=Path,
        metavar="RECORD",
        help=_("play on from a copy of this record, as seat 0"),
    )
    parser.set_defaults(run=_play)


def _play(args: argparse.Namespace) -> int:
    from okey.play.record import read_record

    if args.lang:
        _speak(args.lang)
    size = _parse_size(args.size) if args.size else None
    record = read_record(args.record) if args.record else None

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from okey_scenes.launch import launch

    launch(size, args.seed, record)
    return 0


def _speak(language: str) -> None:
    code = re.split("[-_.]", language.strip().lower())[0]
    if code in i18n.languages():
        i18n.set_language(code)
    else:
        message = _("There is no translation for {code}. The languages are: {codes}.")
        codes = ", ".join(i18n.languages())
        print(message.format(code=quoted(language), codes=codes), file=sys.stderr)


def _parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,4})\s*[xX×]\s*([0-9]{1,4})\s*", text)
    if not found or not all(1 <= int(side) <= _LARGEST_WINDOW for side in found.groups()):
        message = _("{text} is not a window size: write it like 1920x1080, up to {most} a side")
        raise BadInput(message.format(text=quoted(text), most=_LARGEST_WINDOW))
    return int(found[1]), int(found[2])
