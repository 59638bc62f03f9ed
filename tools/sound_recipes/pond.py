"""The pond's two stereo loops. Whatever runs past the end comes round to the start."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator
from sound_recipes.synthesis import (
    RATE,
    Wave,
    band,
    bubble,
    contour,
    echoing,
    faded,
    mix,
    noise,
    phase,
    times,
)
from sound_recipes.voices import croak

SECONDS = 36
Call = tuple[float, Wave, float]
"""When it starts, its sound, and where it is, from 0 on the left to 1 on the right."""


def afternoon(random: Generator) -> Wave:
    return _loop(random, [*_drips(random, 150), *_birds(random)])


def evening(random: Generator) -> Wave:
    return _loop(random, [*_drips(random, 90), *_crickets(random), *_frogs(random)])


def _loop(random: Generator, calls: list[Call]) -> Wave:
    swell = np.exp(0.25 * noise(random, SECONDS, 0.15, 0.5))
    sides = np.stack([_water(random) * swell for _ in range(2)], axis=1)
    for start, wave, side in calls:
        span = (round(start * RATE) + np.arange(len(wave))) % len(sides)
        sides[span] += np.outer(wave, [np.cos(side * np.pi / 2), np.sin(side * np.pi / 2)])
    # An encoder is least exact at a file's ends, so the seam goes where all is stillest.
    power = (sides**2).sum(axis=1).reshape(-1, RATE // 10).mean(axis=1)
    return np.roll(sides, -round((power.argmin() + 0.5) * (RATE // 10)), axis=0)


def _water(random: Generator) -> Wave:
    """A low lapping, and the many tiny bubbles of a trickle."""
    lapping = noise(random, SECONDS, 160, 600) * np.exp(0.3 * noise(random, SECONDS, 2, 7))
    water = 0.03 * lapping + 0.003 * noise(random, SECONDS, 700, 2600)
    for at in random.integers(len(water), size=45 * SECONDS):
        pitch = 380 * 4 ** random.random()
        wave = bubble(pitch, 6 / pitch) * 0.1 * random.random() ** 3
        water[(at + np.arange(len(wave))) % len(water)] += wave
    return water


def _drips(random: Generator, count: int) -> Iterator[Call]:
    for start in random.uniform(0, SECONDS, count):
        drip = bubble(random.uniform(280, 700), random.uniform(0.012, 0.026))
        yield start, 0.25 * random.random() ** 2 * drip, random.uniform(0.2, 0.8)


def _spread(random: Generator, count: int) -> Wave:
    """Times all round the loop that are neither regular nor bunched."""
    return (np.arange(count) + random.uniform(0, 0.7, count)) * SECONDS / count


def _whistle(seconds: float, pitches: list[float]) -> Wave:
    angle = phase(contour(seconds, pitches))
    return faded(np.sin(angle) + 0.04 * np.sin(2 * angle), seconds / 4, seconds / 2)


def _birds(random: Generator) -> Iterator[Call]:
    for start in _spread(random, 6):
        at, warble = 0.0, []
        for _ in range(random.integers(4, 8)):
            seconds = random.uniform(0.07, 0.2)
            pitches = random.uniform(1700, 2600) * random.uniform(0.85, 1.18, 3)
            warble.append((at, random.uniform(0.5, 1) * _whistle(seconds, list(pitches))))
            at += seconds + random.uniform(0.02, 0.08)
        yield start, 0.17 * echoing(random, mix(warble), 1.1, 0.5), random.uniform(0.1, 0.35)
    for start in _spread(random, 5) + 3:
        top = random.uniform(3000, 3400)
        tweets = [
            (0.15 * n, _whistle(0.075, [top * 0.8, top, top * 0.72]))
            for n in range(random.integers(3, 6))
        ]
        yield start, 0.09 * echoing(random, mix(tweets), 1.1, 0.6), random.uniform(0.7, 0.9)
    for start in _spread(random, 2) + 7:
        dove = [
            (at, _whistle(long, [470, 530, 480]))
            for at, long in ((0, 0.25), (0.35, 0.5), (1.05, 0.22))
        ]
        yield start, 0.11 * echoing(random, mix(dove), 1.1, 0.5), 0.6


def _crickets(random: Generator) -> Iterator[Call]:
    """Tree crickets, which sing lower than field crickets. Each rests now and then."""
    pulses = np.sin(np.pi * 42 * times(5 / 42)) ** 2
    for pitch, chirps, level, side in ((2650, 58, 0.085, 0.15), (3050, 71, 0.05, 0.85)):
        chirp = faded(pulses * np.sin(2 * np.pi * pitch * times(5 / 42)), 0.03, 0.04)
        chirp = echoing(random, chirp, 0.5, 0.45)
        for n in range(chirps):
            eagerness = 0.55 + np.sin(2 * np.pi * (3 * n / chirps + side))
            if eagerness > 0:
                start = (n + random.uniform(0, 0.12)) * SECONDS / chirps
                yield start, level * min(eagerness, 1) * chirp, side


def _frogs(random: Generator) -> Iterator[Call]:
    for start in _spread(random, 9):
        key = random.uniform(0.65, 1.05)
        croaks = [
            (0.34 * n, croak(random.uniform(0.16, 0.24), [key, key * 1.08, key]))
            for n in range(random.integers(2, 5))
        ]
        far = band(np.pad(mix(croaks), 2000), 200, 1100)
        yield start, 0.22 * echoing(random, far, 1.2, 0.7), random.uniform(0.1, 0.9)
