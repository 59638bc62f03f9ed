"""Gamepads, which may be plugged in and pulled out at any time."""

import contextlib

import pygame

# Only this module knows which button is A on which pad; pygame.joystick gives bare numbers.
from pygame._sdl2 import controller

from okey_scenes.ui.input import Key

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Key.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Key.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Key.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Key.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Key.OK,
    pygame.CONTROLLER_BUTTON_B: Key.BACK,
    pygame.CONTROLLER_BUTTON_START: Key.BACK,
    pygame.CONTROLLER_BUTTON_BACK: Key.SELECT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Key.SAY_KEYS,
    pygame.CONTROLLER_BUTTON_X: Key.THROW,
    pygame.CONTROLLER_BUTTON_Y: Key.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key.RUNS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key.PAIRS,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Key.LEFT, Key.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Key.UP, Key.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (Key.SAY_RACK, Key.SAY_RACK),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (Key.SAY_ALL, Key.SAY_ALL),
}
# A stick must come well back before it counts again, or a trembling thumb would repeat it.
_PUSHED, _RETURNED = 20_000, 10_000


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pushed: dict[tuple[int, int], Key] = {}
        with contextlib.suppress(pygame.error):
            controller.init()

    def read(self, event: pygame.Event) -> tuple[Key, bool] | None:
        """The key that this event stands for, and whether it went down."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with contextlib.suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            self._pushed.clear()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if event.button in _BUTTONS:
                return _BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            stick = event.instance_id, event.axis
            if stick in self._pushed and abs(event.value) < _RETURNED:
                return self._pushed.pop(stick), False
            key = _AXES[event.axis][event.value > 0]
            if abs(event.value) > _PUSHED and self._pushed.get(stick) is not key:
                self._pushed[stick] = key
                return key, True
        return None
