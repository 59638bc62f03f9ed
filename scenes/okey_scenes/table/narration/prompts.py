"""Which prompts are said: each in full twice, and after that only when the player seems stuck."""

from collections import Counter
from collections.abc import Hashable

from okey.i18n import _
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.state import Table

_TELLINGS = 2
_STUCK_SECONDS = 25


class Prompter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._times: Counter[str] = Counter()
        self._step: Hashable = None
        self._this_step: set[str] = set()
        self._greeted: Hashable = None
        self._idle: float | None = None

    def moved_on(self) -> bool:
        """Whether the game has gone past the step that the last prompt was for."""
        view = self._table.view
        doing = (view.turns_played, view.must_draw) if self._table.my_turn else None
        step, before = (view.hand_number, view.seat, doing), self._step
        if step != before:
            self._step, self._this_step, self._idle = step, set(), 0
        return step != before

    def forget(self) -> None:
        """Have the prompt said again, as when speech is switched back on."""
        self._this_step.clear()

    def pass_over(self, prompt: str) -> None:
        """It has been said in another way."""
        self._this_step.add(prompt)

    def words(self, prompt: str, routine: bool, seconds: float, pressed: bool) -> str:
        """What to say now, which is mostly nothing. Only a routine prompt is ever cut down."""
        if self._idle is not None:
            self._idle = 0 if pressed or self._table.app.voice.speaking else self._idle + seconds
            if self._idle > _STUCK_SECONDS and self._table.my_turn:
                self._idle = None
                return prompt
        if not prompt or prompt in self._this_step:
            return ""
        self._this_step.add(prompt)
        self._times[prompt] += 1
        if not routine:
            return joined(self.greeting(), prompt)
        greeting = self.greeting()
        return joined(prompt, self._keys()) if self._times[prompt] <= _TELLINGS else greeting

    def greeting(self) -> str:
        """Once a turn."""
        table, view = self._table, self._table.view
        turn = view.hand_number, view.turns_played
        if not table.my_turn or turn == self._greeted:
            return ""
        self._greeted = turn
        if table.is_passed_round:
            return table.whose_turn
        return _("Your turn!")

    def _keys(self) -> str:
        table, device = self._table, self._table.app.devices.keyed
        if not device or not table.my_turn or len(self._this_step) > 1:
            return ""
        if device == "gamepad":
            drawing = _("X draws. To take, go to the pile on your left and press A.")
            return drawing if table.view.must_draw else _("Go to a tile, and press X to throw it.")
        if table.view.must_draw:
            return _("D draws, and A takes.")
        return _("Go to a tile with the arrows, and press T to throw it.")
