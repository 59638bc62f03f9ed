import json
import sys

import pytest

from okey.cli import main

GREEDY = ["greedy"] * 3


def arena(capsys, *arguments):
    assert main(["arena", "--jobs", "1", "--json", *arguments]) == 0
    printed = capsys.readouterr()
    assert printed.err == ""
    return json.loads(printed.out)


def untimed(result):
    return {**result, "bots": [{**bot, "ms_mean": 0, "ms_p99": 0} for bot in result["bots"]]}


def checked(capsys, path):
    assert main(["check", "--json", str(path)]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("game", "bots", "sign"),
    [("classic", ["counting", "easy:pip", "greedy"], 1), ("101", ["medium", "eager", "easy"], -1)],
)
def test_the_edges_are_those_of_the_records_in_which_the_seats_rotate(
    capsys, tmp_path, game, bots, sign
):
    result = arena(capsys, "--game", game, "--bots", *bots, "--hands=7", f"--records={tmp_path}")
    paths = sorted(tmp_path.iterdir())
    deals = [path.read_text().splitlines()[1] for path in paths]
    assert [deals.index(deal) for deal in deals] == [0, 0, 0, 3, 3, 3, 6]
    assert result["hands"] == 7
    assert [bot["name"] for bot in result["bots"]] == bots
    scores = [checked(capsys, path)["scores"] for path in paths]
    for entrant, bot in enumerate(result["bots"]):
        own = [hand[(entrant + play) % 3] for play, hand in enumerate(scores)]
        others = (sum(map(sum, scores)) - sum(own)) / 2
        assert bot["edge"] == pytest.approx(sign * (sum(own) - others) / 7, abs=1e-4)
        assert bot["edge_ci95"][0] <= bot["edge"] <= bot["edge_ci95"][1]


def test_luck_cancels_between_copies_of_one_bot(capsys):
    result = arena(capsys, "--bots", *["counting"] * 4, "--hands", "8")
    assert [bot["edge_ci95"] for bot in result["bots"]] == [[0, 0]] * 4


def test_the_seed_chooses_the_result_and_the_number_of_processes_does_not(capsys):
    contest = "--bots", "medium", *GREEDY, "--hands", "12"
    alone = untimed(arena(capsys, *contest))
    assert untimed(arena(capsys, *contest, "--jobs", "2")) == alone
    assert untimed(arena(capsys, *contest, "--seed", "1")) != alone


def test_partners_share_the_wins_of_whole_games(capsys):
    bots = "--bots", "counting", *GREEDY
    result = arena(capsys, *bots, "--teams", "--games", "8", "--rules", '{"points": 4}')
    wins = [bot["wins"] for bot in result["bots"]]
    assert result["hands"] > result["games"] == wins[0] + wins[1] == 8
    assert wins[:2] == wins[2:]


def test_people_get_a_table_and_at_a_terminal_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["arena", "--bots", "Coach,", "GREEDY", "--hands", "2"]) == 0
    printed = capsys.readouterr()
    summary, _heading, first, second = printed.out.splitlines()
    assert summary.startswith("Hands: 2. Finished: 2.")
    assert (first.split()[0], second.split()[0]) == ("coach", "greedy")
    assert "too few deals" in first
    assert "#] 2/2" in printed.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots easy", "2, 3 or 4 bots, not 1"),
        ("--bots easy wizard", "wizard"),
        ("--bots easy eager", "for the game classic"),
        ("--bots easy easy:otter", "no taste"),
        ("--bots easy easy --game chess", "chess"),
        ("--bots easy easy --teams", "teams"),
        ("--bots easy easy --hands 0", "whole number"),
        ("--bots easy easy --hands 2 --games 2", "--games"),
        ("--bots easy easy --rules points", "--rules"),
        ('--bots easy easy --rules {"players":3}', "asks for 3 players"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, arguments, cause):
    assert main(["arena", *arguments.split()]) == 2
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert cause in line
    assert printed.out == ""


def test_a_file_in_place_of_the_records_folder_is_reported(capsys, tmp_path):
    (file := tmp_path / "notes").touch()
    assert main(["arena", "--bots", *GREEDY, "--hands", "1", "--records", str(file)]) == 2
    assert "cannot write records" in capsys.readouterr().err
