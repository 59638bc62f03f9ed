"""The loop and the stack of scenes."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Concatenate, ParamSpec

import pygame

from okey import i18n
from okey.i18n import _
from okey.languages import first_spoken
from okey.play.pacing import SPEEDS
from okey.play.thinker import Thinker
from okey.storage import Store
from okey_scenes.ahead import Ahead
from okey_scenes.errands import Errands, InSteps
from okey_scenes.heap import Heap
from okey_scenes.routes import Routes
from okey_scenes.speech.engine import NoEngine
from okey_scenes.speech.reader import LISTENING_KEYS, Reader
from okey_scenes.speech.voice import Voice
from okey_scenes.ui import once
from okey_scenes.ui.audio import Audio
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.devices import Devices
from okey_scenes.ui.display import Display
from okey_scenes.ui.frame_rate import FrameRate
from okey_scenes.ui.input import ARROWS, Cancel, Input, Key, Press
from okey_scenes.ui.layer import Layer
from okey_scenes.ui.transition import Transition

P = ParamSpec("P")

_MINIMISED_WAIT_MS = 100
_ARRIVING_SECONDS = 0.3
_MOVES_CHECKED_IN_A_FRAME = 20
_WINDOW_REMADE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_CRAWLING = 0.09
"""Where a frame takes so many seconds, pictures that come late save nothing and are missed."""
_LARGER_TEXT = 1.2
_DAYLIGHT = range(6, 19)


class App:
    def __init__(
        self,
        display: Display,
        store: Store,
        random: Random,
        routes: Callable[["App"], Routes],
        language: str | None = None,
    ) -> None:
        self.display = display
        self.store = store
        self.settings = store.settings
        self.random = random
        """For deals alone, so that a seed gives the same tiles however the game is watched."""
        self.thinker = Thinker()
        self.audio = Audio(self.settings)
        self.voice = Voice(self.settings, NoEngine(), self._discreet)
        """Dumb until it is given an engine, which only the `okey` command does."""
        self.devices = Devices(display)
        self.listens_on: str | None = None
        """The one address at which to host tables. By default it is every one."""
        self.errands = Errands()
        self.ahead = Ahead(display)
        self.frame_rate = FrameRate()
        self.time = 0.0
        self.inputs = 0
        """How many there have been."""
        self.running = True
        self.evening = False
        self.routes = routes(self)
        self.scenes: list[Layer] = []
        self._reader = Reader(self.voice, self.devices, self.routes.inform)
        self._transition: Transition | None = None
        self._setting_out = False
        """Whether a ripple began in this frame, so that nothing of the next scene shows yet."""
        self._tapped: Layer | None = None
        self._minimised = False
        self._heap = Heap()
        self._obey_settings()
        self._set_language(language or self.settings.language)

    @property
    def scene(self) -> Layer:
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        return SPEEDS[self.settings.speed]

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    def go(self, scene: Layer) -> None:
        """Leave every scene for this one."""
        if self.scenes:
            self.ripple()
        while self.scenes:
            self.scenes.pop().close()
        self.scenes.append(scene)

    def go_home(self) -> None:
        # Closed first, so that the title finds the game that they leave unfinished.
        for scene in self.scenes:
            scene.close()
        if checks := self.store.put_off_checks():
            self.errands.start("checks", InSteps(checks, _MOVES_CHECKED_IN_A_FRAME))
        self.store.profiles.refresh()
        self.go(self.routes.title())

    def push(self, scene: Layer) -> None:
        self.scene.handle(Cancel())
        if not scene.see_through:
            self.ripple()
        self.scenes.append(scene)

    def opener(
        self, scene: Callable[Concatenate["App", P], Layer], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], None]:
        """A button's action: it makes this scene, with the app and these, and pushes it."""
        return lambda: self.push(scene(self, *args, **kwargs))

    def pop(self) -> None:
        if not self.scene.see_through:
            self.ripple()
        self.scenes.pop().close()

    def ripple(self) -> None:
        """Go from the picture on the screen to whatever is drawn next."""
        self._setting_out |= self.ahead.on and self._transition is None
        self._transition = Transition(self.display.canvas, self.calm)

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.settings, name, value)
        self.store.save_settings()
        self._obey_settings()

    def start_reading(self) -> None:
        """Mute would silence Hops too, so it ends, unless he is known to have no voice."""
        self.change_settings(read_aloud=True, mute=self.settings.mute and bool(self.voice.why_off))
        self.voice.look_again()

    def change_language(self, code: str) -> None:
        self.change_settings(language=code)
        self._set_language(code)

    def run(self) -> None:
        while self.running:
            if self._minimised:
                # pygame.event.wait polls every millisecond, which costs more than this does.
                pygame.time.wait(_MINIMISED_WAIT_MS)
                for event in pygame.event.get():
                    self._receive(event)
                self._keep_up()
            else:
                if self.scene.busy or self._transition or self.scene.age < _ARRIVING_SECONDS:
                    self.frame_rate.stir()
                elif self.ahead.busy:
                    self.frame_rate.keep_smooth()
                self.frame(self.frame_rate.wait())

    def frame(self, seconds: float) -> None:
        self.ahead.begin_frame()
        self.update(seconds)
        canvas = self.display.begin(seconds)
        if not (self._setting_out and self._transition and self._transition.is_on(canvas)):
            self.draw(canvas)
            self.ahead.end_frame()
        self.display.show()

    def update(self, seconds: float) -> None:
        self.time += seconds
        self._setting_out = False
        for event in pygame.event.get():
            self._receive(event)
        if key := self.devices.repeated(seconds):
            self._send(key)
        for notice in self.store.take_notices():
            self.routes.inform(_("About your saved files"), notice)
        self._keep_up()
        if self._setting_out:
            return
        for scene in self._visible():
            scene.age += seconds
            scene.arriving -= seconds
            scene.breathe(seconds)
        self.scene.update(seconds)
        if seconds >= _CRAWLING:
            for scene in self._visible():
                scene.arriving = 0
        self.devices.type_in(self.scene.typing)
        self.read_aloud(seconds)
        self.audio.update(seconds, self.voice.speaking)
        self._heap.update(seconds, not (self.scene.busy or self._transition) and self.scene.age > 1)
        if self._transition and not (self._setting_out or self._transition.update(seconds)):
            self._transition = None

    def read_aloud(self, seconds: float) -> None:
        self._reader.update(seconds, self._visible())
        self.voice.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.text_zoom = _LARGER_TEXT if self.settings.larger else 1
        canvas.outfit = self.store.profiles.current.outfit
        canvas.owner_of = self.store.profiles.owner
        base, *above = self._visible()
        if self._transition and not self._transition.is_on(canvas):
            self._transition = None
        with (
            canvas.frame(self._transition.make_way() if self._transition else None),
            once.unchanging(),
        ):
            if above and above[-1].hides_all:
                base.arrive()
            else:
                self._draw_scene(canvas, base)
            # Of several panels only the top one is drawn, as two would show each other's edges.
            if above:
                self._draw_scene(canvas, above[-1])
            if self.devices.keyed:
                self.scene.draw_focus(canvas)
        if self._transition:
            self._transition.draw()

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().close()
        self.errands.close()
        self.thinker.close()
        self.voice.close()
        self.audio.close()
        self.display.close()

    def _draw_scene(self, canvas: Canvas, scene: Layer) -> None:
        allowance = self.ahead.allowance if scene.arriving > 0 else None
        with canvas.within(allowance):
            scene.draw(canvas)
        if not (allowance and allowance.ran_out):
            scene.arriving = 0

    def _discreet(self) -> bool:
        return any(scene.narrator and scene.narrator.keeps_secrets for scene in self.scenes)

    def _keep_up(self) -> None:
        self.errands.keep_up()
        for scene in self.scenes[:]:
            if scene in self.scenes:
                scene.keep_up()

    def _visible(self) -> list[Layer]:
        base = max(at for at, scene in enumerate(self.scenes) if not scene.see_through)
        return self.scenes[base:]

    def _receive(self, event: pygame.Event) -> None:
        if event.type in _WINDOW_REMADE:
            self.display.canvas.spoil()
            self._transition = None
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._set_minimised(True)
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED):
            self._set_minimised(False)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.frame_rate.watched = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.frame_rate.stir()
        elif event.type == pygame.DROPFILE:
            self.routes.replay(Path(event.file))
        pointing = not self.devices.keyed
        found = self.devices.read(event, self.time, bool(self.scene.typing))
        if pointing and self.voice.on and found in (*ARROWS, Key.NEXT):
            # The focus has not been named yet, so the first arrow only tells where it is.
            self._reader.note(found)
        elif found:
            self._send(found)

    def _set_minimised(self, minimised: bool) -> None:
        if minimised != self._minimised:
            self._minimised = minimised
            self._play_ambience()

    def _send(self, event: Input) -> None:
        self.inputs += 1
        self.frame_rate.stir()
        if event is Key.FULL_SCREEN:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif event is Key.MUTE:
            self.change_settings(mute=not self.settings.mute)
        elif event is Key.ALOUD and self.voice.on:
            self.change_settings(read_aloud=False)
        elif event is Key.ALOUD or (event is Key.SELECT and not self.voice.on):
            self._reader.wish()
            self.start_reading()
        elif isinstance(event, Key) and event in LISTENING_KEYS:
            self._reader.answer(event, self._visible())
        elif not self._is_leftover(event):
            self._reader.note(event)
            self.scene.handle(event)

    def _is_leftover(self, event: Input) -> bool:
        """The rest of a double tap belongs to the scene that it began on, and to no other."""
        if not isinstance(event, Press):
            return False
        if event.clicks == 1:
            self._tapped = self.scene
        return self._tapped is not self.scene

    def _set_language(self, wish: str) -> None:
        system = (locale["language"] for locale in pygame.system.get_pref_locales())
        i18n.set_language(first_spoken((wish, *system)) or "en")
        self.display.window.title = _("Pond Okey")

    def _obey_settings(self) -> None:
        pond = self.settings.pond
        night = time.localtime().tm_hour not in _DAYLIGHT
        self.evening = pond == "evening" or (pond == "clock" and night)
        self.display.set_full_screen(self.settings.full_screen)
        self.audio.apply()
        self._play_ambience()

    def _play_ambience(self) -> None:
        name = "evening" if self.evening else "afternoon"
        self.audio.ambience(None if self._minimised else name)
