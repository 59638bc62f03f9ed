import os
import subprocess
import sys
from pathlib import Path

import pytest

from okey.cli import main
from okey.version import VERSION

SAMPLE = Path(__file__).parents[1] / "samples" / "record-v1.jsonl"
OKEY = [sys.executable, "-c", "import sys, okey.cli; sys.exit(okey.cli.main())"]


def play_that(run):
    def add_parser(commands):
        parser = commands.add_parser("play", help="open the game")
        parser.add_argument("--size")
        parser.set_defaults(run=run)

    return [add_parser]


@pytest.mark.parametrize(
    ("argv", "size"),
    [([], None), (["play"], None), (["--size", "8x6"], "8x6"), (["play", "--size=8x6"], "8x6")],
)
def test_with_no_command_the_game_opens(argv, size):
    sizes = []
    assert main(argv, play_that(lambda args: sizes.append(args.size) or 7)) == 7
    assert sizes == [size]


def test_help_lists_every_command(capsys):
    assert main(["--help"], play_that(pytest.fail)) == 0
    assert {"play", "solve", "check"} <= set(capsys.readouterr().out.split())


def test_the_version_is_printed(capsys):
    assert main(["--version"], play_that(pytest.fail)) == 0
    assert capsys.readouterr().out == f"okey {VERSION}\n"


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ([], "COMMAND"),
        (["dance"], "'dance'"),
        (["check"], "RECORD (see okey check --help)"),
        (["check", "a", "--js"], "--js"),
        (["check", "a", "two\nlines"], "two lines"),
    ],
)
def test_a_mistyped_command_gets_one_line_and_status_two(capsys, argv, cause):
    assert main(argv) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_ctrl_c_ends_quietly(capsys):
    def interrupted(args):
        raise KeyboardInterrupt

    assert main([], play_that(interrupted)) == 130
    assert capsys.readouterr().err == ""


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe in another way")
def test_a_closed_pipe_ends_quietly():
    out, into = os.pipe()
    os.close(out)
    done = subprocess.run([*OKEY, "check", SAMPLE], stdout=into, stderr=subprocess.PIPE)
    os.close(into)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_console_that_lacks_a_letter_gets_a_stand_in(monkeypatch, tmp_path):
    with (tmp_path / "console").open("w", encoding="ascii") as console:
        monkeypatch.setattr(sys, "stdout", console)
        assert main([], play_that(lambda args: print("ığ ok") or 0)) == 0
    assert (tmp_path / "console").read_text() == "\\u0131\\u011f ok\n"


def test_the_commands_load_without_the_solver_or_the_record_reader():
    listing = "import sys, okey.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", listing], text=True).split()
    assert not {"okey.solver", "okey.play.record", "pygame"} & set(loaded)
