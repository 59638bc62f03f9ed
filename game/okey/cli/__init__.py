"""The `okey` command. Each subcommand is a module with `add_parser(commands)`.

Starting the game comes through here, so those modules import what they need inside `run`.
"""

import argparse
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from okey.cli import arena, check, serve, solve
from okey.cli.parser import Commands, Parser
from okey.errors import BadInput, quoted
from okey.i18n import _, languages, set_language
from okey.languages import first_spoken, system_wishes
from okey.version import VERSION

__all__ = ["AddParser", "Commands", "main", "names_no_command"]

AddParser: TypeAlias = Callable[[Commands], object]

_BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None, extra: Iterable[AddParser] = ()) -> int:
    """Run a command and return its exit status. `extra` adds the commands that need a screen."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv), extra)
        # Flushed here, so that a closed pipe is met here and not as Python shuts down.
        print(end="", flush=True)
    except BadInput as error:
        print("okey:", *str(error).splitlines(), file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status


def _run(argv: list[str], extra: Iterable[AddParser]) -> int:
    set_language(_wished_language(argv))
    parser = Parser(prog="okey", description=_("Learn and play Okey at the pond."))
    parser.add_argument("--version", action="version", version=f"okey {VERSION}")
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)
    for add_parser in (*extra, *(module.add_parser for module in (solve, check, arena, serve))):
        add_parser(commands)
    for command in commands.choices.values():
        command.add_argument("--lang", metavar="CODE", help=_("the language, such as en or tr"))
    if "play" in commands.choices and names_no_command(argv):
        argv = ["play", *argv]
    try:
        args, rest = parser.parse_known_args(argv)
    except SystemExit:
        # Mistakes raise BadInput, so this is --help or --version.
        return 0
    if rest and "tiles" in args and not any(word.startswith("--") for word in rest):
        # argparse fills a list from one stretch of words, and tiles may stand between the flags.
        args.tiles = [*args.tiles, *rest]
    elif rest:
        parser.error(_("unrecognized arguments: {words}").format(words=" ".join(rest)))
    if args.lang and not first_spoken([args.lang]):
        message = _("There is no translation for {code}. The languages are: {codes}.")
        print(message.format(code=quoted(args.lang), codes=", ".join(languages())), file=sys.stderr)
    status: int = args.run(args)
    return status


def _wished_language(argv: Sequence[str]) -> str:
    """That of --lang, or else the one chosen in the game, or else the system's."""
    from okey.storage.home import home_folder
    from okey.storage.settings_file import stored_language

    flags = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    flags.add_argument("--lang", nargs="?")
    own = flags.parse_known_args(argv)[0].lang or "", stored_language(home_folder())
    return first_spoken(own) or first_spoken(system_wishes()) or "en"


def names_no_command(argv: Sequence[str]) -> bool:
    return not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version"))
