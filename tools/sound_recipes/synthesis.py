"""The few building blocks that every sound is made from."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44_100
Wave = NDArray[np.float64]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def contour(seconds: float, points: Sequence[float]) -> Wave:
    """A smooth line through evenly spaced points."""
    at = np.linspace(0, len(points) - 1, len(times(seconds)))
    eased = np.floor(at) + (1 - np.cos(np.pi * (at % 1))) / 2
    return np.interp(eased, np.arange(len(points)), points)


def phase(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    at = np.arange(len(wave)) / RATE
    ramps = np.minimum(at / rise, 1) * np.minimum(at[::-1] / fall, 1)
    return wave * np.sin(ramps * np.pi / 2) ** 2


def unit(wave: Wave) -> Wave:
    return wave / np.abs(wave).max()


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep the frequencies between these. The wave is taken as a loop, so a loop stays seamless."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-9
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(random: Generator, seconds: float, low: float, high: float) -> Wave:
    hiss = band(random.normal(size=len(times(seconds))), low, high)
    return hiss / hiss.std()


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Waves laid over each other, each starting so many seconds in."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    whole = np.zeros(max(at + len(wave) for at, wave in placed))
    for at, wave in placed:
        whole[at : at + len(wave)] += wave
    return whole


def convolved(wave: Wave, response: Wave) -> Wave:
    length = len(wave) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:length]


def ringing(modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body: each mode is a frequency, a decay time and a strength."""
    listed = list(modes)
    at = times(8 * max(decay for _, decay, _ in listed))
    return sum(
        (
            level * np.exp(-at / decay) * np.sin(2 * np.pi * hertz * at)
            for hertz, decay, level in listed
        ),
        np.zeros(len(at)),
    )


def echoing(random: Generator, wave: Wave, seconds: float, share: float) -> Wave:
    """The wave in a space whose echo dies away in so many seconds."""
    tail = noise(random, seconds, 200, 3500) * np.exp(-7 * times(seconds) / seconds)
    tail = faded(tail, 0.01, 0.01)
    return mix([(0, wave), (0.008, share * convolved(wave, tail / np.linalg.norm(tail)))])


def bubble(pitch: float, decay: float) -> Wave:
    """A bubble rings higher as it nears the surface."""
    at = times(7 * decay)
    rising = pitch * (1 + 0.22 * at / decay)
    return faded(np.sin(phase(rising)) * np.exp(-at / decay), 0.002, decay)


def loudness(wave: Wave, seconds: float = 0.15) -> float:
    """The loudest stretch of this length, in dB, with the deep bass that ears miss left out."""
    power = band(np.pad(wave, RATE // 10), 150, 16_000) ** 2
    window = round(seconds * RATE)
    return float(10 * np.log10(convolved(power, np.ones(window) / window).max()))
