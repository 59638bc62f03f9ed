"""A kanun, an oud, a ney and a frame drum, which play a written piece as a loop."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from sound_recipes.music import Makam, drum, hertz, pluck
from sound_recipes.synthesis import (
    RATE,
    Wave,
    band,
    convolved,
    echoing,
    faded,
    mix,
    noise,
    phase,
    ringing,
    times,
    unit,
)

_COMMAS = {"": 0, "b": -4, "#": 5}
_LEAD_IN = 0.4
_TAKES = 3
Sound = tuple[float, Wave]


@dataclass(frozen=True)
class Section:
    players: tuple[str, ...]
    """Who has the melody. The oud plays it an octave down."""
    melody: str
    roots: str
    drummed: bool = False


@dataclass(frozen=True)
class Piece:
    makam: Makam
    eighth: float
    figure: str
    """The oud's bar, in degrees above the root."""
    rhythm: str
    sections: tuple[Section, ...]

    @property
    def bar(self) -> float:
        return self.eighth * len(self.figure.split())


@dataclass(frozen=True)
class Note:
    start: float
    seconds: float
    pitch: float
    tremolo: bool = False


def notes_of(piece: Piece, melody: str, start: float) -> list[Note]:
    for bar in filter(None, melody.split("|")):
        if len(bar.split()) != len(piece.figure.split()):
            raise ValueError(f"the bar {bar!r} has the wrong length")
    notes: list[Note] = []
    for at, word in enumerate(melody.replace("|", " ").split()):
        if word in "-~":
            held = notes[-1].seconds + piece.eighth
            notes[-1] = replace(notes[-1], seconds=held, tremolo=word == "~")
        elif word != ".":
            seconds = piece.eighth / len(parts := word.split("/"))
            notes += [
                Note(start + at * piece.eighth + n * seconds, seconds, _pitch(piece.makam, part))
                for n, part in enumerate(parts)
            ]
    return notes


def performed(random: Generator, piece: Piece) -> Wave:
    sounds: list[Sound] = []
    start = _LEAD_IN
    for section in piece.sections:
        notes = notes_of(piece, section.melody, start)
        for at, player in enumerate(section.players):
            level = 0.55 if at else 1
            sounds += [(when, level * wave) for when, wave in _PLAYERS[player](random, notes)]
        for root in section.roots.split():
            if root != ".":
                sounds += _accompany(random, piece, int(root), start, section.drummed)
            start += piece.bar
    wave, length = echoing(random, mix(sounds), 2.2, 0.4), round((start - _LEAD_IN) * RATE)
    # Whatever rings on past the end comes round to the start.
    whole = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)
    return band(whole, 60, 5000)


def _pitch(makam: Makam, word: str) -> float:
    written = re.fullmatch(r"(\d+)([b#]?)(,?)", word)
    if written is None:
        raise ValueError(f"{word!r} is not a note")
    degree, sign, low = written.groups()
    return float(hertz(makam, int(degree) - 7 * len(low)) * 2 ** (_COMMAS[sign] / 53))


@cache
def _kanun_string(pitch: float, take: int) -> Wave:
    return faded(pluck(np.random.default_rng([round(pitch), take]), pitch, 0.42), 0.004, 0.05)


@cache
def _oud_string(pitch: float, take: int) -> Wave:
    """A pair of gut strings on a deep bowl, which favours the partials near its own note."""
    place, apart = 0.17 + 0.02 * take, 1.0012 + 0.0005 * take
    modes = [
        (
            pitch * n * tuning,
            0.5 / (1 + (pitch * n / 520) ** 1.3),
            np.sin(np.pi * n * place) / n * (1 + np.exp(-(((pitch * n - 330) / 220) ** 2))) * share,
        )
        for tuning, share in ((1, 1), (apart, 0.6))
        for n in range(1, int(2600 / pitch))
    ]
    return faded(unit(ringing(modes)), 0.005, 0.05)


def _touch(random: Generator, start: float, wave: Wave, level: float) -> Sound:
    """No two strokes are quite alike in time or strength."""
    return start + random.uniform(-0.009, 0.009), level * random.uniform(0.82, 1) * wave


def _kanun(random: Generator, notes: list[Note]) -> Iterator[Sound]:
    for note in notes:
        strokes = np.arange(0, note.seconds - 0.2, 0.11) if note.tremolo else np.zeros(1)
        for late in strokes:
            level = 0.3 * (1 - 0.6 * late / note.seconds) if late else 0.9
            string = _kanun_string(note.pitch, int(random.integers(_TAKES)))
            yield _touch(random, note.start + late, string, level)


def _oud(random: Generator, notes: list[Note]) -> Iterator[Sound]:
    for note in notes:
        string = _oud_string(note.pitch / 2, int(random.integers(_TAKES)))
        yield _touch(random, note.start, string, 0.7)


def _ney(random: Generator, notes: list[Note]) -> Iterator[Sound]:
    rests = [
        at
        for at, (last, note) in enumerate(pairwise(notes), 1)
        if note.start > last.start + last.seconds + 0.01
    ]
    for first, end in pairwise([0, *rests, len(notes)]):
        yield notes[first].start - 0.05, _breath(random, notes[first:end])


def _breath(random: Generator, notes: list[Note]) -> Wave:
    """One phrase on the ney. It glides between notes, and a long note slowly takes a vibrato."""
    starts = np.array([note.start - notes[0].start for note in notes])
    seconds = starts[-1] + notes[-1].seconds + 0.25
    at = times(seconds)
    which = np.searchsorted(starts, at, side="right") - 1
    held = at - starts[which]
    vibrato = 0.005 * np.clip((held - 0.35) / 0.7, 0, 1) * np.sin(2 * np.pi * 4.8 * at)
    pitch = _smoothed(np.array([note.pitch for note in notes])[which] * (1 + vibrato), 0.07)
    turn = phase(pitch * (1 + 0.0008 * noise(random, seconds, 1, 6)))
    partials = enumerate((1, 0.3, 0.2, 0.05, 0.03), 1)
    tone = sum((level * np.sin(n * turn) for n, level in partials), np.zeros(len(at)))
    air = 0.06 * tone * noise(random, seconds, 20, 120) + 0.02 * noise(random, seconds, 900, 3000)
    swell = (0.75 + 0.25 * np.sin(np.pi * at / seconds)) * (1 - 0.35 * np.exp(-held / 0.1))
    return 0.24 * faded((tone + air) * _smoothed(swell, 0.07), 0.2, 0.6)


def _smoothed(line: Wave, seconds: float) -> Wave:
    half = round(seconds * RATE / 2)
    window = np.hanning(2 * half + 1)
    return convolved(np.pad(line, half, "edge"), window / window.sum())[2 * half : -2 * half]


def _accompany(
    random: Generator, piece: Piece, root: int, start: float, drummed: bool
) -> Iterator[Sound]:
    lowest = root - (14 if root > 3 else 7)
    beats = zip(piece.figure.split(), piece.rhythm.split(), strict=True)
    for at, (step, stroke) in enumerate(beats):
        when = start + at * piece.eighth
        if step != ".":
            pitch = hertz(piece.makam, lowest + int(step) - 1)
            string = _oud_string(pitch, int(random.integers(_TAKES)))
            yield _touch(random, when, string, 0.3 if at else 0.5)
        if drummed and stroke != ".":
            yield _touch(random, when, drum(random, stroke), 0.22)


_PLAYERS = {"kanun": _kanun, "oud": _oud, "ney": _ney}
