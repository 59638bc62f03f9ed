"""Tiles, wood and the die, as the modes in which each rings when it is struck."""

import numpy as np
from numpy.random import Generator
from sound_recipes.synthesis import (
    Wave,
    bubble,
    contour,
    convolved,
    echoing,
    faded,
    mix,
    noise,
    ringing,
    times,
    unit,
)

Modes = tuple[tuple[float, float, float], ...]

TILE: Modes = (
    (1380, 0.007, 0.5),
    (2180, 0.009, 1),
    (3150, 0.007, 0.9),
    (4350, 0.004, 0.6),
    (5700, 0.003, 0.3),
)
RACK: Modes = (
    (285, 0.022, 0.6),
    (520, 0.018, 1),
    (810, 0.013, 0.8),
    (1290, 0.008, 0.5),
    (2050, 0.005, 0.3),
)
CLOTH: Modes = ((150, 0.02, 0.8), (260, 0.015, 1), (430, 0.01, 0.7), (700, 0.006, 0.4))
DIE: Modes = ((1550, 0.005, 0.7), (2450, 0.006, 1), (3600, 0.004, 0.6))


def strike(random: Generator, body: Modes, contact: float = 0.0002, pitch: float = 1.0) -> Wave:
    """No two blows land on the same spot. A longer contact is a softer blow."""
    pitch *= random.uniform(0.93, 1.07)
    ring = ringing(
        (hertz * pitch * random.uniform(0.97, 1.03), decay, level * random.uniform(0.6, 1.2))
        for hertz, decay, level in body
    )
    grit = noise(random, 0.03, body[1][0], body[-1][0] * 1.3) * np.exp(-times(0.03) / 0.003)
    blow = np.hanning(len(times(contact)) + 2)
    return unit(convolved(mix([(0, unit(ring)), (0, 0.3 * grit)]), blow))


def rub(random: Generator, seconds: float, low: float = 500, high: float = 2200) -> Wave:
    return noise(random, seconds, low, high) * contour(seconds, [0, 1, 0.7, 0.4, 0])


def _on_table(random: Generator, *parts: tuple[float, Wave]) -> Wave:
    return echoing(random, mix(parts), 0.14, 0.16)


def button(random: Generator) -> Wave:
    return _on_table(random, (0, strike(random, RACK, 0.0006, 1.35)), (0, 0.7 * bubble(540, 0.016)))


def pick(random: Generator) -> Wave:
    return _on_table(
        random,
        (0, strike(random, TILE, 0.0005, 0.9)),
        (0, 0.4 * strike(random, RACK, 0.0006, 1.2)),
        (0.004, 0.06 * rub(random, 0.06)),
    )


def slot(random: Generator) -> Wave:
    leans_back = random.uniform(0.028, 0.045)
    return _on_table(
        random,
        (0, strike(random, RACK, 0.0004)),
        (0, 0.5 * strike(random, TILE, 0.0003)),
        (leans_back, 0.3 * strike(random, RACK, 0.0003, 1.25)),
        (leans_back, 0.2 * strike(random, TILE, 0.0003)),
    )


def clack(random: Generator) -> Wave:
    bounce = random.uniform(0.022, 0.036)
    return _on_table(
        random,
        (0, strike(random, TILE)),
        (0.0006, 0.6 * strike(random, TILE, pitch=0.84)),
        (0, 0.5 * strike(random, CLOTH, 0.0006)),
        (bounce, 0.4 * strike(random, TILE)),
        (bounce * 1.6, 0.14 * strike(random, TILE)),
    )


def draw(random: Generator) -> Wave:
    slide = random.uniform(0.09, 0.13)
    return _on_table(
        random,
        (0, 0.6 * strike(random, TILE, 0.0005, 0.85)),
        (0.005, 0.13 * rub(random, slide, 700, 2600)),
        (slide * 0.8, 0.6 * strike(random, TILE, 0.0003, 1.05)),
    )


def flip(random: Generator) -> Wave:
    lands = random.uniform(0.06, 0.085)
    return _on_table(
        random,
        (0, 0.45 * strike(random, TILE, 0.0003, 1.12)),
        (0.005, 0.04 * rub(random, lands)),
        (lands, strike(random, TILE, 0.0003, 0.9)),
        (lands, 0.6 * strike(random, CLOTH, 0.0008)),
    )


def stack(random: Generator) -> Wave:
    starts = np.cumsum(random.uniform(0.012, 0.026, 4))
    return _on_table(
        random,
        (0, 0.8 * strike(random, CLOTH, 0.0008)),
        (0, strike(random, TILE, 0.0003, 0.8)),
        *(
            (at, 0.7**n * strike(random, TILE, pitch=0.85 + 0.05 * n))
            for n, at in enumerate(starts, 1)
        ),
    )


def sort(random: Generator) -> Wave:
    starts = np.cumsum(random.uniform(0.025, 0.05, 9))
    return _on_table(
        random,
        (0, 0.05 * rub(random, 0.36, 400, 1500)),
        *(
            (
                at - starts[0],
                random.uniform(0.4, 0.9) * strike(random, body, 0.0003, 0.88 + at * 0.6),
            )
            for at in starts
            for body in (TILE, RACK)
        ),
    )


def shuffle(random: Generator) -> Wave:
    """Two sweeps of the hands through a whole box of tiles."""
    starts = np.concatenate([random.normal(0.27, 0.13, 55), random.normal(0.72, 0.14, 55)])
    return _on_table(
        random,
        (0, 0.09 * rub(random, 0.55, 250, 1400)),
        (0.45, 0.09 * rub(random, 0.6, 250, 1200)),
        *(
            (
                at,
                random.uniform(0.3, 1) ** 2
                * strike(random, TILE, 0.0003, random.uniform(0.72, 1.1)),
            )
            for at in starts
            if 0 < at < 1.02
        ),
    )


def die(random: Generator) -> Wave:
    """Each bounce is lower than the last, so the next comes sooner."""
    starts = [0, *np.cumsum(0.125 * 0.76 ** np.arange(9) * random.uniform(0.8, 1.2, 9))]
    return _on_table(
        random,
        *(
            (at, level * 0.82**n * strike(random, body, 0.0003))
            for n, at in enumerate(starts)
            for body, level in ((DIE, 1), (RACK, 0.6))
        ),
    )


def plop(random: Generator) -> Wave:
    pitch = random.uniform(300, 420)
    drops = [(random.uniform(0.09, 0.22), 0.16 * bubble(pitch * n, 0.012)) for n in (2.1, 2.9, 3.6)]
    splash = 0.05 * faded(noise(random, 0.12, 600, 2500), 0.004, 0.11)
    return echoing(random, mix([(0, splash), (0.006, bubble(pitch, 0.035)), *drops]), 0.3, 0.2)


def curtain(random: Generator) -> Wave:
    air = noise(random, 0.6, 300, 1100) * contour(0.6, [0, 1, 0.6, 0.2, 0])
    leaves = noise(random, 0.6, 1300, 3400) * contour(0.6, [0, 0.3, 0.7, 0.3, 0])
    return air + leaves * (0.3 + 0.45 * np.abs(noise(random, 0.6, 15, 70)))
