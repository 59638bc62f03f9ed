"""Hops' voice: which lines are said, in what order, and which give way."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from okey import i18n
from okey.i18n import N_, _
from okey.reading import seconds_for
from okey.storage.settings import Settings
from okey_scenes.speech.engine import Engine, Status
from okey_scenes.speech.phrasing import breaths, plain

FOCUS = "focus"
"""The topic of a control's or a tile's name, which `repeat` passes over."""
NEWS = "news"
"""The topic of moves. They add up, and one that is cut short is said again."""

_MOST_NEWS = 6
_MOST_REPEATED = 3
_RETRY_SECONDS = 20
_LONGEST_OVERRUN = 3
_MAY_COME_BACK = (Status.FAILED, Status.NO_SERVICE, Status.NO_VOICE)
"""A screen reader may be started at any time, and speaks whatever voices the system has."""
_REASONS = {
    Status.NO_LIBRARY: N_("Speech is not installed for this computer."),
    Status.NO_SERVICE: N_("This computer has no speech service."),
    Status.NO_VOICE: N_("This computer has no voice for this language."),
    Status.FAILED: N_("This computer's speech is not answering."),
}


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    topic: str
    public: bool


class Voice:
    def __init__(self, settings: Settings, engine: Engine, discreet: Callable[[], bool]) -> None:
        """`discreet` is whether others can hear who must not know what is on the screen."""
        self._settings, self._engine, self._discreet = settings, engine, discreet
        self._language: str | None = None
        self._meanwhile = Status.STARTING
        """What stands during a search. One that nobody asked for leaves the voice off."""
        self._waiting: list[_Line] = []
        self._current: _Line | None = None
        self._last: deque[_Line] = deque(maxlen=_MOST_REPEATED)
        self._answering = False
        self._time = self._began = self._prepared = 0.0

    @property
    def on(self) -> bool:
        """Whether Hops reads without being asked."""
        return self._settings.read_aloud and not self._settings.mute and not self.why_off

    @property
    def ready(self) -> bool:
        """Whether a voice has been found for the language. The first look starts the search."""
        return self._status is Status.READY

    @property
    def why_off(self) -> str:
        """Empty if there is a voice for the language, and while one is being looked for."""
        return _(_REASONS[self._status]) if self._status in _REASONS else ""

    @property
    def speaking(self) -> bool:
        return self._current is not None

    @property
    def idle(self) -> bool:
        return not (self._current or self._waiting)

    @property
    def behind(self) -> bool:
        """Whether there are moves that have not yet been told to their end."""
        lines = (self._current, *self._waiting)
        return any(line and line.topic == NEWS for line in lines) and self.ready

    def say(self, text: str, topic: str = "", *, public: bool = False) -> None:
        """Say it in its turn, or at once if it answers a press. It replaces any on its topic.

        At a table with hidden racks it is left unsaid, unless it is `public`.
        """
        # A secret line must not even cut a public one short.
        if topic not in ("", NEWS) and (public or not self._discreet()):
            self.drop(topic)
        self.add_to(topic, text, public=public)

    def add_to(self, topic: str, text: str, *, public: bool = False) -> None:
        """As `say`, but what is already on the topic stands."""
        if self.on and (public or not self._discreet()):
            self._add(_Line(text, topic, public))

    def repeat(self, text: str = "", *, public: bool = False) -> None:
        """The player asks to hear this, or else the last lines, whatever the settings say."""
        lines = [_Line(text, "", public)] if text else list(self._last)
        if lines and not self.why_off:
            self.heed()
            for line in lines:
                self._add(replace(line, topic=""))

    def drop(self, *topics: str) -> None:
        """Whatever is being said on these topics, or is waiting to be, is out of date."""
        self._remove(lambda line: line.topic in topics)

    def hush(self) -> None:
        self._remove(lambda line: True)

    def forget_secrets(self) -> None:
        """The screen is changing hands, so only what is public may be finished or repeated."""
        self._remove(lambda line: not line.public)
        self._last = deque((line for line in self._last if line.public), _MOST_REPEATED)

    def heed(self) -> None:
        """The player has pressed something, so the next line of this frame cuts in."""
        self._answering = True

    def use(self, engine: Engine) -> None:
        self.close()
        self._engine, self._language = engine, None

    def look_again(self) -> None:
        """A voice may have been installed, or the service may have come back."""
        if self.why_off:
            self._language = None

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._answering = False
        if self._settings.read_aloud and self._time > self._prepared + _RETRY_SECONDS:
            self._prepared = self._time
            if self._status in _MAY_COME_BACK and self._engine.status is not Status.STARTING:
                self._meanwhile = self._status
                self._engine.prepare(i18n.language())
        if (self._current or self._waiting) and self.why_off:
            self.hush()
        if self._current and self._finished(self._current):
            self._current = None
        if self._waiting and not self._current and self.ready:
            self._current, self._began = self._waiting.pop(0), self._time
            self._engine.speak(self._current.text)

    def close(self) -> None:
        self._waiting, self._current = [], None
        self._engine.close()

    @property
    def _status(self) -> Status:
        if self._language != i18n.language():
            if self._language is not None:
                self.hush()
                self._last.clear()
            self._language, self._prepared = i18n.language(), self._time
            self._meanwhile = Status.STARTING
            self._engine.prepare(self._language)
        status = self._engine.status
        return self._meanwhile if status is Status.STARTING else status

    def _add(self, line: _Line) -> None:
        if not (text := plain(line.text)):
            return
        if self._answering:
            self._answering = False
            self._cut_in()
            at = 0
        else:
            at = len(self._waiting)
        if line.topic != FOCUS:
            if not any(said and said.topic != FOCUS for said in (self._current, *self._waiting)):
                self._last.clear()
            self._last.append(line)
        if line.topic == NEWS:
            at = len(self._waiting)
        self._waiting[at:at] = [replace(line, text=breath) for breath in breaths(text)]
        for stale in [line for line in self._waiting if line.topic == NEWS][:-_MOST_NEWS]:
            self._waiting.remove(stale)

    def _cut_in(self) -> None:
        news = [line for line in (self._current, *self._waiting) if line and line.topic == NEWS]
        self.hush()
        self._waiting = news

    def _remove(self, stale: Callable[[_Line], bool]) -> None:
        self._waiting = [line for line in self._waiting if not stale(line)]
        if self._current and stale(self._current):
            self._current = None
            self._engine.stop()

    def _finished(self, line: _Line) -> bool:
        busy, share = self._engine.busy, (self._time - self._began) / seconds_for(line.text)
        return share >= 1 if busy is None else not busy or share >= _LONGEST_OVERRUN
