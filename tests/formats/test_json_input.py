import io
import os

import pytest

from okey.errors import BadInput
from okey.formats.json_input import MOST_CHARACTERS, MOST_DEPTH, decode_json, field, lines


def read(data):
    return list(lines(io.BytesIO(data)))


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_way_of_saving_gives_the_same_numbered_lines(mark, encoding, newline):
    text = mark + newline.join(["{çay}", "", " \t", "  {Ċ} ", "{last}"])
    assert read(text.encode(encoding)) == [(1, "{çay}"), (4, "{Ċ}"), (5, "{last}")]


def test_lines_and_letters_may_straddle_the_reads():
    assert read("ğüş\r\n".encode() * 9000 + b"x") == [
        *((number, "ğüş") for number in range(1, 9001)),
        (9001, "x"),
    ]


def test_a_line_is_given_before_the_next_has_been_written():
    out, into = os.pipe()
    with os.fdopen(out, "rb") as source, os.fdopen(into, "wb", buffering=0) as sink:
        arriving = lines(source)
        sink.write(b"one\n")
        assert next(arriving) == (1, "one")
        sink.write(b"two\r\n")
        assert next(arriving) == (2, "two")


@pytest.mark.parametrize("filler", [b"x", b" "])
def test_a_long_line_is_refused_unread_and_the_next_still_comes(filler):
    stream = io.BytesIO(filler * 50 * MOST_CHARACTERS + b"{}\n{}")
    arriving = lines(stream)
    _, line = next(arriving)
    assert stream.tell() < 4 * MOST_CHARACTERS
    with pytest.raises(BadInput, match=f"at most {MOST_CHARACTERS} characters"):
        decode_json(line)
    assert list(arriving) == [(2, "{}")]


def test_letter_case_is_folded():
    assert decode_json('{"Move": "FİNİSH", "TEAMS": True}') == {"move": "finish", "teams": True}


def nested(depth):
    return '{"a":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


@pytest.mark.parametrize("depth", [MOST_DEPTH + 1, 30_000])
def test_nesting_has_a_limit(depth):
    assert "a" in decode_json(nested(MOST_DEPTH))
    with pytest.raises(BadInput, match=f"at most {MOST_DEPTH} deep"):
        decode_json(nested(depth))


@pytest.mark.parametrize(
    "line", ["{", "[]", "7", "{} {}", "{'a': 1}", '{"a": 1e999}', '{"a": "\\ud800"}', "\0"]
)
def test_anything_but_one_object_is_refused(line):
    with pytest.raises(BadInput, match="JSON object"):
        decode_json(line)


@pytest.mark.parametrize("value", [10, 10.0, "10"])
def test_a_number_may_be_spelt_as_other_programs_spell_it(value):
    assert repr(field({"points": value}, "points", int)) == "10"


@pytest.mark.parametrize("value", [10.5, "ten", True, None, [10]])
def test_a_field_of_the_wrong_kind_is_named(value):
    with pytest.raises(BadInput, match='"points" must be a whole number'):
        field({"points": value}, "points", int)
