import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from okey.cli import main
from okey.engine import CAFE_PENALTIES
from okey.engine.search.highest import all_in_sets, highest_sets
from tools.support.positions import PAIRS, SETS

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


RACK = "R1 R2 R3 Y4 B10 K12 K13 F"


@pytest.mark.parametrize(
    "typed",
    [
        "--indicator B6 R1;R2; R3 ;Y4|B10/K12,K13 F",
        "--indicator B6 R1-R2-R3 - Y4. B10+K12 [K13] 'F'",
        "--indicator b6 r1r2r3y4b10k12k13f",
        "--indicator 6B 1R 2r 3R 4y 10b 12K 13k f",
        "--indicator B6 R1 2R R3 4Y B10 12K K13 F",
        "--indicator blue 6 Red 1 RED 2 red3 yellow-4 Blue 10 black 12 black 13 false joker",
        "--indicator 6 blue 1 red, 2 red, red 3, 4 yellow, 10 blue, black 12, 13 black, joker",
        "--indicator B6 red 1, 2, 3, yellow 4, blue 10, black 12-13, F",
        "--indicator mavi6 1 2 3 kırmızı 4 sarı 10 mavi 12 13 siyah sahte okey",
        "--indicator MAVİ 6 KIRMIZI 1-2-3 SARI 4 MAVI 10 SİYAH 12 13 Sahte",
        "--indicator أزرق ٦ أحمر ١، احمر ٢، ٣ حمراء، الأصفر 4؛ أزرق ١٠، أسود 12 13، الجوكر المزيف",
        "--indicator नीला ६ लाल १ २ ३ पीली 4 नीले 10 काला १२ काली 13 नकली जोकर",
        "R1 R2 R3 --indicator B6 Y4 B10 K12 K13 F",
        "R1 R2 --no-12-13-1 R3 Y4 --indicator B6 B10 --game 101 K12 K13 F",
        "R1 R2 R3 Y4 B10 K12 K13 F --indicator=B6",
    ],
)
def test_a_rack_as_people_type_it_reads_as_the_clean_one(solve, typed):
    clean = solve(f"--game 101 --json --indicator B6 {RACK}")
    assert solve(f"--game 101 --json {typed}") == clean and clean[0] == 0


def test_a_batch_takes_typed_tiles_too(batch):
    lines = [
        {"indicator": "B6", "tiles": RACK.split()},
        {"indicator": "MAVİ 6", "tiles": "KIRMIZI 1 2 3; 4Y; B10; siyah 12 13; F"},
        {"indicator": "6b", "tiles": ["red 1", "2r", *RACK.split()[2:]]},
    ]
    text = "\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
    clean, *typed = batch(text, "--game 101")
    assert typed == [clean] * 2 and clean["opening"] == 6


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ("K1 S2 M3", "'S2' is not a tile: write R (red), Y (yellow), B (blue) or K (black)"),
        ("R1 green 2", "'green'"),
        ("R1 R2 blue", "'blue'"),
        ("red blue 5", "'red'"),
        ("5 6", "'6'"),
        ("F5", "'5'"),
        ("red 14", "'red 14'"),
        ("R0", "'R0'"),
        ("R1 R2=R3", "'R2=R3'"),
        ("R" + "9" * 5000, "is not a tile"),
        ("R1-5", "'1-5' could be two tiles or a whole run"),
        ("red 1..3", "'1-3' could be"),
        ("R1 --jason R2", "--jason"),
    ],
    ids=lambda value: value[:16],
)
def test_what_cannot_be_read_for_sure_is_named(solve, tiles, cause):
    status, out, err = solve(f"--game 101 --indicator B6 {tiles}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_text_is_in_the_language_of_the_flag_the_game_or_the_system(solve, home, monkeypatch):
    def words(flags=""):
        return solve(f"--indicator B6 {SETS} B1 {flags}")[1]

    texts = {code: words(f"--lang {code}") for code in ("en", "tr", "ar", "hi")}
    assert len(set(texts.values())) == 4
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "tr_TR.UTF-8")
    assert words() == texts["tr"]
    assert "K (siyah)" in solve("--indicator S6")[2]
    settings = home / "settings.json"
    settings.write_text('{"format": "okey-settings", "version": 1, "language": "ar"}')
    assert (words(), words("--lang hi")) == (texts["ar"], texts["hi"])
    settings.write_text("{")
    assert (words(), list(home.iterdir())) == (texts["tr"], [settings])


def test_json_is_the_same_in_every_language(solve, batch):
    for ask in (
        lambda flag: solve(f"--indicator B6 --json {SETS} {flag}"),
        lambda flag: batch('{"indicator": "S6"}', flag),
    ):
        assert ask("--lang tr") == ask("--lang en")


def test_a_batch_takes_the_cafes_rules_and_names_one_that_is_impossible(batch):
    rack = {**GOOD, "game": "101"}
    lines = [rack, rack | CAFE_PENALTIES | {"rising_over_partner": False}, rack | {"add_limit": 0}]
    plain, cafe, bad = batch("\n".join(map(json.dumps, lines)))
    assert cafe == plain
    assert "add_limit must be from 1 to 11" in bad["error"]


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


def test_a_batch_searches_a_rack_once_and_words_no_verdict(batch):
    highest_sets.cache_clear()
    all_in_sets.cache_clear()
    tiles = "K9 R1 R2 R3 Y5 Y6 Y7 B2 B3 B4 K1 K2 K3 R9 Y9 B12 B13 K5 K7 R11 Y1 Y12"
    (answer,) = batch(json.dumps({"game": "101", "indicator": "B6", "tiles": tiles}))
    assert 0 < answer["opening"] < 101
    assert (highest_sets.cache_info().misses, all_in_sets.cache_info().misses) == (1, 0)
