"""Easing curves. Each maps progress from 0 to 1 onto a share of the way."""

import math


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low or high < low else high if value > high else value


def between(time: float, start: float, end: float) -> float:
    """How far `time` is from `start` to `end`, from 0 to 1."""
    return clamp((time - start) / (end - start))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def overshoot(progress: float) -> float:
    rest = progress - 1
    return 1 + rest * rest * (2.7 * rest + 1.7)


def arch(progress: float) -> float:
    """Up from 0 to 1 and down again."""
    return 4 * progress * (1 - progress)


def approach(seconds: float, rate: float) -> float:
    """The share of a remaining distance to cover in this frame, whatever the frame rate."""
    return 1 - math.exp(-rate * seconds)


def pulse(time: float, period: float = 1.6) -> float:
    return 0.5 + 0.5 * math.sin(time * math.tau / period)
