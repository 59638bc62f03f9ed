"""Decides what the ghost hand acts out, from what Hops means and how the learner is playing."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from okey.play.lessons import Step
from okey.play.rack import Piece, Slot
from okey.tutor.cues import acted_out
from okey_scenes.learning.ghost import Act, Ghost, pressing
from okey_scenes.learning.ghost_keys import draw_key, key_towards
from okey_scenes.table.pointing import neighbours
from okey_scenes.table.scene import TableScene
from okey_scenes.ui import shapes
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Key, Press, Release

_FIRST_WAIT, _TIME_TO_LOOK, SHY_SECONDS = 0.5, 2.5, 3.0


class Demonstration:
    def __init__(self, scene: TableScene) -> None:
        self.ghost = Ghost()
        self.key: Key | None = None
        """The one to press next, for a learner with keys or a gamepad."""
        self._scene = scene
        self._about: Hashable = None
        self._routed: Hashable = None
        self._pressed: tuple[FRect, Act] | None = None

    def notice(self, event: Input) -> None:
        if isinstance(event, Press | Release | Key):
            self.ghost.begin(SHY_SECONDS)

    def update(self, seconds: float, step: Step | None) -> None:
        """With no step, there is nothing to show."""
        scene, teaching = self._scene, self._scene.table.teaching
        thing, drop = acted_out(step, teaching, scene.app.voice.speaking) if step else (None, None)
        tile = thing.tile if isinstance(thing, Piece) else None
        if drop and scene.gestures.held == (thing,):
            thing, drop = drop, None
        if (about := (step, thing, drop)) != self._about:
            self._about, self._pressed = about, None
            self.ghost.begin(_TIME_TO_LOOK if thing == "next" else _FIRST_WAIT)
        start = self._middle(thing)
        act = None
        if start is None or scene.gestures.carry or not scene.app.devices.keyed:
            self.key = self._routed = None
        else:
            self._find_key(thing)
        if self.key:
            act = Act(Vector2(self._key_box.move(14, 6).center))
        elif step and start and not scene.gestures.carry:
            dragged = Act(start, self._middle(drop), tile, step.by_presses)
            act = dragged if isinstance(thing, Piece | Slot) else self._press(thing)
        self.ghost.update(seconds, act)

    def draw(self, canvas: Canvas) -> None:
        app, table = self._scene.app, self._scene.table
        if self.key:
            draw_key(canvas, self.key, self._key_box, app.devices.keyed == "gamepad")
        self.ghost.draw(canvas, table.okey, table.layout.zoom, app.calm)

    @property
    def _key_box(self) -> FRect:
        return shapes.box_at((850, self._scene.table.layout.rack.top - 46), 72, 64)

    def _middle(self, spot: Hashable) -> Vector2 | None:
        if isinstance(spot, Slot):
            return self._scene.table.layout.slot(spot)
        box = None if spot is None else self._scene.place_of(spot)
        return Vector2(box.center) if box else None

    def _press(self, spot: Hashable) -> Act | None:
        """Its side is chosen once, so that the hand does not turn about as tiles move."""
        if (box := self._scene.place_of(spot)) is None:
            return None
        if self._pressed is None or self._pressed[0] != box:
            buttons = neighbours(box, [button.box for button in self._scene.buttons()])
            things = neighbours(box, self._scene.teacher.things())
            self._pressed = box, pressing(box, buttons, things)
        return self._pressed[1]

    def _find_key(self, thing: Hashable) -> None:
        scene = self._scene
        goal = scene.table.rack.slot_of(thing) if isinstance(thing, Piece) else thing
        if (route := (scene.focus, goal, scene.gestures.held)) != self._routed:
            self._routed = route
            self.key = key_towards(scene.spots(), scene.focus, goal)
