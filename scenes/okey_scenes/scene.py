"""What every scene has: buttons, a focus, and a way back."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from okey_scenes.app import App
from okey_scenes.speech.names import button_name
from okey_scenes.ui import focus, shapes, text, theme
from okey_scenes.ui.button import Button, Look, draw_button, draw_shortcut
from okey_scenes.ui.canvas import Canvas, mirror
from okey_scenes.ui.input import ARROWS, Cancel, Input, Key, Motion, Press, Release
from okey_scenes.ui.layer import Layer


class Scene(Layer):
    is_menu = True
    """A menu is mirrored in a right-to-left language. The table never is."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: Hashable = None
        self._held: str | None = None
        self._pointer = Vector2(-1, -1)
        self._stood: list[Button] = []
        """The buttons as they were at the first click of a run."""

    def buttons(self) -> list[Button]:
        return []

    def spots(self) -> dict[Hashable, FRect]:
        """Everywhere that the focus can go, as it is seen."""
        return {button.name: self.seen(button.box) for button in self.buttons()}

    @property
    def mirrored(self) -> bool:
        return self.is_menu and text.reads_backwards()

    def seen(self, box: FRect) -> FRect:
        return mirror(box) if self.mirrored else box

    def first_focus(self) -> Hashable:
        buttons = self.buttons()
        inviting = [button for button in buttons if button.look in (Look.GO, Look.READY)] or buttons
        return inviting[0].name if inviting else None

    def back(self) -> None:
        """Esc, or Back on a gamepad or remote."""
        self.app.pop()

    def touch(self, event: Input) -> None:
        """An input that no button wanted."""

    @property
    def beat(self) -> float:
        return shapes.beat(self.app.time, self.app.calm)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | Motion | Release):
            self._pointer = event.at
        if isinstance(event, Press) and event.clicks == 1:
            self._stood = self.buttons()
        match event:
            case Key():
                self._handle_key(event)
            case Press() if button := self._button_at(event.at):
                self._held = button.name if self._is_meant(button, event) else None
            case Release() if self._held is not None:
                held, self._held = self._held, None
                if (button := self._button_at(event.at)) and button.name == held:
                    self._push(button)
            case Cancel():
                self._held = None
                self._pointer = Vector2(-1, -1)
                self.touch(event)
            case _:
                self.touch(event)

    def focused(self) -> FRect | None:
        spots = self.spots()
        if self.focus not in spots:
            self.focus = self.first_focus()
        return spots.get(self.focus)

    def name_of(self, spot: Hashable) -> str:
        """What a spot is called aloud."""
        if button := next((button for button in self.buttons() if button.name == spot), None):
            return button_name(button, with_key=self.app.devices.keyed == "keyboard")
        return self.narrator.name_of(spot) if self.narrator else ""

    def names(self) -> list[str]:
        return [button_name(button) for button in self.buttons()]

    def named_focus(self) -> tuple[Hashable, str]:
        return (self.focus, self.name_of(self.focus)) if self.focused() else (None, "")

    def named_hover(self) -> str:
        button = self._button_at(self._pointer)
        return button_name(button) if button else ""

    def draw_buttons(self, canvas: Canvas) -> None:
        self.draw_these(canvas, self.buttons())

    def draw_these(self, canvas: Canvas, buttons: list[Button]) -> None:
        keyed, beat, mirrored = self.app.devices.keyed, self.beat, self.mirrored
        with canvas.mirrored(mirrored):
            for button in buttons:
                box = mirror(button.box) if mirrored else button.box
                hovered = not keyed and box.collidepoint(self._pointer)
                held = hovered and button.name == self._held
                draw_button(canvas, button, hovered=hovered, held=held, beat=beat)
                if keyed == "keyboard":
                    draw_shortcut(canvas, button.shortcut, button.box.topleft + Vector2(8, 4))

    def ringed(self) -> FRect | None:
        """What the focus ring goes round."""
        return self.focused()

    def draw_focus(self, canvas: Canvas) -> None:
        if box := self.ringed():
            for colour, weight in ((theme.INK, 9), (theme.FOCUS, 5)):
                ring = shapes.Plate(colour, radius=15, edge=colour, opacity=0, weight=weight)
                shapes.plate(canvas, box.inflate(9, 9), ring)

    def _handle_key(self, key: Key) -> None:
        if key in (Key.BACK, Key.ERASE):
            self.back()
        elif key in ARROWS and self.focused():
            self.focus = focus.neighbour(self.spots(), self.focus, ARROWS[key])
        elif key is Key.NEXT and self.focused():
            self.focus = focus.following(self.spots(), self.focus)
        elif key is Key.OK and (box := self.focused()):
            self.handle(Press(Vector2(box.center), keyed=True))
            self.handle(Release(Vector2(box.center)))
        elif button := next((b for b in self.buttons() if b.shortcut is key), None):
            self._push(button)
        else:
            self.touch(key)

    def _is_meant(self, button: Button, press: Press) -> bool:
        """The rest of a double click presses nothing that has come up since its first half."""
        stood = (b for b in self._stood if self.seen(b.box).collidepoint(press.at))
        return press.clicks == 1 or (not button.once and button.name in (b.name for b in stood))

    def _button_at(self, at: Vector2) -> Button | None:
        return next((b for b in self.buttons() if self.seen(b.box).collidepoint(at)), None)

    def _push(self, button: Button) -> None:
        self.app.audio.play("button")
        button.action()
