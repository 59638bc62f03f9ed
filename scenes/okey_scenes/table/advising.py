"""Turns the coach's advice into what Hops says and shows, when asked or at each decision."""

from collections.abc import Sequence
from dataclasses import replace

from okey.coach.advice import Advice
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
from okey_scenes.table.state import Table

_SAY_SO_AFTER = 0.4


class Adviser:
    """Gives a hint when it is ready, asked for or not, and keeps it pointing at the right tiles."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._about: View | None = None
        self._due = False
        self._pondering: Teaching | None = None
        self._given: Advice | None = None
        self._stood = self._standing()

    def update(self, waiting: bool) -> None:
        table = self._table
        self._answer()
        if table.player.advice and table.my_turn:
            self._advise(waiting)
        else:
            self._about = None
            self._withdraw()
        if (standing := self._standing()) != self._stood:
            self._stood = standing
            if table.my_turn and table.teaching and (advice := table.teaching.advice):
                table.teach(_following(table, advice) if _still_meant(table, advice) else None)

    def _standing(self) -> tuple[Rack, HalfSwap | None, Block]:
        half = self._table.half
        return self._table.rack, half, half.picked if half else ()

    def _answer(self) -> None:
        table = self._table
        if table.asked and table.asked.view != table.view:
            table.drop_question()
        _give_if_ready(table)
        if table.asked is None:
            if self._pondering and table.teaching is self._pondering:
                table.teach(None)
            self._pondering = None
        elif not self._pondering and table.app.time - table.asked.at > _SAY_SO_AFTER:
            self._pondering = Teaching(_("Let me think…"))
            table.teach(self._pondering)

    def _advise(self, waiting: bool) -> None:
        table = self._table
        if table.view is not self._about and table.view != self._about:
            self._about, self._due = table.view, True
            self._withdraw()
        if self._due and (advice := table.counsel.about(table.view)) and waiting:
            self._due = False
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
        table.ask_hops()
        _give_if_ready(table)
    else:
        table.explain(_("Ask me when it is your turn!"))


def advice_for(table: Table) -> Teaching:
    """It must be ready."""
    advice = table.counsel.about(table.view)
    assert advice is not None
    return pointing_at(table, advice)


def line_up(table: Table, sets: Sequence[Tiles]) -> None:
    """It is a sort, which the player can undo."""
    table.racks.sort(arranged(table.rack, lined_up(table.view, sets), table.okey))
    table.app.audio.play("sort")


def _give_if_ready(table: Table) -> None:
    if table.asked and (advice := table.counsel.about(table.view)):
        table.drop_question()
        if not _still_meant(table, advice):
            table.show_half(None)
        table.teach(_following(table, advice))


def _still_meant(table: Table, advice: Advice) -> bool:
    """False once the player has begun another swap than his."""
    return table.half is None or advice.move in table.half.swaps


def _following(table: Table, advice: Advice) -> Teaching:
    return replace(pointing_at(table, advice), advice=advice)
