import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from okey.cli import main
from tests.positions import PAIRS, SETS

LINES = (Path(__file__).parents[1] / "cases" / "racks.jsonl").read_text("utf-8").splitlines()
GOOD = {"indicator": "B6", "tiles": [*SETS.split(), "B1"]}


@pytest.fixture
def solve(capsys):
    def run(text):
        status = main(["solve", *text.split()])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def batch(solve, monkeypatch):
    def run(text, flags=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status, out, err = solve(f"--batch {flags}")
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return run


def test_json_has_the_distance_the_throws_and_the_arrangement(solve):
    status, out, _err = solve(f"--indicator B6 --json {SETS} B1")
    assert status == 0
    assert json.loads(out) == {
        "distance": 0,
        "finish_with": ["B1"],
        "sets": [
            ["R1", "R2", "R3"],
            ["Y4", "Y5", "Y6", "Y7"],
            ["K9", "K10", "K11", "K12"],
            ["R9", "Y9", "B9"],
        ],
        "loose": ["B1"],
    }


@pytest.mark.parametrize(
    ("tiles", "lines"),
    [
        (f"{SETS} B1", ["This rack finishes by throwing B1.", "Set: R1 R2 R3", "Loose: B1"]),
        (SETS.replace("R1", "B1"), ["This rack is 1 tile from a finish.", "Loose: R2 R3 B1"]),
        (PAIRS, ["This rack is complete: it finishes with whichever tile comes next."]),
        (PAIRS, ["Pair: R1 R1"]),
    ],
)
def test_people_get_sentences(solve, tiles, lines):
    assert set(lines) <= set(solve(f"--indicator B6 {tiles}")[1].splitlines())


def test_101_gets_the_best_opening_and_the_most_pairs(solve):
    _status, out, _err = solve("--game 101 --indicator B6 --json K12 K13 B7 R2 R2")
    assert json.loads(out) == {
        "opening": 36,
        "pairs": 2,
        "sets": [["B7", "K12", "K13"]],
        "loose": ["R2", "R2"],
    }


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("R12 R13 R1", "The best sets total 26: 75 short of an opening."),
        ("--no-12-13-1 R12 R13 R1", "The best sets total 0: 101 short of an opening."),
        ("R13 Y13 B13 K13 R12 Y12 B12 R11 Y11 B11", "The best sets total 121: enough to open."),
        (PAIRS, "The rack has 7 pairs: enough to open."),
        ("R1 R1", "The rack has 1 pair, and needs five to open."),
        (
            "R1 Y1 B1 R1 Y1 K1 R2 Y2 B2 R2 Y2 K2 R3 Y3 B3 R3 Y3 K3 R4 Y4 B4 K13",
            "The best sets total 48: enough to open.",
        ),
    ],
)
def test_people_are_told_whether_a_rack_opens(solve, text, line):
    assert line in solve(f"--game 101 --indicator B6 {text}")[1].splitlines()


def test_letter_case_and_commas_make_no_difference(solve):
    typed = SETS.lower().replace(" ", ",", 5).replace(" ", ", ")
    assert solve(f"--game Classic --indicator b6 {typed}") == solve(f"--indicator B6 {SETS}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SETS, "--indicator"),
        ("--indicator B6", "not 0"),
        (f"--indicator B6 {SETS} B1 B2", "not 16"),
        (f"--indicator B6 {SETS} R14", "'R14' is not a tile"),
        (f"--indicator F {SETS}", "false joker"),
        (f"--indicator R1 {PAIRS}", "only two R1"),
        ("--indicator B6 --game 101", "1 to 22 tiles, not 0"),
        (f"--indicator B6 --game 101 {SETS} {PAIRS}", "not 28"),
        (f"--indicator B6 --game rummy {SETS}", "rummy"),
        (f"--batch {SETS}", "standard input"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(solve, text, cause):
    status, out, err = solve(text)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_batch_answers_the_known_racks(batch):
    answers = batch("\n".join(LINES))
    assert sum("opening" in answer for answer in answers) > 50
    assert sum("distance" in answer for answer in answers) > 50
    for line, answer in zip(LINES, answers, strict=True):
        assert json.loads(line)["expect"].items() <= answer.items()


def test_a_bad_line_gets_an_error_and_the_batch_goes_on(batch):
    bad = ["{", "[]", "{}", "[" * 50_000, json.dumps({**GOOD, "tiles": 7})]
    bad += [json.dumps({**GOOD, "game": "102"}), json.dumps({**GOOD, "pairs_double": "maybe"})]
    *errors, last = batch("\n".join([*bad, json.dumps(GOOD)]))
    assert [error["error"].split(":")[0] for error in errors] == [f"line {n}" for n in range(1, 8)]
    assert last["finish_with"] == ["B1"]


def test_a_batch_reads_files_as_people_save_them_and_ignores_further_keys(batch):
    extras = {"id": 4, "pairs_double": False, "run_12_13_1": False, "okey_swap": "keep"}
    line = json.dumps({**GOOD, **extras})
    assert batch(f"\ufeff{line}\r\n\r\n{line.upper()}\r\n") == batch(json.dumps(GOOD)) * 2


def test_flags_fill_in_what_a_line_leaves_out(batch):
    assert batch(json.dumps({"tiles": GOOD["tiles"]}), "--indicator B6") == batch(json.dumps(GOOD))


def test_a_batch_answers_a_line_before_the_next_is_written():
    command = [sys.executable, "-c", "from okey.cli import main; main(['solve', '--batch'])"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        reader = ThreadPoolExecutor(1)
        try:
            program.stdin.write(json.dumps(GOOD).encode() + b"\n")
            program.stdin.flush()
            answer = reader.submit(program.stdout.readline).result(timeout=60)
        finally:
            program.stdin.close()
            reader.shutdown()
    assert json.loads(answer)["distance"] == 0
