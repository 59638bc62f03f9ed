"""Hops as the teacher: his bubble, and the arrows that point at what he means."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import chain, pairwise

from pygame import FRect, Vector2

from okey.i18n import _
from okey.play.pointing import LINE_UP
from okey.play.rack import Block, Piece, Slot
from okey.play.teaching import Teaching
from okey_scenes.mascots import Mood, portrait
from okey_scenes.table.actions import Actions
from okey_scenes.table.advising import Adviser, line_up
from okey_scenes.table.board import draw_stock_count
from okey_scenes.table.okey101.marks import draw_taken_tag, taken_piece
from okey_scenes.table.pointing import Pointer, draw_drop, draw_together, pointer_for, things_on
from okey_scenes.table.state import Table
from okey_scenes.table.teaching_bubble import TeachingBubble
from okey_scenes.ui import shapes, theme, tile_art
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Press
from okey_scenes.ui.once import once_a_frame
from okey_scenes.ui.tween import pulse

_PORTRAIT = 84
_SYLLABLE = 0.15
_STACK = 0.2
_ARRIVAL_SECONDS = 0.15
"""For so long the pictures of a new bubble may come late."""


class Teacher:
    def __init__(
        self,
        table: Table,
        place_of: Callable[[Hashable], FRect | None],
        buttons: Callable[[], list[Button]],
        in_hand: Callable[[], Block],
        actions: Actions | None = None,
    ) -> None:
        self._table, self._place_of = table, place_of
        self._buttons, self._in_hand, self._actions = buttons, in_hand, actions
        self._adviser = Adviser(table)
        self._taught: Teaching | None = None
        self._arrives_by = 0.0

    @property
    @once_a_frame
    def bubble(self) -> TeachingBubble | None:
        table = self._table
        if table.teaching is None:
            return None
        room = table.layout["teacher"]
        if (seat := self._seat_across()) is not None:
            mouth = table.cast.mouth(seat)
        else:
            mouth = room.midleft + Vector2(_PORTRAIT / 2, 0)
            room = FRect(room.x + _PORTRAIT + 18, room.y, room.width - _PORTRAIT - 18, room.height)
        text_zoom, speaks = table.app.display.canvas.text_zoom, not table.app.voice.why_off
        return TeachingBubble.of(table.teaching, room, mouth, text_zoom, speaks)

    def covers(self, box: FRect) -> bool:
        bubble = self.bubble
        return bubble is not None and bubble.box.colliderect(box)

    def shields(self, press: Press) -> bool:
        """Whether a click is on his bubble, which nothing can be pressed through."""
        own = any(button.box.collidepoint(press.at) for button in self.buttons())
        return not (press.keyed or own) and self.covers(FRect(press.at, (1, 1)))

    @once_a_frame
    def buttons(self) -> list[Button]:
        """Those on his bubble."""
        under_a_panel = self._table.app.scene.see_through
        if under_a_panel or (bubble := self.bubble) is None:
            return []
        buttons = []
        if bubble.speaker:
            say = partial(self._table.app.voice.repeat, bubble.teaching.words)
            speaker, name = icon("sound"), _("Hear Hops say it")
            buttons.append(Button("speak", bubble.speaker, "", say, picture=speaker, spoken=name))
        if bubble.follow and self._actions:
            teaching, tick = bubble.teaching, icon("tick", 0.8)
            pieces = (
                *(s for s in teaching.spots if isinstance(s, Piece)),
                *chain(*teaching.together),
            )
            follow = partial(self._actions.follow, teaching.plays, pieces)
            label = _("Do it")
            buttons.append(
                Button("follow", bubble.follow, label, follow, size=20, picture=tick, once=True)
            )
        if bubble.offer:
            arrange = partial(line_up, self._table, bubble.teaching.line_up)
            wand, label = icon("wand", 0.8), _("Line them up")
            buttons.append(Button(LINE_UP, bubble.offer, label, arrange, size=20, picture=wand))
        return buttons

    def update(self, waiting: bool) -> None:
        """`waiting` is whether the table is ready for the player's move."""
        self._adviser.update(waiting)
        table, teaching = self._table, self._table.teaching
        seat, voice = table.cast.seat_of("hops"), table.app.voice
        hops = None if seat is None else table.cast.puppets[seat]
        if hops and voice.speaking:
            hops.speak(_SYLLABLE)
        if teaching == self._taught:
            return
        before, self._taught = self._taught, teaching
        if teaching:
            table.cast.hush()
        if teaching and before is None:
            self._arrives_by = table.app.time + _ARRIVAL_SECONDS
        if teaching and not voice.on and (before is None or before.words != teaching.words):
            table.app.audio.play("hops")
            if hops:
                hops.speak(min(3, len(teaching.words) / 35))
        if hops is None:
            return
        if teaching and (targets := self._boxes(teaching.spots)):
            hops.play(Mood.POINT, target=targets[0].center)
            hops.look_at(targets[0].center)
        elif hops.mood is Mood.POINT:
            hops.play(Mood.IDLE)

    def pointer(self) -> tuple[Pointer, FRect] | None:
        """The pointer and what it touches. Once that is picked up, it shows where to put it."""
        teaching, in_hand = self._table.teaching, self._in_hand()
        spots = [spot for spot in teaching.spots if self._box(spot)] if teaching else []
        if teaching is None or not spots or not teaching.arrow:
            return None
        spot = teaching.drop if spots[0] in in_hand and teaching.drop else spots[0]
        if (box := self._box(spot)) is None:
            return None
        # A gliding tile takes its pointer along, without turning it about.
        home = self._box(self._table.rack.slot_of(spot)) if isinstance(spot, Piece) else box
        bubble = self.bubble
        words = [bubble.box] if bubble and spot == LINE_UP else []
        return pointer_for(home or box, [*self.things(), *words]), box

    @once_a_frame
    def things(self) -> list[FRect]:
        """All that his marks keep off."""
        return [*things_on(self._table), *(button.box for button in self._buttons())]

    def draw(self, canvas: Canvas) -> None:
        app = self._table.app
        with canvas.within(app.ahead.allowance if app.time < self._arrives_by else None):
            self._draw(canvas)

    def _draw(self, canvas: Canvas) -> None:
        table = self._table
        if (bubble := self.bubble) is None:
            return
        teaching = bubble.teaching
        for block in teaching.together:
            draw_together(canvas, self._boxes([p for p in block if p not in teaching.spots]))
        targets = self._boxes(teaching.spots)
        if end := self._box(teaching.drop):
            draw_drop(canvas, next(iter(targets), None), end, self.things())
        for start, place in pairwise(self._boxes([teaching.drop, *teaching.then])):
            draw_drop(canvas, start, place, self.things())
        for box in targets:
            shapes.glow(canvas, box, theme.MEANT, radius=8)
        if "stock" in teaching.spots:
            draw_stock_count(canvas, table)
        if not table.half and any(isinstance(spot, Piece) for spot in teaching.spots):
            for box in self._boxes([p for p in taken_piece(table) if p in teaching.spots]):
                draw_taken_tag(canvas, box)
        if self._seat_across() is None:
            gaping = table.app.voice.speaking and int(table.app.time / _SYLLABLE) % 2
            face = portrait(canvas, "hops", _PORTRAIT, Mood.TALK if gaping else Mood.IDLE)
            canvas.draw(face, bubble.mouth)
        bubble.draw(canvas, table.okey)
        if found := self.pointer():
            pointer, target = found
            pointer.draw(canvas, target, 0 if table.app.calm else pulse(table.app.time, 0.9))

    def _seat_across(self) -> int | None:
        """Hops' seat, if his bubble can come from there."""
        seat = self._table.cast.seat_of("hops")
        return seat if seat is not None and self._table.layout.side(seat) == "top" else None

    def _box(self, spot: Hashable) -> FRect | None:
        if isinstance(spot, Slot):
            return tile_art.tile_box(self._table.layout.slot(spot), self._table.layout.zoom)
        box = None if spot is None else self._place_of(spot)
        # The stock is a stack, which stands higher than its place.
        return box.union(box.move(0, -_STACK * box.height)) if box and spot == "stock" else box

    def _boxes(self, spots: Sequence[Hashable]) -> list[FRect]:
        return [box for spot in spots if (box := self._box(spot))]
