"""The entry point of `okey`, and the commands that open a window. The rest never load pygame."""

import argparse
import gc
import os
import re
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from okey import cli
from okey.errors import BadInput, quoted
from okey.i18n import _

if TYPE_CHECKING:
    from okey_scenes.launch import Opening

_LARGEST_WINDOW = 8192


def main() -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if cli.names_no_command(sys.argv[1:]):
        # All that is made now lasts for ever, so looking for garbage in it only delays the title.
        gc.disable()
    return cli.main(extra=[add_parser])


def add_parser(commands: cli.Commands) -> None:
    play = commands.add_parser("play", help=_("open the game (the default)"))
    replay = commands.add_parser("replay", help=_("watch a record, with every rack face up"))
    for parser in (play, replay):
        size = _("the window's size, such as 1920x1080")
        parser.add_argument("--size", metavar="WxH", help=size)
    play.add_argument("--seed", type=int, metavar="N", help=_("deal the same tiles every time"))
    play.add_argument(
        "--from",
        dest="record",
        type=Path,
        metavar="RECORD",
        help=_("play on from a copy of this record, as seat 0"),
    )
    play.set_defaults(run=_play)
    replay.add_argument("record", type=Path, metavar="RECORD")
    replay.set_defaults(run=_replay, seed=None)


def _play(args: argparse.Namespace) -> int:
    if args.record is None:
        return _open_window(args, lambda app: app.go_home())
    from okey.play.record import read_record
    from okey_scenes.games import play_on

    return _open_window(args, partial(play_on, record=read_record(args.record)))


def _replay(args: argparse.Namespace) -> int:
    from okey_scenes.replay.viewer import read_replay, start_with_replay

    record, seating = read_replay(args.record)
    return _open_window(args, partial(start_with_replay, record=record, seating=seating))


def _open_window(args: argparse.Namespace, opening: "Opening") -> int:
    size = _parse_size(args.size) if args.size else None
    from okey_scenes.launch import open_app, run
    from okey_scenes.speech.system import SystemSpeech

    speech = None if os.environ.get("OKEY_SPEECH") == "off" else SystemSpeech()
    try:
        app = open_app(size, args.seed, args.lang, opening, speech)
    finally:
        gc.freeze()
        gc.enable()
    run(app)
    return 0


def _parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,4})\s*[xX×]\s*([0-9]{1,4})\s*", text)
    if not found or not all(1 <= int(side) <= _LARGEST_WINDOW for side in found.groups()):
        message = _("{text} is not a window size: write it like 1920x1080, up to {most} a side")
        raise BadInput(message.format(text=quoted(text), most=_LARGEST_WINDOW))
    return int(found[1]), int(found[2])
