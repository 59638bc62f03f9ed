"""Who is playing: in the middle of a game, a seat passes to a mascot, back, or to a latecomer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from okey.i18n import N_, _
from okey.play.names import AVATARS, own_name
from okey.play.seating import Player, Seating
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus.player_picker import PlayerPicker, enrolled
from okey_scenes.menus.welcome import ask_people
from okey_scenes.panel import Panel
from okey_scenes.pond import Pond, Vista
from okey_scenes.saved.session import SavedSession
from okey_scenes.saved.words import owner_name, stand_in_line
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Press
from okey_scenes.ui.sprite import Sprite

_CARD = (262, 330)


class Seats(Panel):
    """People gather round to change seats, so the pond is behind it, and not somebody's rack."""

    title = N_("Who is playing?")
    box = FRect(60, 60, 1160, 590)
    see_through = dims = False
    public = True

    def __init__(self, app: App, session: SavedSession) -> None:
        super().__init__(app)
        self._session, self._seating = session, session.seating
        self._pond = Pond(Vista.OPEN, app.evening)
        self._news = self._objection = ""

    def spoken(self) -> str:
        return joined(self.heading(), self._news, self._line())

    def buttons(self) -> list[Button]:
        buttons = [self._seat_button(seat, card) for seat, card in enumerate(self._cards())]
        buttons.append(self.done_button())
        if self._changed:
            box = FRect(self.box.x + 28, buttons[-1].box.y, 200, buttons[-1].box.height)
            buttons.append(Button("undo", box, _("Undo"), self._undo, picture=icon("undo")))
        return buttons

    def handle(self, event: Input) -> None:
        # A seat's button turns into its opposite, which a double tap would then press.
        if not (isinstance(event, Press) and event.clicks > 1):
            super().handle(event)

    def back(self) -> None:
        session = self._session
        # Whoever gathered round must not see the rack that was on the screen.
        on_show = session.seat is not None and not session.view.result
        if self._changed or (session.seating.needs_curtain and on_show):
            session.reseat(self._with_latecomers_enrolled())
        else:
            self.app.pop()

    def breathe(self, seconds: float) -> None:
        self._pond.update(seconds, self.app.calm)

    def draw(self, canvas: Canvas) -> None:
        self._pond.draw(canvas)
        super().draw(canvas)

    def draw_contents(self, canvas: Canvas) -> None:
        seating, teams = self._seating, self._session.view.rules.teams
        for seat, card in enumerate(self._cards()):
            fill = theme.TEAMS[seat % 2] if teams else theme.IVORY
            shapes.plate(canvas, card, replace(shapes.CARD, fill=fill))
            player, at = seating.players[seat], Vector2(card.centerx, card.y + 86)
            if player.plays_for:
                canvas.draw(people.face_of(canvas, player.plays_for, 92), at + Vector2(72, 24))
                at.x -= 40
            canvas.draw(people.face_of(canvas, player, 140), at)
            name = stand_in_line(seating, seat) or owner_name(seating, seat)
            room = FRect(card.x + 8, card.y + 164, card.width - 16, 66)
            text.write(canvas, name, room, text.Style(26, bold=True, clips=not player.plays_for))
        text.write(canvas, self._line(), self.inside(416, 40), text.Style(24, bold=True))
        if self._session.counts:
            note = _("If a seat changes hands, the game wins pearls but stays off the leaderboard.")
            text.write(canvas, note, self.inside(458, 34), text.Style(20, theme.SOFT_INK))

    @property
    def _changed(self) -> bool:
        return self._seating != self._session.seating

    def _line(self) -> str:
        if self._objection:
            return self._objection
        if self._changed:
            return _("Press the tick to play on.")
        return _("A mascot can play for someone, or give up its seat to a friend.")

    def _cards(self) -> list[FRect]:
        centre = self.box.centerx, self.box.y + 78 + _CARD[1] / 2
        return shapes.centred_row(centre, len(self._seating.players), _CARD)

    def _seat_button(self, seat: int, card: FRect) -> Button:
        seating, box = self._seating, FRect(card.x + 10, card.bottom - 94, card.width - 20, 84)
        player, name = seating.players[seat], f"seat {seat}"
        if person := player.plays_for:
            label = _("{name} is back").format(name=own_name(person))
            back = partial(self._adopt, seating.with_player(seat, person), label)
            return Button(name, box, label, back, size=22, picture=_face(person))
        if player.mascot:
            spoken = _("Take {mascot}'s seat").format(mascot=own_name(player))
            choose = partial(self._choose_for, seat)
            return Button(name, box, _("Sit here"), choose, picture=icon("plus"), spoken=spoken)
        if len(seating.people) == 1:
            why = _("One person has to stay. To stop for now, save and leave.")
            stay = partial(self._object, why)
            return Button(name, box, _("Must stay"), stay, Look.RESTING, 22, spoken=why)
        passed = self._passed(seat)
        mascot = passed.players[seat]
        label = _("Let {mascot} play").format(mascot=own_name(mascot))
        news = stand_in_line(passed, seat)
        pass_on = partial(self._adopt, passed, news)
        return Button(name, box, label, pass_on, size=22, picture=_face(mascot), spoken=news)

    def _passed(self, seat: int) -> Seating:
        """A latecomer who has only just sat down leaves no claim on the seat."""
        before = self._session.seating.players[seat]
        passed = self._seating.with_stand_in(seat)
        if before.mascot is None:
            return passed
        if all(player.mascot != before.mascot for player in self._seating.players):
            return passed.with_player(seat, before)
        return passed.with_player(seat, replace(before, mascot=passed.players[seat].mascot))

    def _choose_for(self, seat: int) -> None:
        def ask(person: Player) -> None:
            if person.experience:
                sit(person)
            else:
                ask_people(self.app, Seating((person,)), lambda s: sit(s.players[0]), levels=False)

        def sit(person: Player) -> None:
            news = _("{name} joins the game.").format(name=own_name(person))
            self._adopt(self._seating.with_player(seat, person), news)

        owners = self._seating.with_everyone_back()
        worn = {owners.players[other].avatar for other in owners.people}
        guest = Player(avatar=next(avatar for avatar in AVATARS if avatar not in worn))
        PlayerPicker(self.app, owners.with_player(seat, guest), seat, ask).open()

    def _with_latecomers_enrolled(self) -> Seating:
        """Only they are enrolled, as the others' seats may be older than their profiles."""
        seating = self._seating
        for seat in seating.people:
            if self._session.seating.owner(seat).mascot:
                alone = enrolled(self.app, Seating((seating.players[seat],)))
                seating = seating.with_player(seat, alone.players[0])
        return seating

    def _adopt(self, seating: Seating, news: str) -> None:
        self._seating, self._news, self._objection = seating, news, ""

    def _object(self, why: str) -> None:
        self._objection = why
        self.app.audio.play("refuse")

    def _undo(self) -> None:
        self._adopt(self._session.seating, "")


def _face(player: Player) -> Callable[[Canvas], Sprite]:
    return partial(people.face_of, player=player, size=54)
