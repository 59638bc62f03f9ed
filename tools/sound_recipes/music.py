"""Chimes and fanfares: a plucked double string like the bağlama's, and a goblet drum."""

import numpy as np
from numpy.random import Generator
from sound_recipes.synthesis import Wave, echoing, faded, mix, noise, ringing, times, unit

TONIC = 293.66
# Makams, as the steps of each degree above the tonic, in the 53 commas of a Turkish octave.
RAST = (0, 9, 17, 22, 31, 40, 48)
HICAZ = (0, 5, 17, 22, 31, 39, 44)
NIKRIZ = (0, 9, 14, 26, 31, 40, 44)
NIHAVEND = (0, 9, 13, 22, 31, 35, 44)
Makam = tuple[int, ...]


def hertz(makam: Makam, degree: int) -> float:
    """Degree 1 is the tonic, and 8 its octave."""
    octave, step = divmod(degree - 1, 7)
    return float(TONIC * 2 ** (octave + makam[step] / 53))


def pluck(random: Generator, pitch: float, ring: float = 0.3) -> Wave:
    """Two strings, never quite in tune. Their high partials die first."""
    place = random.uniform(0.12, 0.16)
    modes = [
        (
            pitch * n * tuning * (1 + 4e-5 * n * n),
            ring / (1 + (pitch * n / 1500) ** 1.4),
            np.sin(np.pi * n * place) / n**1.05 / (1 + (pitch * n / 3600) ** 4) * strength,
        )
        for tuning, strength in ((1, 1), (random.uniform(1.002, 1.004), 0.6))
        for n in range(1, int(7000 / pitch))
    ]
    plectrum = 0.05 * noise(random, 0.03, 900, 3500) * np.exp(-times(0.03) / 0.004)
    return faded(mix([(0, unit(ringing(modes))), (0, plectrum)]), 0.0015, 0.05)


def bell(pitch: float, ring: float = 0.16) -> Wave:
    modes = [(pitch, ring, 1), (pitch * 2, ring / 2, 0.16), (pitch * 3.98, ring / 6, 0.08)]
    return faded(unit(ringing(modes)), 0.004, 0.05)


def drum(random: Generator, stroke: str) -> Wave:
    """D is the deep düm in the middle of the skin, and t the tek on its rim."""
    pitch, ring = (105, 0.09) if stroke == "D" else (470, 0.022)
    skin = ringing((pitch * ratio, ring / ratio, 1 / ratio) for ratio in (1, 1.59, 2.14, 2.65, 3.5))
    slap = 0.14 * noise(random, 0.06, pitch * 2, 3200) * np.exp(-times(0.06) / 0.007)
    return faded(mix([(0, unit(skin)), (0, slap)]), 0.001, 0.02) * (1 if stroke == "D" else 0.55)


def tune(random: Generator, makam: Makam, beat: float, melody: str, rhythm: str) -> Wave:
    """Each word of the melody is a beat: a degree, "-" to hold it, or "~" to hold it in tremolo.

    The last note is strummed together with the open strings, as is each düm of the rhythm.
    """
    words = melody.split()
    last = max(at for at, word in enumerate(words) if word.isdigit())
    parts = []
    for at, word in enumerate(words):
        start = at * beat + random.uniform(0, 0.005)
        if word.isdigit():
            pitch = hertz(makam, int(word))
            parts.append(
                (start, random.uniform(0.85, 1) * pluck(random, pitch, 0.4 if at == last else 0.17))
            )
        elif word == "~":
            parts += [
                (start + half * beat / 2, 0.45 * pluck(random, pitch, 0.12)) for half in (0, 1)
            ]
    for at, stroke in enumerate(rhythm.split()):
        if stroke != "-":
            parts.append((at * beat, 0.7 * drum(random, stroke)))
        if stroke == "D":
            parts.append((at * beat, 0.35 * pluck(random, TONIC / 2)))
    for string, degree in enumerate((-6, -2, 1, 5)):
        parts.append(
            (last * beat + 0.014 * string, 0.35 * pluck(random, hertz(makam, degree), 0.42))
        )
    return echoing(random, mix(parts), 0.9, 0.25)


