"""Watches the screen, and has Hops read what is new on it."""

from collections.abc import Callable, Hashable, Sequence

from okey.i18n import _
from okey.reading import sentences
from okey_scenes.speech.phrasing import joined
from okey_scenes.speech.voice import FOCUS, NEWS, Voice
from okey_scenes.ui.devices import Devices
from okey_scenes.ui.input import ARROWS, Input, Key, Motion, Press, Release, RightClick, Typed
from okey_scenes.ui.layer import Layer

LISTENING_KEYS = (Key.AGAIN, Key.SELECT, Key.SAY_RACK, Key.SAY_ALL, Key.SAY_KEYS)
_SCENE = "scene"
_HOVER_SECONDS = 0.6


class Reader:
    def __init__(
        self,
        voice: Voice,
        devices: Devices,
        inform: Callable[[str, str], None],
    ) -> None:
        self._voice, self._devices, self._inform = voice, devices, inform
        self._was_on: bool | None = None
        self._wished = False
        self._scene: Layer | None = None
        self._base: Layer | None = None
        self._text = ""
        self._focus: tuple[Hashable, str] | None = None
        self._input: Input | None = None
        self._still: float | None = None
        """For how long the pointer has rested, until what it rests on has been named."""
        self._hovered = ""

    def note(self, event: Input) -> None:
        """This input is about to reach the scene."""
        if isinstance(event, Key | Press | Release | RightClick | Typed):
            self._voice.heed()
            self._input, self._still = event, None
        elif isinstance(event, Motion):
            self._still = 0

    def wish(self) -> None:
        """The player has pressed the key for speech, and must be told if there is none."""
        self._wished = True

    def answer(self, key: Key, visible: Sequence[Layer]) -> None:
        """One of the listening keys. With speech off they are dead, so no slip reads a rack out."""
        voice, top, narrator = self._voice, visible[-1], visible[0].narrator
        if not voice.on:
            return
        voice.heed()
        if key in (Key.AGAIN, Key.SELECT):
            voice.repeat()
        elif key is Key.SAY_KEYS:
            voice.repeat(self._keys(narrator.keys() if narrator else ""), public=True)
        elif narrator and (key is Key.SAY_RACK or top is visible[0]):
            narrator.recite(rack=key is Key.SAY_RACK)
        else:
            voice.say(joined(top.spoken(), *top.names()), _SCENE, public=top.public)

    def update(self, seconds: float, visible: Sequence[Layer]) -> None:
        voice, top, narrator = self._voice, visible[-1], visible[0].narrator
        event, self._input = self._input, None
        if narrator:
            narrator.guard()
        self._follow_the_switch(top)
        if not voice.on:
            return
        if top is not self._scene:
            self._scene, self._text, self._focus = top, "", None
            voice.drop(_SCENE, FOCUS)
        if visible[0] is not self._base:
            self._base = visible[0]
            voice.drop(NEWS)
        self._read(top)
        if narrator:
            narrator.update(seconds, top is visible[0], pressed=event is not None)
        if self._devices.keyed:
            self._name_focus(top, event)
        else:
            self._name_hovered(top, seconds)

    def _follow_the_switch(self, top: Layer) -> None:
        voice, keyed = self._voice, self._devices.keyed
        if self._wished and (voice.ready or voice.why_off):
            self._wished = False
            if voice.why_off and voice.why_off not in top.spoken():
                self._inform(_("Read aloud"), voice.why_off)
        if voice.on == self._was_on:
            return
        starting, self._was_on, self._scene = self._was_on is None, voice.on, None
        if starting:
            return
        if not voice.on:
            voice.hush()
        if voice.on and keyed == "keyboard":
            voice.say(_("Read aloud is on. Press K to hear the keys."), public=True)
        elif voice.on and keyed:
            voice.say(self._keys(""), public=True)
        elif voice.on:
            voice.say(_("I will read to you!"), public=True)
        elif keyed == "keyboard":
            voice.repeat(_("I will be quiet. Press V to hear me again."), public=True)

    def _read(self, top: Layer) -> None:
        text, before = top.spoken(), self._text
        if text == before:
            return
        self._text, known = text, sentences(before)
        new = " ".join(line for line in sentences(text) if line not in known)
        # What only grows is read on; anything else has made the old text stale.
        if not text.startswith(before):
            self._voice.drop(_SCENE)
        self._voice.add_to(_SCENE, new, public=top.public)

    def _name_focus(self, top: Layer, event: Input | None) -> None:
        steered = isinstance(event, Key) and (event in ARROWS or event is Key.NEXT)
        if top.narrator and not top.narrator.allows_focus(steered):
            return
        if event is None and not self._voice.idle:
            return
        focus, before = top.named_focus(), self._focus
        moved = before is None or focus[0] != before[0]
        if moved and not steered and not self._voice.idle:
            # Where the game has put it is told last, and as it is by then.
            return
        self._focus = focus
        if steered or moved or (event is not None and focus != before):
            self._voice.say(focus[1], FOCUS, public=top.public)

    def _name_hovered(self, top: Layer, seconds: float) -> None:
        """For a child who cannot read its label. It never interrupts."""
        if self._still is None:
            return
        self._still += seconds
        if self._still > _HOVER_SECONDS and not self._voice.speaking:
            self._still, before, self._hovered = None, self._hovered, top.named_hover()
            if self._hovered != before:
                self._voice.say(self._hovered, FOCUS, public=top.public)

    def _keys(self, at_the_table: str) -> str:
        if self._devices.keyed == "gamepad":
            general = _(
                "The pad moves, A chooses and B goes back. The left trigger reads your rack, "
                "and the right one the table or the screen. Select repeats."
            )
        else:
            general = _(
                "The arrows and Tab move, Enter chooses and Escape goes back. R reads your rack, "
                "and W the table or the screen. L repeats. V switches my voice off and on."
            )
        return joined(at_the_table, general)
