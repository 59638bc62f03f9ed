"""How soon the next frame comes: at once while anything happens, and seldom while all wait."""

import pygame

_FULL, _RESTING, _UNWATCHED = 60, 20, 4
"""Frames a second."""
_LONGEST_FRAME = 0.1
_AFTERGLOW = 1.2
"""Seconds at the full rate after a stir, in which tiles glide home and panels slide in."""
_NAP_MS, _UNWATCHED_NAP_MS = 16, 66


class FrameRate:
    def __init__(self) -> None:
        self.watched = True
        """Whether the window has the focus."""
        self._clock = pygame.Clock()
        self._shown_at = pygame.time.get_ticks()
        self._lively_for = _AFTERGLOW

    def stir(self) -> None:
        """The player or the game has done something."""
        self._lively_for = _AFTERGLOW

    def keep_smooth(self) -> None:
        """Something moves only for show, which matters only in a window that has the focus."""
        if self.watched:
            self.stir()

    def wait(self) -> float:
        """Sleep until a frame is due or an event has come. Returns the frame's seconds."""
        rate = _FULL if self._lively_for > 0 else _RESTING if self.watched else _UNWATCHED
        woken = rate != _FULL and self._rest(self._shown_at + 1000 // rate)
        seconds = self._clock.tick(_FULL) / 1000
        self._shown_at = pygame.time.get_ticks()
        # What a key sets moving must start from its beginning, however long the rest was.
        seconds = min(seconds, 1 / _FULL if woken else max(_LONGEST_FRAME, 1.5 / rate))
        self._lively_for -= seconds
        return seconds

    def _rest(self, until: int) -> bool:
        """Whether an event cut it short. pygame.event.wait would poll every millisecond."""
        nap = _NAP_MS if self.watched else _UNWATCHED_NAP_MS
        while (left := until - pygame.time.get_ticks()) > 0:
            if pygame.event.peek():
                return True
            pygame.time.wait(left if left <= nap + 2 else nap)
        return bool(pygame.event.peek())
