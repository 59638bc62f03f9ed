"""The two pieces of music, each in the café's old form: verses that return to one refrain.

A word is an eighth note: a degree of the makam, "-" to hold it, "~" to hold it in tremolo, or "."
for a rest. "3/2" is two sixteenths. After a degree, "b" lowers it, "#" raises it, and "," puts it
in the octave below. Each bar has a root, on which the oud plays the piece's figure.
"""

from numpy.random import Generator
from sound_recipes.ensemble import Piece, Section, performed
from sound_recipes.music import NIHAVEND, RAST
from sound_recipes.synthesis import Wave

_DAY_REFRAIN = "5 - 6 7b 6 5 4 - | 5 4 3 - 4 3 2 - | 3 4 5 4 3 2 3/2 1/7, | 1 - - - . . . ."
AFTERNOON = Piece(
    RAST,
    eighth=0.41,
    figure="1 . . 5 8 . 5 .",
    rhythm="D t . t D . t .",
    sections=(
        Section(
            ("kanun",),
            "1 - 2 3 2 - 1 7, | 1 - 5, 6, 7, - 1 - | 2 - 3 4 3 - 2 1 | 2 - - 3/2 1 - . . |"
            "3 - 4 5 4 - 3 2 | 3 4 5 6 5 - ~ ~ | 6 5 4 3 4 - 3 2 | 2 - 3 4 5 - . .",
            "1 1 5 1 1 1 4 5",
        ),
        Section(("kanun", "oud"), _DAY_REFRAIN, "4 1 5 1"),
        Section(
            ("ney",),
            "3 - - - 4 3 2 - | 3 - 5 - 4 - - - | 4 - 5 6 5 - 4 3 | 3 - - - - - . . |"
            "2 - - 3 4 - 5 - | 6 - 5 4 5 - - - | 4 - 3 - 2 - 1 2 | 2 - - - - - . .",
            "1 1 4 1 5 2 4 5",
        ),
        Section(("ney", "oud"), _DAY_REFRAIN, "4 1 5 1", drummed=True),
        Section(
            ("oud",),
            "8 - . 5 8 9 10 - | 9 - . 6 7 8 9 - | 8 7 6 - 7 6 5 - | 5 - 6 7 8 - . .",
            "1 5 4 1",
        ),
        Section(
            ("kanun",),
            "5 - 6 7 8 - ~ ~ | 8 9 10 9 8 - 7 6 | 7 - 8 9 8 7 6 5 | 6 - 5 - ~ ~ . . |"
            "8 - 7b 6 7b - 6 5 | 6 - 5 4 5 - 4 3 | 4 5 6 5 4 3 2 3 | 4 - 5 - ~ ~ . .",
            "1 1 5 5 4 4 2 5",
            drummed=True,
        ),
        Section(("ney", "kanun"), _DAY_REFRAIN, "4 1 5 1", drummed=True),
        Section((), "", "1 4 1 . ."),
    ),
)

_NIGHT_REFRAIN = (
    "3 - 4 - 5 - | 6 - - - 5 4 | 5 - - - 4 3 | 4 - - - . . |"
    "2 - 3 - 4 - | 5 - 4 3 2 - | 2 - 1 - 7#, - | 1 - - - . ."
)
_NIGHT_ROOTS = "3 4 1 4 7 5 5 1"
EVENING = Piece(
    NIHAVEND,
    eighth=0.45,
    figure="1 . 5 . 8 .",
    rhythm="D . t . t .",
    sections=(
        Section(
            ("ney",),
            "5, - 1 - 2 - | 3 - - - 2 1 | 2 - - - 3 4 | 5 - - - . . |"
            "6 - 5 - 4 - | 5 - - 4 3 - | 4 - 3 - 2 1 | 2 - - - . .",
            "1 1 5 1 4 1 4 5",
        ),
        Section(("ney",), _NIGHT_REFRAIN, _NIGHT_ROOTS),
        Section(
            ("kanun",),
            "5 - 5 6 7 - | 8 - ~ ~ 7 6 | 7 - 6 5 6 - | 5 - ~ ~ . . |"
            "4 - 4 5 6 - | 7 - 6 5 4 - | 3 4 5 4 3 2 | 3 - ~ ~ . .",
            "3 4 3 1 4 7 3 3",
        ),
        Section(("kanun", "oud"), _NIGHT_REFRAIN, _NIGHT_ROOTS),
        Section(("oud",), "8 - 5 - 8 9 | 10 - 9 - 8 - | 9 8 7 - 6 - | 5 - - - . .", "1 6 7 5"),
        Section(
            ("ney",),
            "8 - - - 9 - | 10 - - - 9 8 | 9 - 8 - 7 - | 8 - - - . . |"
            "6 - 7 - 8 - | 7 - 6 - 5 - | 4 - 5 6 5 4 | 5 - - - . .",
            "1 6 7 1 4 3 4 5",
            drummed=True,
        ),
        Section(("ney", "kanun"), _NIGHT_REFRAIN, _NIGHT_ROOTS, drummed=True),
        Section((), "", "1 4 1 . ."),
    ),
)


def afternoon(random: Generator) -> Wave:
    return performed(random, AFTERNOON)


def evening(random: Generator) -> Wave:
    return performed(random, EVENING)