def _chimes(random: Generator, gap: float, *degrees: int, ring: float = 0.16) -> Wave:
    notes = ((gap * at, bell(hertz(RAST, degree), ring)) for at, degree in enumerate(degrees))
    return echoing(random, mix(notes), 0.5, 0.2)


def turn(random: Generator) -> Wave:
    return _chimes(random, 0.12, 8, 12)


def good(random: Generator) -> Wave:
    return _chimes(random, 0.08, 8, 10, 12, 15)


def point(random: Generator) -> Wave:
    return _chimes(random, 0.04, 12, 15, ring=0.05)


def refuse(random: Generator) -> Wave:
    return _chimes(random, 0.11, 3, 1, ring=0.05)


def show(random: Generator) -> Wave:
    run = [
        (0.06 * at, pluck(random, hertz(HICAZ, degree), 0.16))
        for at, degree in enumerate((5, 8, 9, 10, 12))
    ]
    return echoing(random, mix([*run, (0.24, 0.5 * bell(hertz(HICAZ, 12), 0.22))]), 0.6, 0.25)


def finish(random: Generator) -> Wave:
    return tune(random, RAST, 0.11, "1 2 3 4 5 - 6 7 8", "D - t t D - t t D")


def finish_okey(random: Generator) -> Wave:
    return tune(
        random,
        HICAZ,
        0.105,
        "1 2 3 4 5 ~ ~ 6 5 4 5 7 8 9 10 9 8",
        "D - t t D - t - D - t t D t t t D",
    )


def finish_pairs(random: Generator) -> Wave:
    """Seven pairs of notes."""
    return tune(random, RAST, 0.11, "1 1 3 3 2 2 4 4 5 5 7 7 8 8", "D - t - D - t - D - t - t D")


def finish_both(random: Generator) -> Wave:
    melody = "1 1 3 3 4 4 5 ~ ~ 5 5 7 7 8 8 9 ~ ~ 10 9 8 7 8 9 12 - 8"
    return tune(
        random, NIKRIZ, 0.1, melody, "D - t - D - t t t D - t - D - t t t D - t - D t t t D"
    )


def _heralded(random: Generator, dance: Wave) -> Wave:
    """A bell for each letter of the cry, over a roll of the drum, and then a dance."""
    bells = [
        (0.13 * at, 0.8 * bell(hertz(RAST, n), 0.3)) for at, n in enumerate((5, 8, 10, 12, 15))
    ]
    roll = [(0.055 * at, (0.15 + 0.04 * at) * drum(random, "t")) for at in range(14)]
    return mix([(0, echoing(random, mix([*bells, *roll]), 0.9, 0.25)), (0.8, dance)])


def fanfare(random: Generator) -> Wave:
    melody = "8 ~ ~ 5 8 9 10 - 12 ~ ~ 10 9 8 9 - 10 11 12 10 11 9 10 8 9 5 6 7 8"
    return _heralded(
        random, tune(random, RAST, 0.125, melody, "D - t t D - t - " * 3 + "D t t t D")
    )


def fanfare_grand(random: Generator) -> Wave:
    """The dance goes round again, higher, and ends under a peal of bells."""
    melody = (
        "8 ~ ~ 5 8 9 10 - 12 ~ ~ 10 9 8 9 - 10 10 11 11 12 12 13 - "
        "12 ~ ~ 13 12 11 10 - 11 12 13 11 10 11 12 10 9 10 11 12 13 14 15 ~ 15"
    )
    dance = tune(random, RAST, 0.12, melody, "D - t t D - t - " * 5 + "D t t t D t t t D")
    peal = _chimes(random, 0.08, 15, 17, 19, 17, 15, 12, 15, ring=0.25)
    return _heralded(random, mix([(0, dance), (0.12 * 48, 0.5 * peal)]))


def drawn(random: Generator) -> Wave:
    return tune(random, HICAZ, 0.17, "5 4 3 4 2 - 1", "")


def podium(random: Generator) -> Wave:
    """A karşılama, the wedding dance in nine: 2 + 2 + 2 + 3."""
    melody = "1 3 5 5 6 5 4 3 2  3 4 5 6 7 6 5 ~ ~  8 7 8 9 10 9 8 6 7  8"
    return tune(random, RAST, 0.14, melody, "D - t - D - t t t " * 3 + "D")
