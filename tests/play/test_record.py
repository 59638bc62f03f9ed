import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from okey.engine import Deal, Rules
from okey.errors import BadInput
from okey.play.record import (
    BadRecord,
    NewerRecord,
    Played,
    Record,
    entry_line,
    header_line,
    parse_rules,
    read_record,
    replay,
    write_record,
)
from tools.support.positions import deal_with, random_play

SAMPLE = Path(__file__).parents[1] / "samples" / "record-v1.jsonl"
TEXT = SAMPLE.read_text(encoding="utf-8")
OPENING = header_line(Rules()) + entry_line(deal_with("K2"))


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **options):
        path = tmp_path / "oyun ığ.jsonl"
        path.write_bytes(text.encode(encoding))
        return read_record(path, **options)

    return read


def test_a_version_one_record_still_reads():
    state = replay(read_record(SAMPLE))
    assert (state.scores, state.winners) == ((0, 5, -3, -3), (1,))


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(players=2, hands=1, show_indicator=False), Rules(teams=True, points=3)]
)
def test_a_written_game_reads_back_the_same(tmp_path, rules):
    steps = list(random_play(rules, seed=1, steps=400))
    entries = (act if isinstance(act, Deal) else Played(seat, act) for _, seat, act, _ in steps)
    record = Record(rules, tuple(entries))
    write_record(tmp_path / "game.jsonl", record)
    assert read_record(tmp_path / "game.jsonl") == record
    assert replay(record) == steps[-1][0]


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError):
        write_record(tmp_path / "taken", Record(Rules()))
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_a_record_may_stop_after_any_line(read):
    lines, whole = TEXT.splitlines(keepends=True), read_record(SAMPLE)
    for kept in range(len(lines)):
        assert read("".join(lines[: kept + 1])).entries == whole.entries[:kept]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT.replace("\n", "\r\n\r\n"), "utf-8-sig"),
        (TEXT.replace("\n", "\r\n"), "utf-16"),
        (TEXT.upper(), "utf-8"),
        (TEXT.lower().rstrip(), "utf-8"),
        (TEXT.replace("}\n", ', "note": "café"}\n'), "cp1252"),
    ],
    ids=["notepad", "powershell", "capitals", "typed", "unknown fields"],
)
def test_a_record_as_people_save_it_reads_as_the_clean_one(read, text, encoding):
    assert read(text, encoding) == read_record(SAMPLE)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"seat": 1, "move": "draw"}', 'seat 1 cannot play "draw". It is not your turn'),
        ('{"seat": 0, "move": "finish", "tile": "K2"}', "all sets or all pairs"),
        ('{"seat": 4, "move": "draw"}', '"seat" must be from 0 to 3'),
        ('{"move": "draw"}', '"seat" is missing'),
        ('{"seat": 0, "move": "throw"}', '"tile" is missing'),
        ('{"seat": 0, "move": "throw", "tile": "K14"}', "'k14' is not a tile"),
        ('{"seat": 0, "move": "pass"}', "there is no move 'pass'"),
        ('{"seat": 0}', 'needs a "deal" or a "move"'),
        ('{"deal": []}', '"deal" must be an object'),
        ('{"seat": 0, "mo', "one whole JSON object"),
        (entry_line(deal_with(starter=1)), "This hand has not ended"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_line_is_named_with_its_cause(read, line, cause):
    with pytest.raises(BadRecord, match=f"^line 4: .*{cause}") as caught:
        read(f"{OPENING}\n{line}")
    assert caught.value.line == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("\ufeff\r\n", "empty"),
        ('{"seat": 0, "move": "draw"}', "not an Okey record"),
        ('{"format": "okey-record"}', '"version" is missing'),
        ('{"format": "okey-record", "version": 0}', "1 or more"),
        ('{"format": "okey-rec', "one whole JSON object"),
    ],
)
def test_a_file_with_no_header_is_never_forgiven(read, text, cause):
    with pytest.raises(BadRecord, match=cause) as caught:
        read(text, forgive_torn_end=True)
    assert (type(caught.value), caught.value.line) == (BadRecord, 1)


def test_a_newer_record_is_told_from_a_damaged_one(read):
    with pytest.raises(NewerRecord, match="version 2"):
        read('{"format": "okey-record", "version": 2, "rules": {"moon": true}}')


def test_a_torn_end_costs_just_that_move(read):
    *whole, last = TEXT.splitlines(keepends=True)
    for torn in [*(last[:cut] for cut in range(len(last) - 1)), "\0" * 40]:
        record = read("".join(whole) + torn, forgive_torn_end=True)
        assert record.entries == read_record(SAMPLE).entries[:-1]


@pytest.mark.parametrize(
    "end", ['{"seat": 0, "mo\n{"seat": 1, "move": "draw"}', '{"seat": 1, "move": "draw"}']
)
def test_damage_in_the_middle_or_an_illegal_last_move_is_not_a_torn_end(read, end):
    with pytest.raises(BadRecord, match="line 3"):
        read(OPENING + end, forgive_torn_end=True)


def test_rules_left_out_take_their_defaults(read):
    assert read('{"format": "okey-record", "version": 1}') == Record(Rules(points=20, players=4))


def test_the_house_rules_of_101_have_no_effect_on_classic():
    assert parse_rules({"run_12_13_1": False, "okey_swap": "keep"}) == Rules()


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"pionts": 10}, "no rule 'pionts': did you mean \"points\""),
        ({"zzz": 1}, "no rule 'zzz': the rules are game, players"),
        ({"game": 101, "okey_swap": "never"}, "okey_swap must be"),
        ({"game": "rummy"}, "no game 'rummy'"),
        ({"teams": "maybe"}, '"teams" must be true or false'),
    ],
)
def test_a_wrong_rule_is_named(rules, cause):
    with pytest.raises(BadInput, match=cause):
        parse_rules(rules)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(data=st.data(), value=ANY_JSON)
def test_any_value_in_any_field_is_read_or_refused_in_one_line(tmp_path_factory, data, value):
    objects = [json.loads(line) for line in TEXT.splitlines()[:4]]
    holders = [*objects, objects[0]["rules"], objects[1]["deal"]]
    holder = data.draw(st.sampled_from(holders))
    holder[data.draw(st.sampled_from(list(holder)))] = value
    path = tmp_path_factory.getbasetemp() / "mangled.jsonl"
    path.write_text("\n".join(map(json.dumps, objects)))
    try:
        assert len(read_record(path).entries) == 3
    except BadRecord as error:
        assert str(error).splitlines() == [str(error)]


def test_a_flood_of_blank_lines_is_refused(tmp_path):
    (tmp_path / "blank.jsonl").write_bytes(b"\n" * 600_000)
    with pytest.raises(BadRecord, match="at most 500000 lines"):
        read_record(tmp_path / "blank.jsonl")
