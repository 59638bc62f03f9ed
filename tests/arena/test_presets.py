import json

import pytest

from okey.cli import main


def test_a_preset_chooses_101_and_its_rules_and_more_rules_go_over_it(tmp_path):
    command = "--preset Penalties --bots loner eager --hands 1 --jobs 1"
    assert (
        main(
            ["arena", *command.split(), f"--records={tmp_path}", "--rules", '{"big_opening": 152}']
        )
        == 0
    )
    [record] = tmp_path.iterdir()
    rules = json.loads(record.read_text().splitlines()[0])["rules"]
    assert (rules["game"], rules["feed_penalty"], rules["big_opening"]) == ("101", True, 152)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--preset pub", "standard, cafe, penalties"), ("--preset cafe --game classic", "101")],
)
def test_a_wrong_preset_gets_one_line_that_names_the_cause(capsys, arguments, cause):
    assert main(["arena", "--bots", "easy", "easy", *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
