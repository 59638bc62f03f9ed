"""Follows a lesson's steps at the table: what to say, what to allow, and when to go on."""

from collections.abc import Hashable
from dataclasses import replace

from okey import i18n
from okey.engine import Move, View
from okey.i18n import _
from okey.play import objections
from okey.play.gathering import standing_sets
from okey.play.lessons import Step
from okey.play.rack import Block, Rack
from okey.play.teaching import Teaching
from okey.reading import seconds_for
from okey.tutor import cues
from okey.tutor.desk import Desk

WRONG_TRIES_BEFORE_HELP = 2
SECONDS_BEFORE_HELP = 25
_SECONDS_TO_NOTICE = 1.5


def _was_rearranged(before: Rack, after: Rack) -> bool:
    """By the learner, and not by a new tile or a new size of rack."""
    alike = before.shape == after.shape and len(before.tiles) == len(after.tiles)
    return alike and before != after


def _seconds_to_read(aside: str) -> float:
    return seconds_for(aside) + _SECONDS_TO_NOTICE


class Tutor:
    def __init__(self, desk: Desk, steps: tuple[Step, ...], at: int, alone: bool) -> None:
        """Steps that are tried `alone` get no cue until the learner is stuck."""
        self.at = at
        self.helping = not alone
        self._desk, self._steps, self._alone = desk, steps, alone
        self._rack = desk.rack
        self._held: Block = ()
        self._then = steps[-1].then if at == len(steps) else ""
        self._asides: list[str] = []
        """Each is said for a while, and then the step's own sentence comes back."""
        self._help = ""
        """The aside that put his cue into words."""
        self._aside_age = self._stuck_for = 0.0
        self._wrong_tries = 0
        self._interrupted = False
        self._cued: tuple[Hashable, Teaching] | None = None
        self._shown: Teaching | None = None

    @property
    def step(self) -> Step | None:
        """None once the steps are done."""
        return self._steps[self.at] if self.at < len(self._steps) else None

    @property
    def deed(self) -> str | None:
        return self.step.deed if self.step else None

    @property
    def patience(self) -> float | None:
        """The quiet seconds after which he has something new to say, if he will have."""
        waits = [] if self.helping else [SECONDS_BEFORE_HELP - self._stuck_for]
        waits += [_seconds_to_read(aside) - self._aside_age for aside in self._asides[:1]]
        return min(waits, default=None)

    @property
    def _praise(self) -> str:
        return _(self._then) if self._then else ""

    def go_on(self) -> None:
        if step := self.step:
            self._then = step.then
            self.at += 1
            self.helping = not self._alone
            self._start_afresh()
            self._desk.sound("good")

    def objection(self, move: Move) -> str | None:
        if self.step is None:
            return self._praise or _("That's it!")
        return objections.objection(self.step, move, self._desk.view, self._desk.rack)

    def played(self, move: Move, after: View) -> None:
        if self.step and self.step.is_done_by(move, after):
            self.go_on()
        elif self.step:
            # In a real hand the table may just have said that it regrouped the rack.
            self._start_afresh(keep_notice=self.deed == "play")

    def sorted(self, button: str) -> None:
        """The learner has pressed this sort."""
        step = self.step
        if step and step.deed == "sort":
            if button in step.point:
                self.go_on()
            else:
                self._desk.drop_notice()
                self._desk.correct(_("That sorts them too! Now try the glowing button."))
        elif step and step.deed == "lay":
            self._desk.drop_notice()

    def say_again(self) -> None:
        """In the language that is spoken now. An aside is dropped, and any help is kept."""
        self._asides, self._shown, self._interrupted = [], None, False
        self._desk.teach(None)

    def update(self, seconds: float, in_hand: Block, waiting: bool) -> None:
        """`waiting` is whether the table is ready for the learner."""
        desk, step = self._desk, self.step
        if step is None or not waiting:
            between_turns = not desk.my_turn and not desk.view.result
            if between_turns and desk.teaching is None and self._praise:
                desk.teach(Teaching(self._praise))
            return
        if step.deed == "play" and desk.thinking:
            return
        self._watch(step, in_hand)
        if self.step is step:
            self._hear_corrections(step)
            self._wait(seconds, step)
            self._show(step)

    def _start_afresh(self, keep_notice: bool = False) -> None:
        self._asides, self._wrong_tries, self._stuck_for = [], 0, 0
        self._shown, self._interrupted = None, False
        if not keep_notice:
            self._desk.drop_notice()
        self._desk.teach(Teaching(self._praise) if self.step is None and self._praise else None)

    def _watch(self, step: Step, in_hand: Block) -> None:
        """Judge what has been done on the rack, which the engine never sees."""
        desk = self._desk
        before, self._rack = self._rack, desk.rack
        picked, self._held = in_hand if in_hand != self._held else (), in_hand
        if step.deed == "touch" and picked:
            if picked[0].tile in step.tiles:
                self.go_on()
            else:
                desk.correct(objections.against_touching(step, picked[0].tile))
        elif step.deed in ("make", "build"):
            made = self._sets_made(step, desk.rack)
            if made >= step.sets:
                self.go_on()
            elif not _was_rearranged(before, desk.rack):
                return
            elif made > self._sets_made(step, before):
                self._start_afresh()
                self._say_aside(_("That is a set! Can you make another?"))
                desk.sound("good")
            elif why := objections.against_arranging(step, before, desk.rack, desk.view):
                desk.correct(why)

    def _sets_made(self, step: Step, rack: Rack) -> int:
        return len(standing_sets(rack, self._desk.view, step.tiles))

    def _hear_corrections(self, step: Step) -> None:
        """Whatever the table has answered to a press becomes an aside."""
        desk = self._desk
        answer = ""
        if desk.notice is not None and step.deed != "play":
            answer = desk.notice
            desk.drop_notice()
        elif self._shown and desk.teaching and desk.teaching is not self._shown:
            answer = desk.teaching.words
        if answer:
            self._wrong_tries += 1
            self._say_aside(answer)

    def _say_aside(self, line: str) -> None:
        self._asides, self._aside_age = [line], 0

    def _wait(self, seconds: float, step: Step) -> None:
        speaking = self._desk.speaking
        self._aside_age += seconds
        read = self._asides and self._aside_age > _seconds_to_read(self._asides[0])
        if read and not speaking:
            self._asides, self._aside_age = self._asides[1:], 0
        self._stuck_for += 0 if speaking else seconds
        stuck = (
            self._wrong_tries >= WRONG_TRIES_BEFORE_HELP or self._stuck_for > SECONDS_BEFORE_HELP
        )
        if stuck and not self.helping:
            self.helping = True
            if (cue := self._cue(step)).spots:
                self._aside_age *= bool(self._asides)
                self._help = cues.in_words(cue)
                self._asides.append(self._help)
        elif self._help in self._asides:
            self._keep_help_true(step)

    def _keep_help_true(self, step: Step) -> None:
        """His hand moves on as the rack changes, and his words must go with it."""
        cue = self._cue(step)
        if cue.spots and (line := cues.in_words(cue)) != self._help:
            self._aside_age *= len(self._asides) > 1
            self._asides[-1] = self._help = line

    def _show(self, step: Step) -> None:
        teaching = self._cue(step)
        if self._asides:
            teaching = replace(teaching, words=self._asides[0], picture=())
            self._interrupted = True
        elif self._alone and self._interrupted:
            teaching = replace(teaching, said_before=True)
        if teaching != self._shown or self._desk.teaching is not self._shown:
            self._shown = teaching
            self._desk.teach(teaching)

    def _cue(self, step: Step) -> Teaching:
        desk = self._desk
        keyed = desk.keyed
        key = self.at, desk.view, desk.rack, self.helping, keyed, i18n.language()
        if self._cued is None or self._cued[0] != key:
            sentence = _(step.say_by_keys) if keyed and step.say_by_keys else _(step.say)
            cue = cues.cue(step, desk, sentence) if self.helping else Teaching(sentence)
            self._cued = key, cue
        return self._cued[1]
