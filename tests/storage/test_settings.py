import json
from dataclasses import fields, replace
from pathlib import Path

import pytest

from okey import i18n
from okey.storage import Settings, Store
from tests.storage.games import FAMILY, RULES, kept_aside

SAMPLE = (Path(__file__).parents[1] / "samples" / "settings-v1.json").read_text("utf-8")
CHOSEN = Settings(
    speed="fast",
    reduced_motion=True,
    effects_volume=10,
    ambience_volume=0,
    mute=True,
    chatter="some",
    full_screen=True,
    larger=True,
    pond="evening",
    last_rules=RULES,
    last_seating=FAMILY,
    lessons_offered=True,
)


def store_with(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    return Store(home)


def changed(**values):
    return json.dumps(json.loads(SAMPLE) | values).encode()


def shouted(text):
    loud = text.replace("i", "İ").upper()
    return loud.replace("İPEK", "İpek").replace("DEDE", "Dede")


def test_every_setting_is_remembered(home):
    store = Store(home)
    assert store.settings == Settings()
    for part in fields(Settings):
        setattr(store.settings, part.name, getattr(CHOSEN, part.name))
    store.save_settings()
    later = Store(home)
    assert (later.settings, later.take_notices()) == (CHOSEN, [])


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.encode(),
        SAMPLE.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        shouted(SAMPLE).encode(),
        changed(effects_volume="10", mute="True", speed=" Fast "),
    ],
    ids=["clean", "BOM and CRLF", "UTF-16", "Turkish Caps Lock", "quoted"],
)
def test_the_version_1_sample_reads_however_it_was_saved(home, content):
    store = store_with(home, content)
    assert (store.settings, store.take_notices()) == (CHOSEN, [])


@pytest.mark.parametrize(
    ("wrong", "instead", "told"),
    [
        ({"speed": "warp"}, {"speed": "normal"}, "speed"),
        ({"effects_volume": 11}, {"effects_volume": 8}, "effects_volume"),
        ({"effects_volume": float("nan")}, {"effects_volume": 8}, "effects_volume"),
        ({"effects_volume": float("-inf")}, {"effects_volume": 8}, "effects_volume"),
        ({"mute": []}, {"mute": False}, "mute"),
        ({"last_rules": {"players": 9}}, {"last_rules": None}, "last_rules"),
        ({"last_seating": {"players": [{}]}}, {"last_seating": None}, "last_seating"),
    ],
)
def test_one_bad_value_is_named_once_and_does_not_lose_the_rest(home, wrong, instead, told):
    store = store_with(home, changed(**wrong))
    (notice,) = store.take_notices()
    assert f'"{told}"' in notice
    assert kept_aside(home) == {"settings.json": changed(**wrong)}
    later = Store(home)
    assert store.settings == later.settings == replace(CHOSEN, **instead)
    assert later.take_notices() == []


def test_a_seating_for_other_rules_is_forgotten(home):
    assert store_with(home, changed(last_rules={"players": 2})).settings.last_seating is None


def test_a_name_is_made_fit_to_draw(home):
    store = store_with(
        home, changed(last_seating={"players": [{"name": "A\0\n\ud800" + "b" * 99}] * 4})
    )
    assert store.settings.last_seating.players[0].name == "A?" + "b" * 38


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"", "empty"),
        (SAMPLE.encode()[:60], "line 4"),
        (b"[1]", "okey-settings"),
        (changed(version=2), "newer"),
        (changed(extra="x" * 70_000), "larger"),
        (b"[" * 17 + b"]" * 17, "nested"),
        (b"[" * 60_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_an_unusable_file_is_kept_aside_and_the_game_starts(home, content, told):
    store = store_with(home, content)
    (notice,) = store.take_notices()
    assert told in notice
    assert (store.settings, kept_aside(home)) == (Settings(), {"settings.json": content})
    assert Store(home).take_notices() == []


def test_a_notice_is_in_the_language_chosen_after_the_settings_were_read(home, monkeypatch):
    store = store_with(home, changed(version=2))
    monkeypatch.setattr(i18n._voice()[1], "gettext", lambda text: f"<{text}>")
    assert store.take_notices()[0].startswith("<The settings file")


def test_a_setting_that_this_version_does_not_know_is_left_in_the_file(home):
    store = store_with(home, changed(hat="straw"))
    store.settings.mute = False
    store.save_settings()
    assert json.loads((home / "settings.json").read_bytes())["hat"] == "straw"


def test_two_copies_keep_each_others_changes(home):
    first, second = Store(home), Store(home)
    first.settings.mute = True
    first.save_settings()
    second.settings.speed = "slow"
    second.save_settings()
    first.save_settings()
    assert Store(home).settings == Settings(mute=True, speed="slow")


def test_a_setting_can_be_changed_back(home):
    store = store_with(home, SAMPLE.encode())
    store.settings.mute = False
    store.save_settings()
    assert Store(home).settings == replace(CHOSEN, mute=False)
