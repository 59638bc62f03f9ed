"""One line of text in any mix of Latin, Arabic and Devanagari.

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

import okey_assets
from okey_scenes.ui.theme import Rgb

LATIN, ARABIC, DEVANAGARI = "Latn", "Arab", "Deva"
_ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]")
_DEVANAGARI = re.compile("[\u0900-\u097f]")
_SIGN = re.compile(r"(?<!\S)[+−](?=[0-9])|(?<=[0-9])-(?=[0-9])")
_PATH_START = re.compile(r"(?<!\S)[/~.\\-]+(?=[A-Za-z])")
JOINERS = "\u200c\u200d"
_UNDRAWN = ("Cc", "Cf", "Cs", "Cn", "Zl", "Zp")


class Run(NamedTuple):
    text: str
    script: str
    backwards: bool = False


@lru_cache(maxsize=96)
def font(pixels: int, bold: bool, script: str = LATIN, backwards: bool = False) -> pygame.Font:
    pygame.font.init()
    family = "BalooBhaijaan2" if script == ARABIC else "Baloo2"
    name = f"{family}-{'ExtraBold' if bold else 'SemiBold'}.ttf"
    face = pygame.Font(okey_assets.ROOT / "fonts" / name, max(1, pixels))
    face.set_script(script)
    face.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return face


def has_arabic(text: str) -> bool:
    return bool(_ARABIC.search(text))


@lru_cache(maxsize=4096)
def runs(line: str, right_to_left: bool = False) -> tuple[Run, ...]:
    """From left to right. `right_to_left` is the direction of the paragraph."""
    line = "".join(c for c in line if c in JOINERS or unicodedata.category(c) not in _UNDRAWN)
    levels = _levels(line, right_to_left) if right_to_left or has_arabic(line) else [0] * len(line)
    found = []
    for (level, script), letters in groupby(
        zip(levels, _scripts(line, levels), line, strict=True), key=lambda letter: letter[:2]
    ):
        found.append((level, Run("".join(c for *_, c in letters), script, level % 2 == 1)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = [(high, list(run)) for high, run in groupby(found, lambda r: r[0] >= level)]  # noqa: B023
        found = [run for high, part in stretches for run in (part[::-1] if high else part)]
    return tuple(run for _level, run in found)


def width(line: str, pixels: int, bold: bool, right_to_left: bool = False) -> int:
    return sum(font(pixels, bold, *run[1:]).size(run.text)[0] for run in runs(line, right_to_left))


def paint(
    line: str, pixels: int, bold: bool, right_to_left: bool, colour: Rgb
) -> list[tuple[Surface, tuple[int, int]]]:
    """Each run's picture and its top left corner, measured from the start of the baseline."""
    pictures, x = [], 0
    for run in runs(line, right_to_left):
        face = font(pixels, bold, *run[1:])
        if across := face.size(run.text)[0]:
            pictures.append((face.render(run.text, True, colour), (x, -face.get_ascent())))
        x += across
    return pictures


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
