"""Mouse, touch, keyboard, gamepad and remote, turned into the few inputs that scenes know."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame import Vector2

from okey_scenes.ui.canvas import Canvas

_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 14


class Key(Enum):
    """One that has a shortcut has the letter on its key cap as its value."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    OK = auto()
    BACK = auto()
    ERASE = auto()
    RULES = auto()
    FULL_SCREEN = auto()
    SELECT = auto()
    """On a gamepad: it switches read aloud on, and from then on repeats."""
    DRAW = "D"
    TAKE = "A"
    THROW = "T"
    FINISH = "F"
    SHOW = "S"
    OPEN = "O"
    BEST = "B"
    GIVE_BACK = "G"
    HINT = "H"
    UNDO = "U"
    PILES = "P"
    MUTE = "M"
    ALOUD = "V"
    AGAIN = "L"
    SAY_RACK = "R"
    SAY_ALL = "W"
    SAY_KEYS = "K"
    RUNS = "1"
    GROUPS = "2"
    PAIRS = "3"
    COLOURS = "4"
    UNDO_SORT = "5"


@dataclass(frozen=True, slots=True)
class Press:
    at: Vector2
    clicks: int = 1
    keyed: bool = False
    """Made by pressing OK on the focus, and not by a pointer."""
    shifted: bool = False


@dataclass(frozen=True, slots=True)
class Motion:
    at: Vector2


@dataclass(frozen=True, slots=True)
class Release:
    at: Vector2


@dataclass(frozen=True, slots=True)
class Cancel:
    """The press will never be released: the window lost the pointer, or the scene was covered."""


@dataclass(frozen=True, slots=True)
class RightClick:
    at: Vector2


@dataclass(frozen=True, slots=True)
class Composing:
    """What an input method holds, such as pinyin, before it is typed."""

    text: str


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


Input = Press | Motion | Release | Cancel | RightClick | Typed | Composing | Key

SHORTCUTS = {key: key.value for key in Key if isinstance(key.value, str)}
_BY_LETTER = {ord(letter.lower()): key for key, letter in SHORTCUTS.items()}
_BY_POSITION = {getattr(pygame, f"KSCAN_{letter}"): key for key, letter in SHORTCUTS.items()}
_SCANCODE_KEY = 1 << 30
_KEYS = {
    pygame.K_UP: Key.UP,
    pygame.K_DOWN: Key.DOWN,
    pygame.K_LEFT: Key.LEFT,
    pygame.K_RIGHT: Key.RIGHT,
    pygame.K_TAB: Key.NEXT,
    pygame.K_RETURN: Key.OK,
    pygame.K_KP_ENTER: Key.OK,
    pygame.K_SPACE: Key.OK,
    _SCANCODE_KEY | 119: Key.OK,  # SDLK_SELECT, which some remotes send and pygame does not name
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_AC_BACK: Key.BACK,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_F1: Key.RULES,
    pygame.K_F2: Key.ALOUD,
    pygame.K_F11: Key.FULL_SCREEN,
}
ARROWS = {Key.UP: (0, -1), Key.DOWN: (0, 1), Key.LEFT: (-1, 0), Key.RIGHT: (1, 0)}


def key_for(event: pygame.Event) -> Key | None:
    """A Latin letter means itself on any layout; other keys go by where they are."""
    if event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT:
        return Key.FULL_SCREEN
    if event.key in _KEYS:
        return _KEYS[event.key]
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
        return None
    if pygame.K_a <= event.key <= pygame.K_z:
        return _BY_LETTER.get(event.key)
    return _BY_POSITION.get(event.scancode)


class Pointer:
    """The mouse, and touch, which SDL reports as the mouse."""

    def __init__(self) -> None:
        self._down = False
        self._last = Press(Vector2(), clicks=0)
        self._last_time = 0.0

    def read(
        self, event: pygame.Event, canvas: Canvas, density: float, time: float
    ) -> Input | None:
        """`density` is pixels to a window unit, which is not 1 on a high-density Mac."""
        at = canvas.to_stage(Vector2(event.pos) * density)
        if event.type == pygame.MOUSEMOTION:
            if self._down and not event.buttons[0]:
                self._down = False
                return Cancel()
            return Motion(at)
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_RIGHT and pressed and not self._down:
            return RightClick(at)
        if event.button != pygame.BUTTON_LEFT:
            return None
        self._down = pressed
        if not pressed:
            return Release(at)
        quick = time - self._last_time < _DOUBLE_CLICK_SECONDS
        again = quick and at.distance_to(self._last.at) < _DOUBLE_CLICK_REACH
        shifted = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self._last = Press(at, self._last.clicks + 1 if again else 1, shifted=shifted)
        self._last_time = time
        return self._last


class Repeater:
    """Repeats a held arrow. SDL's own repeat would also repeat OK, and a gamepad has none."""

    def __init__(self) -> None:
        self._held: Key | None = None
        self._wait = 0.0

    def press(self, key: Key) -> None:
        self._held = key if key in ARROWS or key is Key.ERASE else None
        self._wait = 0.4

    def release(self, key: Key | None = None) -> None:
        if key in (None, self._held):
            self._held = None

    def update(self, seconds: float) -> Key | None:
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = 0.11
        return self._held
