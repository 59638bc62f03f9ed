"""The music, streamed from disk by the mixer's own thread."""

from contextlib import suppress
from pathlib import Path

import pygame

_DUCKED = 0.2
_RISE_SECONDS, _FALL_SECONDS = 2.0, 0.25


class Music:
    """One piece, looped. It is faded here, as the mixer's own fade blocks whatever follows it."""

    def __init__(self) -> None:
        self._wanted: Path | None = None
        self._loaded: Path | None = None
        self._level = 0.0
        self._share = 0.0
        """How much of that level is heard now."""

    def choose(self, piece: Path | None, level: float) -> None:
        """With no piece or no level it stops at once, and later begins again."""
        self._wanted, self._level = piece if level else None, level
        if self._wanted is None:
            self._share, self._loaded = 0, None
            # Not `pause`: it and `unpause` keep the GIL while they wait for the audio lock, which
            # the mixer holds while it waits for the GIL at the end of each effect.
            pygame.mixer.music.stop()
        pygame.mixer.music.set_volume(self._level * self._share)

    def update(self, seconds: float, ducked: bool) -> None:
        if self._wanted is None:
            return
        if self._share == 0 and self._wanted != self._loaded:
            self._start(self._wanted)
        goal = 0 if self._wanted != self._loaded else _DUCKED if ducked else 1
        if self._share != goal:
            lowest = self._share - seconds / _FALL_SECONDS
            self._share = min(max(goal, lowest), self._share + seconds / _RISE_SECONDS)
            pygame.mixer.music.set_volume(self._level * self._share)

    def _start(self, piece: Path) -> None:
        self._loaded = piece
        pygame.mixer.music.stop()
        # A missing or damaged file costs only its own sound.
        with suppress(pygame.error, OSError):
            pygame.mixer.music.load(piece)
            pygame.mixer.music.play(loops=-1)
