"""Follows a lesson's steps at the table: what to say, what to allow, and when to go on."""

from collections import Counter
from collections.abc import Hashable

from okey import words
from okey.engine import Add, Move, Tile
from okey.i18n import N_, _
from okey.play.arranging import marks
from okey.play.lessons import Lesson, Step
from okey.play.rack import Block, Piece, Rack, Slot
from okey_scenes.table.state import Table
from okey_scenes.table.teacher import advice_for, pieces_for
from okey_scenes.table.teaching import Teaching

_NOT_NOW = {
    "listen": N_("One moment! Press Next when you are ready."),
    "touch": N_("No need to play yet. Just press the tile that I asked about."),
    "make": N_("Keep all your tiles for now. Move the one under the arrow next to its friends."),
    "sort": N_("Let's tidy up first. Press the button under the arrow."),
    "draw": N_("This turn starts with the stock. Press it to draw a tile."),
    "take": N_("The tile on your left is the one you need. Take it from that pile."),
    "throw": N_("Now it is time to throw. Put the tile under the arrow on your pile."),
    "show": N_("Show first! You can only do it on your first turn."),
    "lay": N_("Lay your sets first. Press the button under the arrow."),
    "add": N_("Not yet! First put the tile under the arrow on the glowing set."),
    "give_back": N_("This tile cannot go on the table. Press Give back."),
    "finish": N_("That would let the hand go on. You have won: press Finish!"),
}
_WHERE = {
    "draw": "stock",
    "take": ("pile", 3),
    "show": "show",
    "finish": "finish",
    "lay": "lay",
    "give_back": "give_back",
}


class Tutor:
    def __init__(self, table: Table, lesson: Lesson) -> None:
        self.at = 0
        self._table = table
        self._lesson = lesson
        self._rack = table.rack
        self._held: Block = ()
        self._praise = ""
        self._told: Hashable = None

    @property
    def step(self) -> Step | None:
        """None once the lesson is done."""
        steps = self._lesson.steps
        return steps[self.at] if self.at < len(steps) else None

    @property
    def deed(self) -> str | None:
        return self.step.deed if self.step else None

    def go_on(self) -> None:
        if step := self.step:
            self._praise = _(step.then) if step.then else ""
            self.at += 1
            self._table.teach(None)
            self._table.app.audio.play("good")

    def objection(self, move: Move) -> str | None:
        step = self.step
        if step is None:
            return _("That is all for this lesson!")
        if step.deed == "play":
            return None
        if move.kind != step.deed:
            return _(_NOT_NOW[step.deed])
        tile = move.tile.tile if isinstance(move, Add) else getattr(move, "tile", None)
        if step.tiles and isinstance(tile, Tile) and tile not in step.tiles:
            return self._wrong(tile)
        return None

    def update(self, held: Block, waiting: bool) -> None:
        """`waiting` is whether the table is ready for the learner."""
        table, step = self._table, self.step
        before, self._rack = self._rack, table.rack
        newly_held, self._held = held != self._held and held, held
        if step is None or not waiting:
            if table.teaching is None and self._praise and not table.view.result:
                table.teach(Teaching(self._praise))
            return
        if (step.deed == "make" and self._stands(step)) or (
            step.deed == "touch" and newly_held and held[0].tile in step.tiles
        ):
            self.go_on()
        elif (told := (self.at, table.view.turns_played, table.view.can)) != self._told or (
            table.teaching is None
        ):
            self._told = told
            table.teach(self._teaching(step))
        elif step.deed == "touch" and newly_held:
            table.correct(self._wrong(held[0].tile))
        elif step.deed == "make" and before != table.rack:
            table.correct(self._why_not_made(step, before))

    def _teaching(self, step: Step) -> Teaching:
        if step.deed == "play":
            return advice_for(self._table)
        spots: list[Hashable] = []
        for name in step.point:
            tiles = [Tile[name]] if name in Tile.__members__ else []
            spot = ("set", int(name)) if name.isdigit() else name
            spots += pieces_for(self._table.rack, tiles) if tiles else [spot]
        if step.deed == "throw":
            spots += [*pieces_for(self._table.rack, step.tiles), ("pile", 0)]
        return Teaching(_(step.say), tuple(spots or [_WHERE.get(step.deed)]))

    def _stands(self, step: Step) -> bool:
        table = self._table
        standing = [Counter(p.tile for p in block) for block in marks(table.rack, table.view)]
        return any(Counter(step.tiles) <= block for block in standing)

    def _why_not_made(self, step: Step, before: Rack) -> str:
        rack = self._table.rack

        def travelled(placed: tuple[Slot, Piece]) -> int:
            slot, was = placed[0], before.slot_of(placed[1]) or placed[0]
            return abs(slot.column - was.column) + 2 * abs(slot.tier - was.tier)

        moved = max(rack, key=travelled)[1]
        if moved.tile in step.tiles:
            return _("Nearly! The glowing tiles must stand side by side, in order, with no gap.")
        return self._wrong(moved.tile)

    def _wrong(self, tile: Tile) -> str:
        assert self.step is not None
        return _(self.step.wrong).format(tile=words.tile_name(tile))
