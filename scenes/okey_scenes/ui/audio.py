"""Effects, ambience and music. Without an audio device, all of it quietly does nothing."""

import os
import sys
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from random import Random

import pygame

import okey_assets
from okey.mascots import MASCOTS
from okey.storage import Settings
from okey_scenes.ui.music import Music

FOLDER = okey_assets.ROOT / "sounds"
AMBIENCES = ("afternoon", "evening")
MUSIC = {ambience: f"music_{ambience}" for ambience in AMBIENCES}
"""The piece that goes with each ambience."""
FANFARES = (
    *("finish", "finish_okey", "finish_pairs", "finish_both"),
    *("fanfare", "fanfare_grand", "drawn", "podium"),
)
"""The tunes that the music makes way for."""
EFFECTS: dict[str, int] = {
    "button": 1,
    **dict.fromkeys(("pick", "slot", "clack", "draw", "flip", "stack"), 4),
    **dict.fromkeys(("sort", "die", "plop"), 3),
    **dict.fromkeys(("shuffle", "turn", "refuse", "show", "point", "good", "curtain"), 1),
    **dict.fromkeys(FANFARES, 1),
    **{mascot + mood: 3 for mascot in MASCOTS for mood in ("", "_happy", "_sad")},
}
"""How many variants each effect has, as the files NAME-1.ogg and so on."""

_FADE_MS = 1500
_AMBIENCE_CHANNELS = 4
_CHANNELS = 24


class Audio:
    """Sounds are decoded in a thread. An effect that is asked for before it is ready is skipped."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._random = Random()
        self._sounds: dict[str, list[pygame.mixer.Sound]] = {}
        self._last: dict[str, pygame.mixer.Sound] = {}
        self._ambience: str | None = None
        self._music = Music()
        self._fanfare_left = 0.0
        self._lock = threading.Lock()
        self._loader = threading.Thread(target=self._load, name="sounds", daemon=True)
        self._open = _open_mixer()
        if self._open:
            self._beds = cycle([pygame.mixer.Channel(at) for at in range(_AMBIENCE_CHANNELS)])
            self._loader.start()
            # The mixer must not be shut down under a sound that is being decoded.
            close = weakref.WeakMethod(self.close)
            pygame.register_quit(lambda: (method := close()) and method())

    def play(self, name: str, volume: float = 1.0) -> None:
        if name not in EFFECTS:
            raise ValueError(f"there is no sound {name!r}")
        variants = self._sounds.get(name)
        if not variants or volume <= 0 or not self._level(name):
            return
        others = [sound for sound in variants if sound is not self._last.get(name)]
        sound = self._last[name] = self._random.choice(others or variants)
        # There is no channel when all are busy, and one more clack would not be heard anyway.
        if channel := sound.play():
            channel.set_volume(min(volume, 1.0))
            if name in FANFARES:
                self._fanfare_left = max(self._fanfare_left, sound.get_length())

    def update(self, seconds: float, speaking: bool = False) -> None:
        """Call on every frame. The music dips under a fanfare, and while a voice is `speaking`."""
        if self._open:
            self._fanfare_left = max(0, self._fanfare_left - seconds)
            self._music.update(seconds, speaking or self._fanfare_left > 0)

    def ambience(self, name: str | None) -> None:
        """Fade to this loop and its music, or to silence. Naming it again changes nothing."""
        if name is not None and name not in AMBIENCES:
            raise ValueError(f"there is no ambience {name!r}")
        with self._lock:
            if name != self._ambience:
                for sound in self._sounds.get(self._ambience or "", ()):
                    sound.fadeout(_FADE_MS)
                self._ambience = name
                self._fade_in()
        self._choose_music()

    def apply(self) -> None:
        """Follow the settings' volumes and mute, also in what is sounding now."""
        with self._lock:
            for name, variants in self._sounds.items():
                for sound in variants:
                    sound.set_volume(self._level(name))
        self._choose_music()

    def close(self) -> None:
        if self._open:
            self._open = False
            self._loader.join()
            self._sounds.clear()
            self._last.clear()
            if pygame.mixer.get_init():
                pygame.mixer.stop()
                pygame.mixer.music.unload()

    def _level(self, name: str) -> float:
        settings = self._settings
        return self._gain(
            settings.ambience_volume if name in AMBIENCES else settings.effects_volume
        )

    def _gain(self, steps: int) -> float:
        # Ears hear ratios, so even steps on the slider need a curve.
        return 0.0 if self._settings.mute else float((steps / 10) ** 1.5)

    def _choose_music(self) -> None:
        if self._open:
            piece = FOLDER / f"{MUSIC[self._ambience]}-1.ogg" if self._ambience else None
            self._music.choose(piece, self._gain(self._settings.music_volume))

    def _fade_in(self) -> None:
        for sound in self._sounds.get(self._ambience or "", ()):
            channel = next(self._beds)
            # A fade rises to the channel's own volume, which an unfinished fade has lowered.
            channel.stop()
            channel.set_volume(1.0)
            channel.play(sound, loops=-1, fade_ms=_FADE_MS)

    def _load(self) -> None:
        for name, count in {**EFFECTS, **dict.fromkeys(AMBIENCES, 1)}.items():
            variants = []
            for number in range(1, count + 1):
                if not self._open:
                    return
                # A missing or damaged file costs only its own sound.
                with suppress(pygame.error, OSError):
                    variants.append(pygame.mixer.Sound(FOLDER / f"{name}-{number}.ogg"))
            with self._lock:
                for sound in variants:
                    sound.set_volume(self._level(name))
                self._sounds[name] = variants
                if name == self._ambience:
                    self._fade_in()


def _open_mixer() -> bool:
    try:
        with _alsa_hushed():
            # Mixing at the files' own rate keeps resampling from putting a click in the loops.
            pygame.mixer.init(44_100, -16, 2, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    pygame.mixer.set_reserved(_AMBIENCE_CHANNELS)
    return True


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """On finding no sound card, ALSA prints eight lines of errors, from C."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
