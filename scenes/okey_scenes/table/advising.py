"""Turns the coach's advice into what Hops says and shows, when asked or at each decision."""

from collections.abc import Sequence
from dataclasses import replace

from okey.coach.advice import Advice, advise
from okey.engine import (
    Tiles,
    View,
)
from okey.i18n import _
from okey.play.arranging import arranged
from okey.play.half_swap import HalfSwap
from okey.play.lining_up import lined_up
from okey.play.pointing import pointing_at
from okey.play.rack import Block, Rack
from okey.play.teaching import Teaching
from okey.play.thinker import Thought
from okey_scenes.table.state import Table


class Adviser:
    """Keeps a hint pointing at the right tiles, and gives one at each decision if that is wanted.

    Those that come unasked are thought out in the bots' worker.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._about: View | None = None
        self._thought: Thought[Advice] | None = None
        self._given: Advice | None = None
        self._stood = self._standing()

    def update(self, waiting: bool) -> None:
        table = self._table
        if table.player.advice and table.my_turn:
            self._advise(waiting)
        else:
            self._about = self._thought = None
            self._withdraw()
        if (standing := self._standing()) != self._stood:
            self._stood = standing
            if table.my_turn and table.teaching and (advice := table.teaching.advice):
                table.teach(_following(table, advice) if _still_meant(table, advice) else None)

    def _standing(self) -> tuple[Rack, HalfSwap | None, Block]:
        half = self._table.half
        return self._table.rack, half, half.picked if half else ()

    def _advise(self, waiting: bool) -> None:
        table = self._table
        if table.view is not self._about and table.view != self._about:
            self._about, self._thought = table.view, table.app.thinker.ask(advise, table.view)
            self._withdraw()
        if waiting and self._thought and (advice := self._thought.answer()):
            self._thought = None
            if table.teaching is None and _still_meant(table, advice):
                self._given = advice
                table.teach(_following(table, advice))

    def _withdraw(self) -> None:
        teaching = self._table.teaching
        if self._given and teaching and teaching.advice is self._given:
            self._table.teach(None)
        self._given = None


def teach_me(table: Table) -> None:
    """Have Hops point at the move to make, and say why."""
    if table.my_turn:
        advice = advise(table.view)
        if not _still_meant(table, advice):
            table.show_half(None)
        table.teach(_following(table, advice))
    else:
        table.explain(_("Ask me when it is your turn!"))


def advice_for(table: Table) -> Teaching:
    return pointing_at(table, advise(table.view))


def line_up(table: Table, sets: Sequence[Tiles]) -> None:
    """It is a sort, which the player can undo."""
    table.racks.sort(arranged(table.rack, lined_up(table.view, sets), table.okey))
    table.app.audio.play("sort")


def _still_meant(table: Table, advice: Advice) -> bool:
    """False once the player has begun another swap than his."""
    return table.half is None or advice.move in table.half.swaps


def _following(table: Table, advice: Advice) -> Teaching:
    return replace(pointing_at(table, advice), advice=advice)
