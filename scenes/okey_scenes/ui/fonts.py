"""Which font draws a letter: the game's own, or else one of this computer's."""

from functools import cache, lru_cache

import pygame

import okey_assets

LATIN, ARABIC, DEVANAGARI = "Latn", "Arab", "Deva"
LARGEST = 100
"""A size that picks the largest of a font's fixed sizes."""

_EMOJI_FONTS = ("segoeuiemoji", "applecoloremoji", "notocoloremoji")
# Plain faces with many letters: Windows', then macOS', then Linux'.
_USUAL_FONTS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("arial", "hiraginosansgb", "applesdgothicneo", "arialunicode"),
    *("notosans", "dejavusans", "notosanscjksc", "wenquanyimicrohei"),
)
# macOS' draws every letter as a box, and pygame's own is not in the builds.
_USELESS_FONTS = ("lastresort", "freesansbold")
_NO_LETTER = "\U0010fffe"
_TRIAL_SIZE = 24
_MOST_SEARCHES_IN_VAIN = 6
"""Each opens every font, so without a limit one line of chat could hold the game up."""


@cache
def own_font(script: str, bold: bool) -> str:
    family = "BalooBhaijaan2" if script == ARABIC else "Baloo2"
    return str(okey_assets.ROOT / "fonts" / f"{family}-{'ExtraBold' if bold else 'SemiBold'}.ttf")


def ours_draws(letter: str, script: str) -> bool:
    return letter.isascii() or _draws(own_font(script, bold=False), letter)


@lru_cache(maxsize=4096)
def system_font(letter: str, emoji: bool = False) -> str | None:
    """The file of a font on this computer that has the letter."""
    return _system().find(letter, emoji)


@cache
def has_fixed_sizes(file: str) -> bool:
    """Coloured emoji are often pictures. SDL then takes a size as which set of them to use."""
    return pygame.Font(file, LARGEST).get_height() == pygame.Font(file, 2 * LARGEST).get_height()


class _System:
    def __init__(self) -> None:
        pygame.font.init()
        names = [name for name in sorted(pygame.font.get_fonts()) if name not in _USELESS_FONTS]
        files = {name: file for name in names if (file := pygame.font.match_font(name, bold=True))}
        self._emoji = [files[name] for name in _EMOJI_FONTS if name in files]
        self._proven = [files[name] for name in _USUAL_FONTS if name in files]
        self._rest = list(dict.fromkeys(files.values()))
        self._in_vain = 0

    def find(self, letter: str, emoji: bool) -> str | None:
        likely = [*self._emoji, *self._proven] if emoji else [*self._proven, *self._emoji]
        found = next((file for file in likely if _draws(file, letter)), None)
        if found is None and self._in_vain < _MOST_SEARCHES_IN_VAIN:
            others = (file for file in self._rest if file not in likely)
            if found := next((file for file in others if _draws(file, letter)), None):
                self._proven.append(found)
            else:
                self._in_vain += 1
        return found


@cache
def _system() -> _System:
    return _System()


@lru_cache(maxsize=4096)
def _draws(file: str, letter: str) -> bool:
    """pygame cannot say whether a font has a letter, so it is compared with one that none has."""
    try:
        face, box = _trial_face(file)
        picture = face.render(letter, True, "black")
    except (pygame.error, OSError):
        return False
    return bool(picture.get_bounding_rect()) and pygame.image.tobytes(picture, "RGBA") != box


@lru_cache(maxsize=24)
def _trial_face(file: str) -> tuple[pygame.Font, bytes]:
    pygame.font.init()
    face = pygame.Font(file, _TRIAL_SIZE)
    if not face.size(_NO_LETTER)[0]:
        return face, b""
    return face, pygame.image.tobytes(face.render(_NO_LETTER, True, "black"), "RGBA")
