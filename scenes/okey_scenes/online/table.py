"""The table scene at an online table, where the game goes on whatever this screen is doing."""

import math

from pygame import FRect, Vector2

from okey.i18n import _
from okey_scenes import people
from okey_scenes.online.endings import OnlinePodium, OnlineResult
from okey_scenes.online.qr import draw_qr
from okey_scenes.online.talk import Talk, TalkPanel
from okey_scenes.online.visit import Visit
from okey_scenes.table.animations import Script
from okey_scenes.table.overlays.pause import Pause
from okey_scenes.table.scene import TableScene
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas

_HURRY = 2.5
_FAR_BEHIND = 12
_LAST_SECONDS = 5
_WARNING_SECONDS = 8
_TAG = text.Style(18, theme.IVORY, bold=True)


class OnlineTable(TableScene):
    def __init__(self, visit: Visit) -> None:
        assert visit.client.session is not None
        self.visit, self.session = visit, visit.client.session
        self._result: OnlineResult | None = None
        self._trouble, self._hurried = "", False
        super().__init__(visit.app, self.session, None, visit.client.rematch)
        self.talk = Talk(self.table)

    def keep_up(self) -> None:
        said = self.visit.keep_up()
        if self not in self.app.scenes:
            return
        for each in said:
            self.talk.hear(each)
        self._tell_of_the_line()
        for notice in self.visit.client.take_notices():
            self.table.explain(notice)
        if self._result and self.session.has_news:
            self._uncover()
            self._result = None
        if self.session.behind > _FAR_BEHIND:
            self.director.cut()

    def breathe(self, seconds: float) -> None:
        super().breathe(seconds)
        self.talk.update(seconds)
        if self.app.scene is not self and self._result is None:
            self.director.update(seconds * self.app.pace)
        if self.session.has_news and self._result is None:
            self.director.update(seconds * _HURRY)

    def at_rest(self) -> Script | None:
        # The server sets the mascots' pace, and everyone has a screen of their own.
        if self.table.view.result and self._result is None:
            self.gestures.put_down()
            self._uncover()
            self._result = OnlineResult(self.visit, self.table, self._go_on, self.pause)
            self.app.push(self._result)
        return None

    def prompt(self) -> str:
        return self.visit.trouble() or super().prompt()

    def buttons(self) -> list[Button]:
        buttons = super().buttons()
        if self.session.seat is not None:
            box = self.table.layout["talk"]
            buttons.append(
                Button(
                    "talk",
                    box,
                    "",
                    self._say_something,
                    picture=icon("say"),
                    spoken=_("Say something"),
                )
            )
        return buttons

    def pause(self) -> None:
        self.app.push(Pause(self.table, self.visit.ask_to_leave))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._result is None:
            if self.session.seat is None:
                self._draw_for_the_room(canvas)
            self._draw_tags(canvas)
            self._draw_clock(canvas)
        self.talk.draw(canvas)

    def close(self) -> None:
        super().close()
        self.visit.scene_closed()

    def _tell_of_the_line(self) -> None:
        """Say what cannot wait for a prompt: that the line is down, or the clock nearly out."""
        trouble, clock = self.visit.trouble(), self.visit.client.clock
        if trouble != self._trouble:
            self.app.voice.say(trouble, "trouble")
        late = bool(clock and clock.seat == self.session.seat and clock.seconds <= _WARNING_SECONDS)
        if late and not self._hurried:
            self.app.voice.heed()
            self.app.voice.say(_("Your time is nearly up!"))
        self._trouble, self._hurried = trouble, late

    def _say_something(self) -> None:
        self.app.push(TalkPanel(self.visit))

    def _uncover(self) -> None:
        while self.app.scene is not self:
            self.app.pop()

    def _go_on(self) -> None:
        if self.table.view.winners:
            self.visit.show(OnlinePodium(self.visit, self.table.view, self.session.seating))
        else:
            self.session.next_hand()

    def _draw_tags(self, canvas: Canvas) -> None:
        table = self.table
        for seat, place in enumerate(self.visit.lobby.seats):
            left = not place.person and seat in self.session.seating.people
            if place.away or place.stand_in or left:
                line = _("A mascot is playing") if place.stand_in or left else _("Away")
                height = text.fit(line, _TAG, 166, 46).height + 6
                tag = shapes.box_at(table.layout.nameplate(seat).midtop, 176, height)
                # Clear of the clock's dial.
                tag.y -= height / 2 + (52 if self._is_timed(seat) else 10)
                shapes.plate(canvas, tag, shapes.DARK)
                text.write(canvas, line, tag.inflate(-10, 0), _TAG)

    def _is_timed(self, seat: int) -> bool:
        clock = self.visit.client.clock
        return clock is not None and clock.seat == seat

    def _draw_clock(self, canvas: Canvas) -> None:
        clock, view = self.visit.client.clock, self.table.view
        if clock is None or clock.seat != view.turn or self.director.dealing:
            return
        seconds = math.ceil(clock.seconds)
        late = seconds <= _LAST_SECONDS
        corner = Vector2(self.table.layout.nameplate(clock.seat).topright)
        dial = shapes.box_at(corner + Vector2(-20, -26), 46, 46)
        if late:
            shapes.glow(canvas, dial, theme.RED, self.beat, radius=23)
        shapes.plate(canvas, dial, shapes.Plate(theme.RED if late else theme.WHITE, radius=23))
        style = text.Style(24, theme.WHITE if late else theme.INK, bold=True)
        text.write(canvas, str(seconds), dial, style)
        canvas.draw(canvas.svg("progress/clock.svg", 0.7), (dial.left - 6, dial.centery + 6))

    def _draw_for_the_room(self, canvas: Canvas) -> None:
        """Where a player has buttons, a TV has the way to join."""
        table, layout = self.table, self.table.layout
        draw_qr(canvas, self.visit.link, layout["actions"])
        sign = layout["sort"]
        shapes.plate(canvas, sign, shapes.PANEL)
        label = FRect(sign.x + 8, sign.y + 24, sign.width - 16, 50)
        text.write(canvas, _("Table code"), label, text.Style(22))
        text.write(canvas, self.visit.code, label.move(0, 54), text.Style(40, bold=True))
        seated = table.session.seating.players[layout.bottom]
        face = people.face_of(canvas, seated, 96)
        canvas.draw(face, (layout.rack.x + 74, layout.rack.y + 42))
