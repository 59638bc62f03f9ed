import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from okey.play.seating import Player, against_mascots
from okey.storage import Store
from tests.storage.games import FAMILY, RULES, entries, kept_aside, on_disk, record, saved

SAMPLES = Path(__file__).parents[1] / "samples"
ALONE = against_mascots(person=Player(profile="first"))


def table_of(path):
    return path.with_suffix(".table.json")


@pytest.mark.parametrize(
    ("tear", "left"),
    [
        (lambda text: text[:-1], 10),
        (lambda text: text[:-2], 9),
        (lambda text: text[:-20], 9),
        (lambda text: text + b"\0" * 300, 10),
        (lambda text: b"\xef\xbb\xbf" + text.upper().replace(b"\n", b"\r\n\r\n"), 10),
    ],
    ids=["no newline", "no bracket", "half a line", "zeros after a power cut", "saved by Notepad"],
)
def test_a_ragged_end_costs_at_most_one_move_and_play_goes_on_after_it(home, tear, left):
    path = saved(home)
    path.write_bytes(tear(path.read_bytes()))
    store = Store(home)
    save = store.resume()
    assert save.record == record(left)
    save.append(entries(left + 1)[-1])
    assert (on_disk(home), store.take_notices()) == (record(left + 1), [])


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: b"", "empty"),
        (lambda text: bytes(range(128, 256)), "line 1"),
        (lambda text: text.replace(b'"throw"', b'"juggle"', 1), "juggle"),
        (lambda text: text.replace(b'"version": 1', b'"version": 2'), "newer"),
        (lambda text: text + b"\n" * 9_000_000, "larger"),
    ],
)
def test_an_unusable_save_is_kept_aside_and_explained_once(home, spoil, told):
    saved(home, seed=1)
    path = saved(home)
    path.write_bytes(content := spoil(path.read_bytes()))
    table = table_of(path).read_bytes()
    store = Store(home)
    assert store.resume().record == record(10, seed=1)
    (notice,) = store.take_notices()
    assert told in notice
    assert str(next(home.glob("kept-aside/*"))) in notice
    assert kept_aside(home) == {path.name: content, table_of(path).name: table}
    later = Store(home)
    later.unfinished()
    assert store.take_notices() == later.take_notices() == []


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[" * 60_000, b'{"format": "okey-table", "version": 2}'], ids=len
)
def test_an_unusable_table_file_does_not_cost_the_game(home, content):
    table = table_of(saved(home))
    table.write_bytes(content)
    store = Store(home)
    assert store.unfinished()
    save = store.resume()
    assert (save.record, save.seating, save.racks) == (record(10), ALONE, {})
    assert len(store.take_notices()) == 1
    assert kept_aside(home) == {table.name: content}


def test_a_family_whose_table_file_is_lost_sits_down_as_it_last_did(home):
    table_of(saved(home)).unlink()
    store = Store(home)
    store.settings.last_rules, store.settings.last_seating = RULES, FAMILY
    assert store.resume().seating == FAMILY


@pytest.mark.parametrize(
    ("change", "seating"),
    [
        ({"racks": {"0": ["R1 Q9", ""], "7": []}}, FAMILY),
        ({"racks": {"0": ["R1", "R2"]}}, FAMILY),
        ({"seating": {"players": [{}, {}]}}, ALONE),
        ({"seating": {"players": [{"mascot": "pip"}] * 4}}, ALONE),
        (
            {"seating": {"players": [{}, *[{"mascot": m} for m in ("pip", "cat", "shelly")]]}},
            against_mascots(),
        ),
    ],
    ids=["no such tile", "too few slots", "too few seats", "no person", "no such mascot"],
)
def test_a_table_that_cannot_be_played_is_mended_with_one_notice(home, change, seating):
    table = table_of(saved(home))
    table.write_text(json.dumps(json.loads(table.read_bytes()) | change))
    store = Store(home)
    assert store.unfinished().seating == seating
    assert store.resume().racks == {}
    assert len(store.take_notices()) == 1


def test_strangers_in_the_saves_folder_are_left_alone(home):
    saved(home)
    (home / "saves" / "folder.jsonl").mkdir()
    (home / "saves" / "._twin.jsonl").write_bytes(b"\0\5")
    store = Store(home)
    assert (store.resume().record, store.take_notices()) == (record(10), [])


SCRAPS = [
    b"null",
    b"[]",
    b"{}",
    b"-1",
    b"1e999",
    b"NaN",
    b'"\\ud800"',
    b'"\\u0000"',
    b"9" * 5000,
    b'"x"',
    b"\xff",
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(["settings-v1.json", "save-v1.jsonl", "save-v1.table.json"]), st.data())
def test_no_wrong_value_in_any_file_stops_the_game_or_is_lost(victim, data):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "saves").mkdir()
        for sample in [SAMPLES / "settings-v1.json", *SAMPLES.glob("save-v1.*")]:
            content = sample.read_bytes()
            if sample.name == victim:
                parts = content.split(b": ")
                at = data.draw(st.integers(1, len(parts) - 1))
                # The old value stays behind under another key, so most results are still JSON.
                parts[at] = data.draw(st.sampled_from(SCRAPS)) + b', "was": ' + parts[at]
                spoilt = content = b": ".join(parts)
            place = "settings.json" if "settings" in sample.name else f"saves/{sample.name}"
            (folder / place).write_bytes(content)
        store = Store(folder)
        store.save_settings()
        save = store.resume()
        assert save or victim == "save-v1.jsonl"
        if save:
            save.close()
            assert len(save.seating.players) == save.record.rules.players
            assert save.seating.people
        assert list(kept_aside(folder).values()).count(spoilt) == len(store.take_notices())
