"""Reads the events of every input device."""

from typing import Literal

import pygame

from okey_scenes.ui.display import Display
from okey_scenes.ui.gamepad import Gamepads
from okey_scenes.ui.input import (
    ARROWS,
    SHORTCUTS,
    Cancel,
    Composing,
    Input,
    Key,
    Pointer,
    Press,
    Repeater,
    Typed,
    key_for,
)

_MOST_PASTED = 1000
_STEERING = (*ARROWS, Key.OK, Key.NEXT, Key.ALOUD, Key.SAY_RACK, Key.SAY_ALL, Key.SAY_KEYS)
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)


def _is_a_letter(event: pygame.Event) -> bool:
    return event.key == pygame.K_SPACE or (key_for(event) in SHORTCUTS and event.key != pygame.K_F2)


def _is_paste(event: pygame.Event) -> bool:
    the_v = event.key == pygame.K_v or event.scancode == pygame.KSCAN_V
    return the_v and bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()[:_MOST_PASTED]
    except (pygame.error, UnicodeError):
        return ""


class Devices:
    def __init__(self, display: Display) -> None:
        self.keyed: Literal["keyboard", "gamepad"] | None = None
        """What the player is steering the focus with; None while they use a pointer."""
        self._display = display
        self._pointer = Pointer()
        self._gamepads = Gamepads()
        self._repeater = Repeater()
        self._field: pygame.FRect | None = None
        pygame.key.stop_text_input()

    def read(self, event: pygame.Event, time: float, typing: bool) -> Input | None:
        if event.type in _MOUSE:
            found = self._pointer.read(event, self._display.canvas, self._display.density, time)
            if isinstance(found, Press):
                self.keyed = None
            return found
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            self._repeater.release()
        if event.type == pygame.WINDOWFOCUSLOST:
            return Cancel()
        if event.type == pygame.TEXTINPUT:
            return Typed(event.text)
        if event.type == pygame.TEXTEDITING:
            return Composing(event.text)
        if typing and event.type == pygame.KEYDOWN and _is_paste(event):
            return Typed(_clipboard())
        if typing and event.type == pygame.KEYDOWN and _is_a_letter(event):
            return None
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and (key := key_for(event)):
            return self._key(key, event.type == pygame.KEYDOWN, "keyboard")
        if pushed := self._gamepads.read(event):
            return self._key(*pushed, "gamepad")
        return None

    def type_in(self, field: pygame.FRect | None) -> None:
        """Text input is on only at a field, or an input method would swallow the shortcuts."""
        if field == self._field:
            return
        self._field = field
        if field is None:
            pygame.key.stop_text_input()
            return
        canvas, density = self._display.canvas, self._display.density
        corner, end = (canvas.to_pixels(at) / density for at in (field.topleft, field.bottomright))
        pygame.key.start_text_input()
        pygame.key.set_text_input_rect(pygame.Rect(corner, end - corner))

    def repeated(self, seconds: float) -> Key | None:
        return self._repeater.update(seconds)

    def _key(self, key: Key, down: bool, device: Literal["keyboard", "gamepad"]) -> Key | None:
        if not down:
            self._repeater.release(key)
            return None
        self._repeater.press(key)
        if key in _STEERING or device == "gamepad":
            self.keyed = device
        return key
