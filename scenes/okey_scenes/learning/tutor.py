"""Follows a lesson's steps at the table: what to say, what to allow, and when to go on."""

from collections.abc import Hashable
from dataclasses import replace

from okey import i18n
from okey.engine import Move
from okey.i18n import _
from okey.play import objections
from okey.play.gathering import standing_sets
from okey.play.lessons import Step
from okey.play.rack import Block, Rack
from okey.solver import add_all
from okey_scenes.learning import cues
from okey_scenes.speech.phrasing import seconds_for
from okey_scenes.table.state import Table
from okey_scenes.table.teaching import Teaching

WRONG_TRIES_BEFORE_HELP = 2
SECONDS_BEFORE_HELP = 25
_SECONDS_TO_NOTICE = 1.5


def _was_rearranged(before: Rack, after: Rack) -> bool:
    """By the learner, and not by a new tile or a new size of rack."""
    alike = before.columns == after.columns and len(before.tiles) == len(after.tiles)
    return alike and before != after


class Tutor:
    def __init__(self, table: Table, steps: tuple[Step, ...], at: int, alone: bool) -> None:
        """Steps that are tried `alone` get no cue until the learner is stuck."""
        self.at = at
        self.helping = not alone
        self._table, self._steps, self._alone = table, steps, alone
        self._rack = table.rack
        self._held: Block = ()
        self._praise = ""
        self._asides: list[str] = []
        """Each is said for a while, and then the step's own sentence comes back."""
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

    def go_on(self) -> None:
        if step := self.step:
            self._praise = _(step.then) if step.then else ""
            self.at += 1
            self.helping = not self._alone
            self._start_afresh()
            self._table.app.audio.play("good")

    def objection(self, move: Move) -> str | None:
        if self.step is None:
            return self._praise or _("That's it!")
        return objections.objection(self.step, move, self._table.view, self._table.rack)

    def played(self, move: Move) -> None:
        step, view = self.step, self._table.session.view
        if step is None:
            return
        more_fit = step.deed == "add" and not step.tiles and add_all(view)
        if view.result or (move.kind == step.deed and not more_fit):
            self.go_on()
        else:
            self._start_afresh()

    def update(self, seconds: float, in_hand: Block, waiting: bool) -> None:
        """`waiting` is whether the table is ready for the learner."""
        table, step = self._table, self.step
        if step is None or not waiting:
            between_turns = not table.my_turn and not table.view.result
            if between_turns and table.teaching is None and self._praise:
                table.teach(Teaching(self._praise))
            return
        self._watch(step, in_hand)
        if self.step is step:
            self._hear_corrections(step)
            self._wait(seconds, step)
            self._show(step)

    def _start_afresh(self) -> None:
        self._asides, self._wrong_tries, self._stuck_for = [], 0, 0
        self._shown, self._interrupted = None, False
        self._table.drop_notice()
        self._table.teach(Teaching(self._praise) if self.step is None and self._praise else None)

    def _watch(self, step: Step, in_hand: Block) -> None:
        """Judge what has been done on the rack, which the engine never sees."""
        table = self._table
        before, self._rack = self._rack, table.rack
        picked, self._held = in_hand if in_hand != self._held else (), in_hand
        if step.deed == "touch" and picked:
            if picked[0].tile in step.tiles:
                self.go_on()
            else:
                table.correct(objections.against_touching(step, picked[0].tile))
        elif step.deed in ("make", "build"):
            made = self._sets_made(step, table.rack)
            if made >= step.sets:
                self.go_on()
            elif not _was_rearranged(before, table.rack):
                return
            elif made > self._sets_made(step, before):
                self._start_afresh()
                self._say_aside(_("That is a set! Can you make another?"))
                table.app.audio.play("good")
            elif why := objections.against_arranging(step, before, table.rack, table.view):
                table.correct(why)

    def _sets_made(self, step: Step, rack: Rack) -> int:
        return len(standing_sets(rack, self._table.view, step.tiles))

    def _hear_corrections(self, step: Step) -> None:
        """Whatever the table has answered to a press becomes an aside."""
        table = self._table
        answer = ""
        if table.notice and step.deed != "play":
            answer = table.notice if table.app.time < table.notice_until else ""
            table.drop_notice()
        elif self._shown and table.teaching and table.teaching is not self._shown:
            answer = table.teaching.words
        if answer:
            self._wrong_tries += 1
            self._say_aside(answer)

    def _say_aside(self, line: str) -> None:
        self._asides, self._aside_age = [line], 0

    def _wait(self, seconds: float, step: Step) -> None:
        speaking = self._table.app.voice.speaking
        self._aside_age += seconds
        read = self._asides and self._aside_age > seconds_for(self._asides[0]) + _SECONDS_TO_NOTICE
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
                self._asides.append(cues.in_words(cue))

    def _show(self, step: Step) -> None:
        teaching = self._cue(step)
        if self._asides:
            teaching = replace(teaching, words=self._asides[0], picture=())
            self._interrupted = True
        elif self._alone and self._interrupted:
            teaching = replace(teaching, said_before=True)
        if teaching != self._shown or self._table.teaching is not self._shown:
            self._shown = teaching
            self._table.teach(teaching)

    def _cue(self, step: Step) -> Teaching:
        table = self._table
        keyed = bool(table.app.devices.keyed)
        key = self.at, table.view, table.rack, self.helping, keyed, i18n.language()
        if self._cued is None or self._cued[0] != key:
            sentence = _(step.say_by_keys) if keyed and step.say_by_keys else _(step.say)
            cue = cues.cue(step, table, sentence) if self.helping else Teaching(sentence)
            self._cued = key, cue
        return self._cued[1]
