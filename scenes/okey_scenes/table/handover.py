"""Passing the screen from one person to the next: arrange, then pass."""

from dataclasses import replace
from functools import partial

from okey.i18n import _
from okey.play.names import own_name
from okey.play.rack import Rack
from okey.play.seating import Player
from okey_scenes import people
from okey_scenes.table.director import Director
from okey_scenes.table.gestures import Gestures
from okey_scenes.table.hurry import Hurry
from okey_scenes.table.overlays.curtain import Curtain
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.state import Table
from okey_scenes.ui.button import Button, Look

_AFTER_THE_THROW = 0.5
"""The button waits this long, so that a second OK after a throw does not press it."""


class Handover:
    """Hidden racks wait to be passed. Open ones turn at once, unless one is being arranged."""

    def __init__(
        self,
        table: Table,
        director: Director,
        gestures: Gestures,
        rack_view: RackView,
        hurry: Hurry,
    ) -> None:
        self._table, self._director, self._hurry = table, director, hurry
        self._gestures, self._rack_view = gestures, rack_view
        self._as_left: Rack | None = None
        self._since_turn = 0.0
        self._arranging = self._passed = False

    @property
    def next_person(self) -> int | None:
        """Who needs the screen next, once the one who has it has played."""
        table, view = self._table, self._table.view
        if not table.is_local or view.seat is None or view.result or self._director.dealing:
            return None
        seats = view.rules.players
        coming = min(table.session.seating.people, key=lambda seat: (seat - view.turn) % seats)
        return None if coming == view.seat else coming

    @property
    def waits(self) -> bool:
        wanted = self._table.session.seating.needs_curtain or self._arranging
        return wanted and not self._passed and self.next_person is not None

    @property
    def offered(self) -> bool:
        return self.waits and self._since_turn >= _AFTER_THE_THROW

    @property
    def awaited(self) -> Player | None:
        """At a shared screen, whom the prompt speaks to or waits for."""
        table, view = self._table, self._table.view
        if not table.is_passed_round or view.result or view.seat is None:
            return None
        # The next person's face would call them to a rack that is still face up.
        return table.session.seating.players[view.seat if self.waits else view.turn]

    def prompt(self) -> str | None:
        if (seat := self.next_person) is None or self._gestures.held:
            return None
        players = self._table.session.seating.players
        if self.waits:
            line = _("Arrange your rack if you like, then pass to {name}.")
            return line.format(name=own_name(players[seat]))
        return None if self._director.may_take_back else self._table.whose_turn

    def buttons(self) -> list[Button]:
        if not self.offered or (seat := self.next_person) is None:
            return []
        player = self._table.session.seating.players[seat]
        first, second, _third = self._table.layout.action_boxes()
        holds_okey = any(piece.tile is self._table.okey for piece in self._gestures.held)
        box = first if holds_okey else first.union(second)
        face = partial(people.face_of, player=player, size=min(76, box.height - 14))
        button = Button(
            "pass", box, _("Pass it on"), self._pass, Look.READY, lit=True, picture=face
        )
        return [replace(button, spoken=_("Pass to {name}").format(name=own_name(player)))]

    def update(self, seconds: float) -> None:
        if self.next_person is None:
            self._forget()
            return
        self._since_turn += seconds
        self._as_left = self._as_left or self._table.rack
        self._arranging |= bool(self._gestures.in_hand) or self._table.rack != self._as_left

    def pass_to(self, seat: int) -> None:
        """It is this person's turn, and somebody else has the screen."""
        table = self._table
        self._director.allow_take_back(self.waits)
        if self.waits:
            return
        self._forget()
        self._gestures.put_down()
        if table.session.seating.needs_curtain:
            table.look_from(None)
            table.app.push(Curtain(table, seat, partial(self._show_rack_to, seat)))
        else:
            table.app.ripple()
            self._show_rack_to(seat)

    def cover(self) -> None:
        """Anyone may come to the menu, so a hidden rack goes back behind its curtain."""
        table, seat = self._table, self._table.view.seat
        hidden = table.is_passed_round and table.session.seating.needs_curtain
        if not hidden or seat is None or self._director.dealing or table.session.view.result:
            return
        self._gestures.put_down()
        self._director.cut()
        table.look_from(None)
        table.show_scores()
        table.app.push(Curtain(table, seat, partial(self._show_rack_to, seat)))

    def _pass(self) -> None:
        self._passed = True
        self._gestures.put_down()
        self._hurry.start()
        if self._table.session.seating.needs_curtain:
            # The screen is changing hands now, though mascots may still have to play.
            self._director.cut()
            self._table.look_from(None)
            self._table.show_scores()

    def _forget(self) -> None:
        self._as_left, self._since_turn = None, 0
        self._arranging = self._passed = False

    def _show_rack_to(self, seat: int) -> None:
        self._table.look_from(seat)
        if self._table.racks.found_unarranged:
            self._table.sort_if_asked()
        self._rack_view.turn_up_in_a_wave()
        self._table.app.audio.play("turn")
