"""One line of text in any mix of scripts.

pygame shapes one script in one direction at a time and has no font fallback, so a line is cut into
runs, and the runs are put in the order in which they are seen.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface

from okey.direction import FSI, LRI, PDI, RLI, ways_of
from okey_scenes.ui import fonts
from okey_scenes.ui.fonts import ARABIC, DEVANAGARI, LATIN
from okey_scenes.ui.theme import Rgb

_ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]")
_DEVANAGARI = re.compile("[\u0900-\u097f]")
_SIGN = re.compile(r"(?<!\S)[+−](?=[0-9])|(?<=[0-9])-(?=[0-9])")
_PATH_START = re.compile(r"(?<!\S)[/~.\\-]+(?=[A-Za-z])")
ISOLATE = re.compile(f"([{LRI}{RLI}{FSI}])([^{PDI}]*)({PDI}?)")
"""Its opening mark, its text, and its closing mark unless the line ends first."""
_AN_OBJECT = "\ufffc"
JOINERS = "\u200c\u200d"
_UNDRAWN = ("Cc", "Cf", "Cs", "Cn", "Zl", "Zp")
AS_EMOJI = "\ufe0f"
_FIRST_EMOJI = "\U0001f000"
_EMOJI_HEIGHT = 1.1
# Scripts whose letters join or change places, by the first word of their Unicode names.
_SHAPED = {
    "ARABIC": ARABIC,
    "DEVANAGARI": DEVANAGARI,
    "BENGALI": "Beng",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


class Run(NamedTuple):
    text: str
    script: str
    backwards: bool = False
    font: str | None = None
    """The file of a system font, for letters that the game's own lack."""


def font(pixels: int, bold: bool) -> pygame.Font:
    """It keeps its size only until the next text is measured or painted."""
    return _face_for(Run("", LATIN), pixels, bold)[0]


def _face(file: str, pixels: int, script: str, backwards: bool) -> pygame.Font:
    """Opening a font for each size would cost 3 ms and 0.6 MB, and resizing one costs little.

    It does forget its letters, so the size at which all text is measured has a face to itself.
    """
    face = _opened(file, script, backwards, pixels == fonts.LARGEST)
    if face.point_size != max(1, pixels):
        face.point_size = max(1, pixels)
    return face


@lru_cache(maxsize=24)
def _opened(file: str, script: str, backwards: bool, _largest: bool) -> pygame.Font:
    pygame.font.init()
    face = pygame.Font(file, fonts.LARGEST)
    face.set_script(script)
    face.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return face


def _face_for(run: Run, pixels: int, bold: bool) -> tuple[pygame.Font, float]:
    """With the scale that its pictures need."""
    file = run.font or fonts.own_font(run.script, bold)
    if run.font and fonts.has_fixed_sizes(file):
        face = _face(file, fonts.LARGEST, run.script, run.backwards)
        return face, _EMOJI_HEIGHT * pixels / face.get_height()
    return _face(file, pixels, run.script, run.backwards), 1


def has_arabic(text: str) -> bool:
    return bool(_ARABIC.search(text))


def has_right_to_left(text: str) -> bool:
    return any(ways_of(text))


def runs_backwards(isolate: re.Match[str]) -> bool:
    return isolate[1] == RLI or (isolate[1] == FSI and ways_of(isolate[2])[:1] == [True])


def can_draw(text: str) -> bool:
    """Whether some font has each of its letters."""
    ours = ((letter, run.script) for run in runs(text) if not run.font for letter in run.text)
    unknown = any(unicodedata.category(letter) == "Cn" for letter in text)
    return not unknown and all(_needs_no_other(*each) for each in ours)


