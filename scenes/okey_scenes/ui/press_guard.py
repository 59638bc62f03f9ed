"""Keeps the presses that were meant for one screen from landing on the next."""

from okey_scenes.ui.input import Input, Key, Press

SETTLING_SECONDS = 0.4


class PressGuard:
    """Lets nothing through too soon, nor the rest of a run of clicks that began too soon."""

    def __init__(self) -> None:
        self._deliberate = False

    def lets(self, event: Input, ready: bool) -> bool:
        if isinstance(event, Press) and not event.keyed:
            self._deliberate = ready and (self._deliberate or event.clicks == 1)
            return self._deliberate
        return ready or event is not Key.OK
