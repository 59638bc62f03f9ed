"""The figures at the seats: how they act, and what the mascots among them say."""

from dataclasses import dataclass
from random import Random

from pygame import FRect, Vector2

from okey.i18n import _
from okey.mascots import MASCOTS
from okey.play.dialogue import SMALL_TALK, Cue, Script
from okey.play.reactions import Audience
from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Mood
from okey_scenes.mascots.moods import WITH_A_TILE
from okey_scenes.table.layout import Layout
from okey_scenes.ui.bubble import draw_bubble
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.tween import between

_CHIRPS = {Mood.CHEER: "_happy", Mood.SULK: "_sad", Mood.LOSE: "_sad"}
_MOUTH_HEIGHT = 105
_QUICK_FRAME = 1 / 50


@dataclass(slots=True)
class Speech:
    seat: int
    words: str
    seconds: float
    age: float = 0


class Cast:
    def __init__(self, app: App, seating: Seating, layout: Layout, quiet: bool) -> None:
        self._app = app
        self.random = Random(app.time)
        """For show alone: it never touches a tile."""
        self._everyone = {
            seat: people.puppet_of(app, player, seed=seat)
            for seat, player in enumerate(seating.players)
        }
        self.speech: Speech | None = None
        self.on_stage: set[int] = set()
        """The seats whose figure has left its place, to be cheered in the middle."""
        self._over_sheet = False
        self._resting: dict[int, float] = {}
        """The seats that sat out the last frame, with its seconds."""
        self._quiet = quiet
        self._script = Script(self.random)
        self.sit(layout)

    def sit(self, layout: Layout) -> None:
        self._layout = layout
        self.figures = {seat: p for seat, p in self._everyone.items() if seat != layout.bottom}
        """Everyone in sight: a replay can look through a mascot's own eyes."""
        self.puppets = {seat: p for seat, p in self.figures.items() if p.name in MASCOTS}
        """The mascots among them, who alone have lines."""
        if self.speech and self.speech.seat not in self.puppets:
            self.speech = None
        for seat, puppet in self.figures.items():
            puppet.at = Vector2(layout.of("seat", seat).midbottom)
            puppet.hidden_below = None
            hat = puppet.hat_in(self._app.store.profiles.current.outfit)
            if hat and puppet.at.y < puppet.height_in_a_hat:
                # Across the table there is no room for a hat, unless its wearer sits lower.
                puppet.hidden_below, puppet.at.y = puppet.at.y, puppet.height_in_a_hat

    def put_on_stage(self, *seats: int) -> None:
        self.on_stage = set(seats)

    def seat_of(self, mascot: str) -> int | None:
        return next((seat for seat, puppet in self.puppets.items() if puppet.name == mascot), None)

    @property
    def audience(self) -> Audience:
        return Audience({seat: puppet.name for seat, puppet in self.puppets.items()}, self.random)

    def act(
        self,
        seat: int | None,
        mood: Mood,
        target: Point | None = None,
        seconds: float | None = None,
    ) -> None:
        if seat is not None and seat in self.figures:
            self.figures[seat].play(mood, seconds, target)

    def watch(self, point: Point | None) -> None:
        for puppet in self.figures.values():
            puppet.look_at(point)

    def hand(self, seat: int) -> Vector2:
        """Where a tile reaches a player who is not at the bottom, and leaves them."""
        if seat in self.figures:
            return Vector2(self.figures[seat].hand)
        return Vector2(self._layout.of("rack", seat).midtop)

    def mouth(self, seat: int) -> Vector2:
        return self._layout.of("seat", seat).midbottom - Vector2(0, _MOUTH_HEIGHT)

    def say(self, seat: int | None, cue: Cue, always: bool = False) -> None:
        """Say a line that this game has not heard. `always` repeats one, or breaks the quiet."""
        chatter = self._app.settings.chatter
        if seat is None or seat not in self.puppets or chatter == "off":
            return
        if self._quiet and not always:
            return
        if cue in SMALL_TALK and (chatter == "some" or self.speech):
            return
        puppet = self.puppets[seat]
        if line := self._script.line(puppet.name, cue, always):
            self.speech = Speech(seat, _(line), seconds=1.8 + len(_(line)) / 20)
            puppet.speak(0.4 + len(_(line)) / 30)
            self._app.audio.play(puppet.name + _CHIRPS.get(puppet.mood, ""))

    def hush(self) -> None:
        self.speech = None

    def poke(self, seat: int) -> None:
        self.act(seat, Mood.POKED)
        self.say(seat, Cue.POKED, always=True)
        if self._app.settings.chatter == "off" and seat in self.puppets:
            self._app.audio.play(self.puppets[seat].name)

    def update(self, seconds: float) -> None:
        rested, self._resting = self._resting, {}
        if self.on_stage and seconds < _QUICK_FRAME:
            # A party fills its frames, so those who watch it take turns to move.
            seats = list(self.figures)
            resting = (seat for seat in (seats if rested else seats[::2]) if seat not in rested)
            self._resting = dict.fromkeys(resting, seconds)
        for seat, puppet in self.figures.items():
            if seat not in self._resting:
                # Only a move keeps time with the tiles: a faster game is no reason to fidget.
                pace = self._app.pace if puppet.mood in WITH_A_TILE else 1
                puppet.update((seconds + rested.get(seat, 0)) * pace, self._app.calm)
        if self.speech:
            self.speech.age += seconds
            if self.speech.age > self.speech.seconds:
                self.speech = None

    def speak_over_sheet(self, over: bool) -> None:
        """While 101's tall sheet of results is up, the bubbles must stay above it."""
        self._over_sheet = over

    def bubble_room(self, seat: int) -> FRect:
        high = self._over_sheet and self._layout.side(seat) in ("left", "right")
        return self._layout.of("high bubble" if high else "bubble", seat)

    def draw_speech(self, canvas: Canvas) -> None:
        if speech := self.speech:
            alpha = between(min(speech.age, speech.seconds - speech.age), 0, 0.12)
            room = self.bubble_room(speech.seat)
            draw_bubble(canvas, speech.words, room, self.mouth(speech.seat), round(alpha * 4) / 4)
