"""The mascots. A happy call rises and hurries, and a sad one sinks and drags."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator
from sound_recipes.synthesis import Wave, contour, echoing, faded, mix, phase, times, unit

Syllable = Callable[[float, Sequence[float]], Wave]

# Each syllable is its length and its rise and fall, both relative to the mascot's own.
MOODS: dict[str, tuple[tuple[float, tuple[float, ...]], ...]] = {
    "": ((0.85, (0.94, 1.03, 1.0)), (1.0, (1.0, 1.12, 1.04))),
    "_happy": ((0.6, (1.0, 1.12)), (0.6, (1.1, 1.24)), (1.2, (1.14, 1.36, 1.4))),
    "_sad": ((1.1, (1.02, 1.0, 0.92)), (2.2, (0.95, 0.88, 0.78, 0.7))),
}


def voiced(pitch: Wave, formants: Sequence[tuple[float | Wave, float, float]]) -> Wave:
    """Harmonics shaped by a throat, whose resonances are each a centre, a width and a strength."""
    angle = phase(pitch)
    wave = np.zeros(len(pitch))
    for n in range(1, int(6500 / pitch.max()) + 1):
        gain = sum(
            level / (1 + ((n * pitch - centre) / width) ** 2) ** 1.5
            for centre, width, level in formants
        )
        wave += gain * np.sin(n * angle + 0.4 * n * n)
    return unit(wave)


def croak(seconds: float, shape: Sequence[float]) -> Wave:
    bend = contour(seconds, shape)
    throat = voiced(185 * bend, [(480 * bend, 200, 1), (1250 * bend, 280, 0.55), (2200, 350, 0.1)])
    rattle = (0.5 - 0.5 * np.cos(phase(42 * bend))) ** 1.5
    return faded(throat * (0.12 + rattle), 0.012, seconds / 3)


def peep(seconds: float, shape: Sequence[float]) -> Wave:
    pitch = 1250 * contour(seconds, shape) * contour(seconds, [0.8, 1.02, 1.04, 0.94])
    angle = phase(pitch * (1 + 0.012 * np.sin(2 * np.pi * 34 * times(seconds))))
    beak = np.sin(angle) + 0.2 * np.sin(2 * angle) + 0.05 * np.sin(3 * angle)
    return faded(beak, 0.012, seconds / 2)


def hum(seconds: float, shape: Sequence[float]) -> Wave:
    """Low, but with enough overtones to come through a laptop's speakers."""
    pitch = 140 * contour(seconds, shape) * (1 + 0.014 * np.sin(2 * np.pi * 5 * times(seconds)))
    mouth = contour(seconds, [400, 620, 420])
    return faded(
        voiced(pitch, [(220, 170, 1), (mouth, 190, 0.7), (1050, 260, 0.14)]), 0.05, seconds / 2
    )


VOICES: dict[str, tuple[Syllable, float, float, int]] = {
    "hops": (croak, 0.15, 0.04, -23),
    "pip": (peep, 0.095, 0.035, -26),
    "shelly": (hum, 0.3, 0.02, -22),
}
"""Each mascot's syllable, its usual length, the pause after it, and its level in dB."""


def chirp(mascot: str, mood: str, random: Generator) -> Wave:
    syllable, length, pause, _level = VOICES[mascot]
    key = random.uniform(0.92, 1.08)
    start, parts = 0.0, []
    for stretch, shape in MOODS[mood]:
        seconds = length * stretch * random.uniform(0.85, 1.15)
        bends = [key * point * random.uniform(0.975, 1.025) for point in shape]
        parts.append((start, syllable(seconds, bends)))
        start += seconds + pause
    return echoing(random, mix(parts), 0.25, 0.12)
