"""The end of a hand: a party if a person has won it, and then the rack and the points."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect, Vector2

from okey.i18n import _
from okey.play.verdict import goal, headline, reason, shared_by
from okey_scenes import people
from okey_scenes.mascots import portrait
from okey_scenes.panel import Panel
from okey_scenes.saved.session import SavedSession
from okey_scenes.speech.phrasing import joined
from okey_scenes.table import reactions
from okey_scenes.table.narration.places import table_in_words
from okey_scenes.table.overlays.result_sheet import Charges, Sheet
from okey_scenes.table.party.parade import winning_sets
from okey_scenes.table.party.stage import Party
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Button, Look, icon, menu_button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import Effects
from okey_scenes.ui.input import Input, Press
from okey_scenes.ui.press_guard import SETTLING_SECONDS, PressGuard
from okey_scenes.ui.shapes import Plate
from okey_scenes.ui.tween import arch, between

_FIRST_TURN = 0.35
_ALL_TURNED = 1.6
_TURN_SECONDS = 0.3
_APPLAUSE_SECONDS = 12
_TALLER = FRect(188, 156, 904, 558)
_MASCOTS_FINISH = {
    (False, False): ("finish", ("petal",)),
    (True, False): ("finish_okey", ("sparkle",)),
    (False, True): ("finish_pairs", ("twins",)),
    (True, True): ("finish_both", ("sparkle", "twins")),
}


class HandResultPanel(Panel):
    box = FRect(188, 196, 904, 518)
    dims = False
    heading_margin = 144
    public = True

    def __init__(
        self,
        table: Table,
        go_on: Callable[[], None],
        pause: Callable[[], None],
        label: str = "",
        review: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(table.app)
        assert table.view.result is not None
        self._table, self._result, self._go_on = table, table.view.result, go_on
        if self._result.charges:
            self.box = _TALLER
        self._stand = self.inside(68, 96, margin=22)
        # In 101 the winner's tiles are on the table already, and the room goes to the arithmetic.
        top, kind = (92, Charges) if self._result.charges else (226, Sheet)
        sheet = FRect(
            self._stand.x, self.box.y + top, self._stand.width, self.box.height - 84 - top
        )
        self._sheet = kind(table.view, table.session.seating, sheet, table.scores)
        self._effects = Effects()
        self._label, self._review, self._pause = label, review, pause
        self._names = people.names_at(table.session.seating)
        self._sets = winning_sets(table)
        self._time = 0.0
        self.aside = False
        """Whether the result has been put aside, to look at the table."""
        self._guard = PressGuard()
        self._last_words = reactions.last_words(table)
        self.party = Party(table) if reactions.people_who_won(table) else None
        self._turned = self.party is not None
        """Whether the rack has been seen already."""
        if table.view.winners and isinstance(table.session, SavedSession):
            table.session.prepare_to_close()
        if self.party:
            table.app.ripple()
            table.cast.hush()
            reactions.applaud(table, _APPLAUSE_SECONDS)
        else:
            self._mark_the_end()
            self._count()

    @property
    def busy(self) -> bool:
        return self._time < _ALL_TURNED + 3

    @property
    def covers_the_felt(self) -> bool:
        return not self.aside and (self._turned or self.age > _FIRST_TURN)

    @property
    def settled(self) -> bool:
        """Whether the scores have been up for long enough that a press is meant for them."""
        return self.party is None and self.age > SETTLING_SECONDS

    def heading(self) -> str:
        return headline(self._table.view, *self._names)

    def spoken(self) -> str:
        if self.party:
            return self.party.spoken()
        view = self._table.view
        if self.aside:
            return table_in_words(self._table)
        told = () if self._turned else (self.heading(), shared_by(view, *self._names))
        pressable = not self.app.devices.keyed and "next" in self.spots()
        way_on = _("Press the gold button to go on.") if pressable else ""
        lost = self._result.finisher is not None and not self._turned and not view.winners
        comfort = _("Never mind! You can win the next hand.") if lost else ""
        aim = self._goal if view.hand_number == 1 else ""
        return joined(*told, reason(view, *self._names), self._sheet.spoken(), aim, comfort, way_on)

    def buttons(self) -> list[Button]:
        if self.party or self.aside:
            box = self.seen(self._table.layout.action_boxes()[-1])
            on = Button(
                "scores", box, _("Scores"), self._to_scores, Look.READY, picture=icon("play")
            )
            waits = self.party and not self.party.may_be_skipped
            return [self._menu()] if waits else [on, self._menu()]
        label = self._label or (_("See who won") if self._table.view.winners else _("Next hand"))
        box = self._way_on
        buttons = [Button("next", box, label, self._go_on, Look.GO, 26, picture=icon("play"))]
        if self._review and self._table.session.hand_record():
            hops = partial(portrait, name="hops", size=42)
            aside = FRect(self.box.x + 28, box.y, 210, box.height)
            buttons.append(Button("review", aside, _("Review"), self._review, picture=hops))
        if self._result.charges:
            corner = FRect(self.box.right - 268, box.y, 240, box.height)
            look = partial(self._put_aside, True)
            buttons.append(Button("table", corner, _("See the table"), look, picture=icon("eye")))
        return [*buttons, self._menu()]

    def first_focus(self) -> Hashable:
        return "scores" if self.party or self.aside else super().first_focus()

    def handle(self, event: Input) -> None:
        ready = self.party.may_be_skipped if self.party else self.settled
        menu = self._table.layout["menu"]
        on_menu = isinstance(event, Press) and menu.collidepoint(event.at)
        if on_menu or self._guard.lets(event, ready):
            super().handle(event)

    def touch(self, event: Input) -> None:
        if (self.party or self.aside) and isinstance(event, Press):
            self._to_scores()

    def close(self) -> None:
        if self.party:
            self.party.close()

    def back(self) -> None:
        if self.aside:
            self._to_scores()
        else:
            self._pause()

    def breathe(self, seconds: float) -> None:
        self._let_someone_speak()
        if self.party:
            self._go_on_with(self.party, seconds)
            return
        before, self._time = self._time, self._time + seconds * self.app.pace
        self._effects.update(seconds * self.app.pace)
        if not self._turned and any(
            before < self._turns_at(at) <= self._time for at in range(len(self._sets))
        ):
            self.app.audio.play("flip")

    def draw(self, canvas: Canvas) -> None:
        if self.party:
            self.party.draw(canvas)
        if self.party or self.aside:
            self.draw_buttons(canvas)
        else:
            super().draw(canvas)
            with canvas.mirrored(self.mirrored):
                self._effects.draw(canvas)
        self.draw_these(canvas, [self._menu()])

    def draw_buttons(self, canvas: Canvas) -> None:
        # The menu's button stays in its corner while the panel slides in.
        self.draw_these(canvas, [button for button in self.buttons() if button.name != "menu"])

    def draw_contents(self, canvas: Canvas) -> None:
        reasons = FRect(self._stand.x, self._stand.bottom + 6, self._stand.width, 56)
        if (finisher := self._result.finisher) is not None:
            face = people.face_of(canvas, self._table.session.seating.players[finisher], 62)
            canvas.draw(face, (self.box.x + 62, self.box.y + 36))
            canvas.draw(icon("flag", 1.2)(canvas), (self.box.x + 118, self.box.y + 38))
        if self._result.charges:
            reasons = FRect(self._stand.x, self.box.y + 62, self._stand.width, 34)
        elif self._result.tile:
            with canvas.unmirrored(self._stand):
                self._draw_rack(canvas)
        else:
            back = tile_art.tile_sprite(canvas, None, None)
            for step in (-1, 0, 1):
                canvas.draw(back, self._stand.center + Vector2(62 * step, 4), angle=14 * step)
        text.write(canvas, reason(self._table.view, *self._names), reasons)
        self._sheet.draw(canvas)
        if self._goal:
            beside = self._way_on.move(self._way_on.width + 14, -2).inflate(0, 10)
            beside.width = self._stand.right - beside.x
            text.write(canvas, self._goal, beside, text.Style(19, theme.SOFT_INK))

    @property
    def _way_on(self) -> FRect:
        return self.foot(width=260)[0].move(0, 8)

    @property
    def _goal(self) -> str:
        """Classic counts down, which nobody expects. A lesson's hand is part of no game."""
        rules = self._table.view.rules
        return goal(rules) if rules.variant.counts_down and not self._label else ""

    def _menu(self) -> Button:
        return menu_button(self.seen(self._table.layout["menu"]), self._pause)

    def _let_someone_speak(self) -> None:
        cast = self._table.cast
        if self._last_words and cast.speech is None:
            cast.say(*self._last_words.pop(0), always=True)
            if self.app.settings.chatter != "lots":
                self._last_words.clear()

    def _go_on_with(self, party: Party, seconds: float) -> None:
        # The panel's age is that of its scores.
        self.age = 0
        if self.app.scene is self:
            party.update(seconds)
            if party.over:
                self._end_party()

    def _to_scores(self) -> None:
        if self.party:
            self._end_party()
        else:
            self._put_aside(False)

    def _put_aside(self, aside: bool) -> None:
        # The second press of a double click must neither undo this nor deal the next hand.
        self.aside, self.age, self._guard = aside, 0, PressGuard()

    def _end_party(self) -> None:
        self.close()
        self.party, self._guard = None, PressGuard()
        self.app.ripple()
        self.arrive()
        self._count()

    def _turns_at(self, at: int) -> float:
        return _FIRST_TURN + (_ALL_TURNED - _FIRST_TURN) * at / len(self._sets)

    def _draw_rack(self, canvas: Canvas) -> None:
        result, okey = self._result, self._table.okey
        stand = FRect(self._stand.topleft, (self._stand.width - 84, self._stand.height))
        shapes.plate(canvas, stand, Plate(theme.WOOD, radius=10, lip=12))
        centres, zoom = tile_art.spread(self._sets, stand.inflate(-20, 0).move(0, -4))
        for at, (tiles, places) in enumerate(zip(self._sets, centres, strict=True)):
            turn = between(self._time, self._turns_at(at), self._turns_at(at) + _TURN_SECONDS)
            turn = 1 if self._turned else turn
            for tile, place in zip(tiles, places, strict=True):
                lift = 0 if self.app.calm else 12 * arch(turn)
                tile_art.draw_lifted(canvas, tile, okey, place, zoom=zoom, height=lift, turn=turn)
        last = Vector2(self._stand.right - 38, self._stand.centery - 12)
        tile_art.draw_tile(canvas, result.tile, okey, last, zoom)
        label = shapes.box_at(last + Vector2(0, 48), 84, 24)
        text.write(canvas, _("Last tile"), label, text.Style(18, theme.SOFT_INK, bold=True))

    def _mark_the_end(self) -> None:
        result = self._result
        if result.finisher is None:
            self.app.audio.play("drawn")
        else:
            sound, arts = _MASCOTS_FINISH[result.with_okey, result.with_pairs]
            self.app.audio.play(sound, 0.7)
            if not self.app.calm:
                self._table.effects.burst(arts, self._table.cast.mouth(result.finisher), 10, 300)

    def _count(self) -> None:
        result = self._result
        first = _ALL_TURNED if result.sets and not self._turned else _FIRST_TURN
        for seat, score in enumerate(result.scores):
            if change := score - self._table.scores[seat]:
                landed = partial(self._table.show_score, seat, score)
                end = self._sheet.total_box(seat).center
                delay = first + 0.2 * seat
                self._effects.fly_points(change, self._stand.center, end, landed, delay)
