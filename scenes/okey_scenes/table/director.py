"""Plays the session's news on the table, one event after another, timed by the clock."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Vector2

from okey.engine import (
    Added,
    Dealt,
    Drew,
    Event,
    GaveBack,
    HandEnded,
    Laid,
    Showed,
    Swapped,
    Threw,
    Tile,
    Tiles,
    Took,
    View,
)
from okey.play.arranging import tidied
from okey.play.rack import Piece, Rack, Slot
from okey_scenes.mascots import THROW_RELEASE, Mood
from okey_scenes.table import deal, flights, reactions
from okey_scenes.table.deal import DealShow
from okey_scenes.table.flights import Flight
from okey_scenes.table.okey101.lays import show_lays
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.seats import score_box
from okey_scenes.table.state import Gesture, Table
from okey_scenes.ui.effects import POINTS_SECONDS

Script = Iterator[float]
"""Each number that a script yields is a wait in seconds."""

TAKE_BACK_SECONDS = 4.0
_IN_HAND = 0.5
_REACH_SECONDS = 0.2
_THINKING = {"hops": 0.5, "pip": 0.3, "shelly": 0.75}


class Director:
    def __init__(
        self, table: Table, rack_view: RackView, at_rest: Callable[[], Script | None]
    ) -> None:
        """`at_rest` is asked what comes next whenever there is no news."""
        self.dealing: DealShow | None = None
        self._table = table
        self._rack_view = rack_view
        self._at_rest = at_rest
        self._script: Script | None = None
        self._wait = 0.0
        self._thrown_from: Slot | None = None
        self._racks_before: dict[Tiles, Rack] = {}

    @property
    def busy(self) -> bool:
        return self._script is not None

    def update(self, seconds: float) -> None:
        if self.dealing:
            self.dealing.time += seconds
            self._table.cast.watch(self.dealing.centre_of_interest)
        self._wait -= seconds
        while self._wait <= 0 and self._step():
            pass

    def catch_up(self) -> None:
        """Show the player's own move now, cutting short whatever was being waited for."""
        while self._table.session.has_news:
            self._wait = 0
            self._step()

    def cut(self) -> None:
        """Drop whatever is being shown, and go straight to the news."""
        self._script = self.dealing = None
        self.catch_up()

    def skip_deal(self) -> None:
        while self.dealing:
            self._wait = 0
            self._step()

    def return_throw(self, tile: Tile) -> None:
        """Bring back a throw that the session has forgotten."""
        table = self._table
        table.flights.clear()
        seat = table.layout.bottom
        gesture = Gesture(place=self._thrown_from)
        self._script = self._fetch(seat, tile, seat, table.session.view, gesture)
        self._wait, table.may_take_back = 0, False
        self._step()
        table.scores = list(table.view.scores)

    def _step(self) -> bool:
        """Go on to the next wait. False when there is nothing to play."""
        self._script = self._script or self._next_script()
        if self._script is None:
            self._wait = 0
            return False
        wait = next(self._script, None)
        if wait is None:
            self._script = None
        else:
            self._wait += wait
        return True

    def _next_script(self) -> Script | None:
        return self._news() if self._table.session.has_news else self._at_rest()

    def think(self, seat: int) -> Script:
        cast = self._table.cast
        self._table.session.think()
        mascot = self._table.session.seating.players[seat].mascot or "hops"
        pause = _THINKING[mascot] * cast.random.uniform(0.7, 1.3)
        if self._table.view.must_draw:
            yield pause / 2
        else:
            cast.act(seat, Mood.THINK)
            yield pause
        yield from self._news()

    def _news(self) -> Script:
        table = self._table
        while (update := table.session.poll()) is None:
            yield 0.03
        gesture, table.gesture = table.gesture, Gesture()
        if not update.events:
            self._settle(update.view)
        elif lays := [
            event for event in update.events if isinstance(event, Laid | Added | Swapped)
        ]:
            if table.my_turn:
                self._racks_before[table.view.rack] = table.rack
            yield from show_lays(table, self._rack_view, lays, update.view, gesture)
        else:
            for event in update.events:
                yield from self._play(event, update.view, gesture)
        table.adopt(update.view)
        if table.player.take_back and table.session.can_take_back:
            table.may_take_back = True
            yield TAKE_BACK_SECONDS * table.app.pace
            table.may_take_back = False

    def _settle(self, view: View) -> None:
        """Adopt a view that no event leads to, as after an undo. Tiles glide back to the rack."""
        table = self._table
        if (view.hand_number, view.indicator) != (table.view.hand_number, table.view.indicator):
            table.clear_racks()
        table.flights.clear()
        before = {piece for _, piece in table.rack}
        if view.rack in self._racks_before:
            table.arrange(self._racks_before[view.rack])
        table.adopt(view)
        table.scores, table.teaching = list(view.scores), None
        returned = [piece for _, piece in table.rack if piece not in before]
        self._rack_view.bring_in(returned, Vector2(table.layout["ritual"].center))

    def _play(self, event: Event, view: View, gesture: Gesture) -> Script:
        table = self._table
        match event:
            case Dealt():
                yield from self._deal(view)
            case Drew(seat, tile):
                yield from self._fetch(seat, tile, None, view, gesture)
            case Took(seat, tile):
                yield from self._fetch(seat, tile, view.rules.before(seat), view, gesture)
            case Threw(seat, tile, penalty):
                self._racks_before.clear()
                yield from self._throw(seat, tile, seat, view, gesture)
                if penalty:
                    start, end = table.layout.pile(seat).center, score_box(table, seat).center
                    table.effects.fly_points(penalty, start, end, partial(self._score, seat))
                    yield POINTS_SECONDS
                self._announce_turn()
            case GaveBack(seat, tile):
                yield from self._throw(seat, tile, view.rules.before(seat), view, gesture)
            case Showed():
                yield from self._show(event, view)
            case HandEnded(result) if result.finisher is not None and result.tile:
                yield from self._throw(result.finisher, result.tile, None, view, gesture)
        reactions.react(table, event)
        if isinstance(event, HandEnded):
            yield 0.8

    def _deal(self, view: View) -> Script:
        table = self._table
        self._racks_before.clear()
        table.clear_racks()
        table.flights.clear()
        table.adopt(view)
        table.scores = list(view.scores)
        for seat in table.cast.puppets:
            table.cast.act(seat, Mood.IDLE)
        self.dealing = DealShow(table, table.cast.random)
        time = 0.0
        for start, sound in deal.SOUNDS:
            yield start - time
            time = start
            if self.dealing.time >= start - 0.01:
                table.app.audio.play(sound)
        yield deal.SECONDS - time
        self.dealing = None
        self._rack_view.turn_up_in_a_wave()
        self.sort_if_asked()
        self._announce_turn()
        yield 0.5

    def _fetch(
        self, seat: int, tile: Tile | None, pile: int | None, view: View, gesture: Gesture
    ) -> Script:
        table = self._table
        layout = table.layout
        source = layout["stock"] if pile is None else layout.pile(pile)
        start, size = Vector2(source.center), layout.zoom_of(source)
        face_up = float(pile is not None)
        table.flights.land(("pile", pile))
        if seat == view.seat and tile:
            piece = table.newest = Piece(tile)
            rack, place = table.rack, gesture.place
            table.arrange(rack.placed((piece,), *place) if place else rack.added(piece))
            flight = Flight(
                tile=tile,
                start=gesture.start or start,
                end=partial(self._rack_view.home, piece),
                to=piece,
                sizes=(layout.zoom if place else size, layout.zoom),
                turns=(face_up, 1),
                sound="slot",
                seconds=0.3 if place else flights.SECONDS,
            )
        else:
            table.cast.act(seat, Mood.REACH, start)
            table.cast.watch(start)
            yield _REACH_SECONDS
            end = partial(table.cast.hand, seat)
            flight = Flight(
                tile=tile,
                start=start,
                end=end,
                to=("seat", seat),
                sizes=(size, _IN_HAND),
                turns=(face_up, 0),
                seconds=0.42,
            )
        table.adopt(view)
        if seat == view.seat and not gesture.place:
            self.sort_if_asked()
        table.app.audio.play("draw")
        yield from self._fly(flight)

    def _throw(
        self, seat: int, tile: Tile, pile: int | None, view: View, gesture: Gesture
    ) -> Script:
        table = self._table
        layout = table.layout
        target = layout["middle"] if pile is None else layout.pile(pile)
        end = Vector2(target.center)
        if seat == view.seat:
            piece = table.piece_of(tile, gesture)
            start = gesture.start or self._rack_view.where(piece)
            size, face_up = layout.zoom, float(not piece.face_down)
            self._thrown_from = table.rack.slot_of(piece)
            table.flights.land(piece)
            table.arrange(table.rack.without(piece))
            table.newest = None
        else:
            table.cast.act(seat, Mood.THROW, end)
            yield THROW_RELEASE
            start, size, face_up = table.cast.hand(seat), _IN_HAND, 0
        table.adopt(view)
        near = start.distance_to(end) < 70
        flight = Flight(
            tile=tile,
            start=start,
            end=lambda: end,
            to="middle" if pile is None else ("pile", pile),
            sizes=(size, 1.2 if pile is None else layout.zoom_of(target)),
            turns=(face_up, 1),
            spin=0 if near else table.cast.random.choice((-18, 18)),
            sound="clack",
            seconds=0.25 if near else flights.SECONDS,
        )
        yield from self._fly(flight)

    def _show(self, event: Showed, view: View) -> Script:
        table = self._table
        twin = table.layout["indicator"]
        beside = Vector2(twin.center) + Vector2(-twin.width * 0.9, -twin.height * 0.3)
        piece = next((p for _, p in table.rack if p.tile is event.tile), None)
        mine = piece if event.seat == view.seat else None
        home = partial(self._rack_view.home, mine) if mine else partial(table.cast.hand, event.seat)
        size, face_up = (table.layout.zoom, 1) if mine else (_IN_HAND, 0)
        zoom = table.layout.zoom_of(twin)
        table.adopt(view)
        table.cast.act(event.seat, Mood.REACH, beside)
        table.app.audio.play("show")
        trip = partial(Flight, tile=event.tile, to=mine)
        yield from self._fly(
            trip(start=home(), end=lambda: beside, sizes=(size, zoom), turns=(face_up, 1))
        )
        # A flight that has not started yet waits where it is, which holds the twin up to be seen.
        table.flights.launch(
            trip(start=beside, end=home, sizes=(zoom, size), turns=(1, face_up), age=-1.0)
        )
        if not table.app.calm:
            table.effects.burst(["sparkle"], beside, 10, power=240)
        for seat, change in enumerate(event.changes):
            if change:
                landed = partial(self._score, seat)
                table.effects.fly_points(change, beside, score_box(table, seat).center, landed)
        yield POINTS_SECONDS + 0.4

    def _score(self, seat: int) -> None:
        table = self._table
        result = table.view.result
        table.scores[seat] = table.view.scores[seat] - (result.changes[seat] if result else 0)
        table.app.audio.play("point")

    def _fly(self, flight: Flight) -> Script:
        self._table.flights.launch(flight)
        for step in range(1, 6):
            self._table.cast.watch(flight.start.lerp(flight.end(), step / 5))
            yield flight.seconds / 5

    def sort_if_asked(self) -> None:
        table = self._table
        if (table.player.auto_sort or table.sorts_itself) and table.view.seat is not None:
            table.arrange(tidied(table.rack, table.view))

    def _announce_turn(self) -> None:
        table = self._table
        table.cast.watch(None)
        if table.my_turn:
            table.app.audio.play("turn")
