import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from okey.arena.protocol import view_fields
from okey.cli import main
from okey.engine import view_for
from tools.support.positions import after, state_with, table_with

DOCS = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
THROWS_WHAT_IT_DREW = """
import json, sys
for line in sys.stdin:
    view = json.loads(line)
    move = {"move": "throw", "tile": view["rack"][-1]}
    print(json.dumps({"move": "draw"} if "draw" in view["can"] else move), flush=True)
"""


@pytest.fixture
def bot(tmp_path):
    def saved(source):
        (path := tmp_path / "my bot.py").write_text(source)
        return "exec:" + shlex.join([Path(sys.executable).as_posix(), path.as_posix()])

    return saved


def test_the_bot_in_the_docs_finishes_hands(capsys, bot):
    (source,) = re.findall(r"```python\n(.*?)```", DOCS, re.DOTALL)
    assert main(["arena", "--json", "--bots", name := bot(source), "easy", "--hands", "8"]) == 0
    mine, _easy = json.loads(capsys.readouterr().out)["bots"]
    assert mine["name"] == name
    assert mine["finishes"] > 0


def test_an_outside_bot_can_play_101(capsys, bot):
    bots = bot(THROWS_WHAT_IT_DREW), "eager"
    assert main(["arena", "--json", "--game", "101", "--bots", *bots, "--hands", "2"]) == 0
    assert json.loads(capsys.readouterr().out)["bots"][0]["edge"] < -100


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("input(); raise SystemExit(3)", "ended with status 3"),
        ("import time; time.sleep(60)", "stalled"),
        ("input(); print('hello')", "not a move"),
        ("""input(); print('{"move": "throw", "tile": "Z9"}')""", "is not a tile"),
        ("""input(); print('{"move": "give_back"}')""", 'illegal "give_back"'),
    ],
)
def test_a_bad_bot_ends_the_run_with_its_name_and_the_hand_so_far(
    capsys, tmp_path, bot, source, cause
):
    records, patience = tmp_path / "records", "1" if cause == "stalled" else "30"
    arguments = "--bots", "greedy", bot(source), "--timeout", patience, "--records", str(records)
    assert main(["arena", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "my bot.py" in line and cause in line
    (record,) = records.iterdir()
    assert main(["check", str(record)]) == 0


def test_a_bot_that_cannot_start_is_named(capsys, tmp_path):
    for command in "", "'unclosed", shlex.quote((tmp_path / "absent").as_posix()):
        assert main(["arena", "--bots", "greedy", f"exec:{command}"]) == 2
        assert "cannot start the bot" in capsys.readouterr().err


def test_the_view_has_the_documented_fields_and_no_other_seats_draw():
    state = after(state_with("K9", "R1", stock="Y3"), "throw K9", "draw", "throw R1")
    fields = json.loads(json.dumps(view_fields(view_for(state, 2))))
    assert fields["history"] == [
        {"seat": 0, "move": "throw", "tile": "K9"},
        {"seat": 1, "move": "draw"},
        {"seat": 1, "move": "throw", "tile": "R1"},
    ]
    assert fields["piles"] == [["K9"], ["R1"], [], []]
    assert (fields["stock"], fields["can"]) == (47, ["draw", "take"])
    assert [name for name in fields if f"`{name}`" not in DOCS] == []


def test_an_okey_on_the_table_says_what_it_stands_for():
    view = view_for(table_with("K2 K9", "R1 B7=R2 R3"), 0)
    assert view_fields(view)["sets"] == [["R1", "B7=R2", "R3"]]
