"""Tiles as people type them: R5, 5r, "red 5 6 7", "5 kırmızı" or "लाल ५", in any mix."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from okey import i18n
from okey.engine import Colour, Tile, Tiles
from okey.engine.tiles import SEPARATORS, not_a_tile
from okey.errors import BadInput, quoted
from okey.i18n import N_, _

_LETTERS: dict[str, Colour | Tile] = {**dict(zip("rybk", Colour, strict=True)), "f": Tile.F}
# Each translation lists every form that someone might type, with commas between them.
_WORDS: dict[str, Colour | Tile] = {
    N_("red"): Colour.RED,
    N_("yellow"): Colour.YELLOW,
    N_("blue"): Colour.BLUE,
    N_("black"): Colour.BLACK,
    N_("false joker, fake joker, false okey, joker"): Tile.F,
}
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_RANGE = re.compile(r"(?<!\d)(?=(\d{1,2})\s*(?:[-–—]|\.\.+|…)\s*(\d{1,2})(?![^\W_]))")
_STRAY = re.compile(r"""[^\w\s\-–—.…:+&'"“”‘’()\[\]{}]""")


def read_tiles(text: str) -> Tiles:
    """A colour may stand before or after one number or several. Raises BadInput."""
    for first, last in _RANGE.findall(text):
        if int(last) != int(first) % 13 + 1:
            message = _("{text} could be two tiles or a whole run: write each tile")
            raise BadInput(message.format(text=quoted(f"{first}-{last}")))
    # The smallest pieces that make sense alone come first, so that "R5 6B" is two tiles.
    for pieces in (re.split(rf"\s|{SEPARATORS}", text), re.split(SEPARATORS, text)):
        try:
            return tuple(tile for piece in pieces for tile in _tiles(piece))
        except BadInput:
            continue
    return tuple(_tiles(re.sub(SEPARATORS, " ", text)))


def read_tile(text: str) -> Tile:
    tiles = read_tiles(text)
    if len(tiles) != 1:
        raise not_a_tile(text)
    return tiles[0]


def _tiles(text: str) -> Iterator[Tile]:
    """A colour ahead of its numbers holds until the next. Numbers with none wait for one."""
    colour: Colour | None = None
    numbers: list[int] = []
    unused = ""
    for typed, meaning in _tokens(text):
        if isinstance(meaning, Tile) or (isinstance(meaning, Colour) and not numbers):
            if unused:
                break
            if isinstance(meaning, Tile):
                colour = None
                yield meaning
            else:
                colour, unused = meaning, typed
        elif isinstance(meaning, Colour):
            yield from (_tile(meaning, number, typed) for number in numbers)
            numbers, unused = [], ""
        elif colour is None:
            numbers, unused = [*numbers, meaning], typed
        else:
            yield _tile(colour, meaning, unused)
            unused = ""
    if unused:
        raise not_a_tile(unused)


def _tile(colour: Colour, number: int, word: str) -> Tile:
    if not 1 <= number <= 13:
        typed = f"{word.upper()}{number}" if len(word) < 2 else f"{word} {number}"
        raise not_a_tile(typed)
    return Tile.of(colour, number)


def _tokens(text: str) -> Iterator[tuple[str, Colour | Tile | int]]:
    known, phrases = _vocabulary()
    for word in re.sub(phrases, "f", _folded(text)).split():
        for token in _TOKEN.findall(word):
            if _STRAY.search(word) or not (token in known or token.isdecimal()) or len(token) > 20:
                raise not_a_tile(next((w for w in text.split() if _folded(w) == word), word))
            yield token, known[token] if token in known else int(token)


@cache
def _vocabulary() -> tuple[dict[str, Colour | Tile], re.Pattern[str]]:
    """Every language's words, and a pattern for the false joker's names of several words."""
    known: dict[str, Colour | Tile] = {}
    for code in i18n.languages():
        with i18n.speaking(code):
            for forms, meaning in _WORDS.items():
                known |= {_folded(form).strip(): meaning for form in re.split("[,،]", _(forms))}
    phrases = (r"[\s_-]*".join(form.split()) for form in known if " " in form)
    return known | _LETTERS, re.compile("|".join(phrases))


def _folded(text: str) -> str:
    """Without case, accents or vowel marks, so that KIRMIZI is kırmızı and أحمر is احمر."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("ı", "i")
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Mc", "Cf"))
