"""Names in any script can be typed, and are told apart."""

import os

import pygame
import pytest

from okey_scenes.ui import fonts, lettering
from tools.support.programs import require_font


def picture(line):
    pictures = lettering.paint(line, 30, True, False, (0, 0, 0))
    return [pygame.image.tobytes(surface, "RGBA") for surface, _corner in pictures]


@pytest.fixture
def computer(monkeypatch):
    """Gives this computer only the fonts that are named, each with its file."""
    caches = fonts._system, fonts.system_font, lettering.runs

    def install(**files):
        monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(files))
        monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: files[name])
        for cached in caches:
            cached.cache_clear()

    yield install
    for cached in caches:
        cached.cache_clear()


@pytest.mark.parametrize(
    ("font", "one", "other"),
    [
        ("dejavusans", "Юля", "Яна"),
        ("dejavusans", "Ζωή", "Ηβη"),
        ("dejavusans", "שרה", "דנה"),
        ("wenquanyimicrohei", "小明", "李华"),
        ("notocoloremoji", "🐸", "🦆"),
    ],
)
def test_names_that_our_fonts_lack_are_drawn_from_the_system_s(font, one, other):
    require_font(font)
    assert lettering.can_draw(one + other)
    assert picture(one) != picture(other)
    assert 20 < lettering.width(one, 30, True) < 100


def test_hebrew_reads_from_the_right_among_other_words():
    require_font("dejavusans")
    seen = [(run.text, run.backwards) for run in lettering.runs("Hi שרה לב!") if run.text.strip()]
    assert seen == [("Hi ", False), ("לב", True), ("שרה", True), ("!", False)]


@pytest.mark.parametrize("emoji", ["👩‍👧", "👍🏽", "🇹🇷", "❤️", "🏃‍♀️"])
def test_an_emoji_of_several_parts_is_one_picture(emoji):
    require_font("notocoloremoji")
    assert len(lettering.runs(emoji)) == 1
    assert lettering.width(emoji, 30, True) == pytest.approx(lettering.width("🐸", 30, True), abs=3)


def test_any_font_that_has_the_letter_will_do_and_a_broken_one_is_passed_over(computer, tmp_path):
    (tmp_path / "broken.ttf").write_text("no font")
    rare = require_font("dejavusans")
    computer(arial=str(tmp_path / "broken.ttf"), gone=str(tmp_path / "gone.ttf"), rare=rare)
    assert [run.font for run in lettering.runs("AЖ")] == [None, rare]


def test_a_flood_of_unknown_letters_does_not_search_every_font_for_each(computer, monkeypatch):
    computer(**{f"font{number}": f"file{number}" for number in range(100)})
    tried = []
    monkeypatch.setattr(fonts, "_draws", lambda file, letter: tried.append(file))
    assert not lettering.can_draw("".join(map(chr, range(0x13000, 0x13000 + 200))))
    assert tried.count("file0") <= 6


@pytest.fixture
def text_entry(games):
    def open_in(language="en"):
        game = games.open(language=language)
        game.click("friends")
        game.click("name")
        return game

    return open_in


def typed(game, text, kind=pygame.TEXTINPUT):
    game.post(kind, text=text)
    game.tick()
    return game.scene.text, bool(game.scene.warning())


def test_a_letter_that_no_font_has_is_pointed_out_until_it_is_erased(text_entry, computer):
    computer()
    game = text_entry()
    assert typed(game, "Şu ليلى मीरा") == ("Şu ليلى मीरा", False)
    game.key(*[pygame.K_BACKSPACE] * 10)
    assert typed(game, "Ж") == ("ŞuЖ", True)
    assert typed(game, "a") == ("ŞuЖa", True)
    game.key(pygame.K_BACKSPACE, pygame.K_BACKSPACE)
    assert not game.scene.warning()


@pytest.mark.parametrize(("language", "name"), [("en", "Hij"), ("tr", "Hıi")])
def test_the_keys_are_in_the_order_of_the_player_s_own_alphabet(text_entry, language, name):
    game = text_entry(language)
    keys = [button.name for button in game.scene.buttons()]
    h = [button.label for button in game.scene.buttons()].index("H")
    for key in keys[h : h + 3]:
        game.click(key)
    assert game.scene.text == name


def test_an_input_method_is_on_only_at_a_field_and_shows_what_it_holds(text_entry, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input"):
        monkeypatch.setattr(pygame.key, name, lambda name=name: calls.append(name))
    game = text_entry()
    assert (os.environ["SDL_IME_SHOW_UI"], calls[-1]) == ("1", "start_text_input")

    def field():
        return pygame.image.tobytes(game.picture().subsurface(game.scene.typing), "RGB")

    empty = field()
    game.post(pygame.TEXTEDITING, text="ming")
    assert field() != empty and game.scene.text == ""
    assert typed(game, "明")[0] == "明"
    game.click("done")
    assert (game.app.store.profiles.me.name, calls[-1]) == ("明", "stop_text_input")