@lru_cache(maxsize=4096)
def runs(line: str, right_to_left: bool = False) -> tuple[Run, ...]:
    """From left to right. `right_to_left` is the direction of the paragraph."""
    if line and line.isascii() and line.isprintable() and not right_to_left:
        return (Run(line, LATIN),)
    # python-bidi 0.4 knows no isolates, so each is ordered by itself, and among the rest as one
    # neutral object. That is what Unicode's algorithm comes to.
    line = line.replace(_AN_OBJECT, "")
    inner = [runs(each[2], runs_backwards(each)) for each in ISOLATE.finditer(line)]
    line = ISOLATE.sub(_AN_OBJECT, line)
    line = "".join(c for c in line if c in JOINERS or unicodedata.category(c) not in _UNDRAWN)
    both_ways = right_to_left or has_arabic(line) or has_right_to_left(line)
    levels = _levels(line, right_to_left) if both_ways else [0] * len(line)
    faces = _with_fonts(line, _scripts(line, levels))
    found: list[tuple[int, tuple[Run, ...]]] = []
    for (level, (script, file), isolates), letters in groupby(
        zip(levels, faces, line, strict=True), key=lambda it: (*it[:2], it[2] == _AN_OBJECT)
    ):
        text = "".join(letter for *_, letter in letters)
        if isolates:
            found += [(level, inner.pop(0)) for _object in text]
        else:
            found.append((level, (Run(text, script, level % 2 == 1, file),)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = [(high, list(run)) for high, run in groupby(found, lambda r: r[0] >= level)]  # noqa: B023
        found = [run for high, part in stretches for run in (part[::-1] if high else part)]
    return tuple(run for _level, part in found for run in part)


def width(line: str, pixels: int, bold: bool, right_to_left: bool = False) -> int:
    return sum(_width(run, pixels, bold) for run in runs(line, right_to_left))


@lru_cache(maxsize=64)
def _width(run: Run, pixels: int, bold: bool) -> int:
    face, scale = _face_for(run, pixels, bold)
    return round(face.size(run.text)[0] * scale)


def paint(
    line: str, pixels: int, bold: bool, right_to_left: bool, colour: Rgb
) -> list[tuple[Surface, tuple[int, int]]]:
    """Each run's picture and its top left corner, measured from the start of the baseline."""
    pictures, x = [], 0
    for run in runs(line, right_to_left):
        face, scale = _face_for(run, pixels, bold)
        if across := _width(run, pixels, bold):
            picture = face.render(run.text, True, colour)
            if scale != 1:
                picture = pygame.transform.smoothscale_by(picture, scale)
            pictures.append((picture, (x, -round(face.get_ascent() * scale))))
        x += across
    return pictures


def _with_fonts(line: str, scripts: list[str]) -> list[tuple[str, str | None]]:
    """Each letter's script and system font. Marks and joined emoji stay in one piece."""
    faces: list[tuple[str, str | None]] = []
    for at, (letter, script) in enumerate(zip(line, scripts, strict=True)):
        asked = line[at + 1 : at + 2] == AS_EMOJI
        if faces and faces[-1][1] and (_follows(letter) or line[at - 1] in JOINERS):
            faces.append(faces[-1])
        elif not asked and _needs_no_other(letter, script):
            faces.append((script, None))
        else:
            wide = unicodedata.east_asian_width(letter) == "W" and not letter.isalpha()
            file = fonts.system_font(letter, emoji=asked or wide or letter >= _FIRST_EMOJI)
            shaped = _SHAPED.get(unicodedata.name(letter, "").partition(" ")[0], LATIN)
            faces.append((shaped if file else script, file))
    return faces


def _needs_no_other(letter: str, script: str) -> bool:
    unseen = letter.isspace() or letter == _AN_OBJECT
    return unseen or fonts.ours_draws(letter, script) or _follows(letter)


def _follows(letter: str) -> bool:
    """Whether it only changes the letter before it."""
    return letter in JOINERS or unicodedata.category(letter) in ("Mn", "Mc", "Me")


def _scripts(line: str, levels: list[int]) -> list[str]:
    """Spaces, digits and punctuation stay with the letters before them."""
    scripts, script = [], LATIN
    for letter, level in zip(line, levels, strict=True):
        if level % 2 or _ARABIC.match(letter):
            scripts.append(ARABIC)
            script = LATIN
            continue
        if _DEVANAGARI.match(letter):
            script = DEVANAGARI
        elif letter.isalpha():
            script = LATIN
        scripts.append(script)
    return scripts


def _levels(line: str, right_to_left: bool) -> list[int]:
    """Each letter's level by Unicode's bidirectional algorithm: odd ones run right to left."""
    from bidi import algorithm

    base = int(right_to_left)
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    # The algorithm drops joiners, so a mark stands in for each: it goes with the letter before.
    line = re.sub(f"[{JOINERS}]", "\u0300", line)
    # It would also turn 12-13-1 round, and put a sign or a path's first slash at the wrong end.
    line = _PATH_START.sub(lambda start: "a" * len(start[0]), _SIGN.sub("0", line))
    algorithm.get_embedding_levels(line, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [letter["level"] for letter in storage["chars"]]
