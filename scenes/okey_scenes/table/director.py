"""Plays the session's news on the table, one event after another, timed by the clock."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Vector2

from okey.engine import Dealt, Drew, Event, HandEnded, Showed, Threw, Tile, Took, View
from okey.play.arranging import sorted_rack
from okey.play.rack import Piece, Slot
from okey.solver import Sort
from okey_scenes.mascots import THROW_RELEASE, Mood
from okey_scenes.table import deal, flights, reactions
from okey_scenes.table.deal import DealShow
from okey_scenes.table.flights import Flight
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.seats import score_box
from okey_scenes.table.table import Gesture, Table
from okey_scenes.ui.effects import POINTS_SECONDS

Script = Iterator[float]
"""Each number that a script yields is a wait in seconds."""

TAKE_BACK_SECONDS = 4.0
_IN_HAND = 0.5
_REACH_SECONDS = 0.2
_THINKING = {"hops": 0.5, "pip": 0.3, "shelly": 0.75}


class Director:
    def __init__(
        self,
        table: Table,
        rack_view: RackView,
        hand_ended: Callable[[], None],
        pass_to: Callable[[int], None],
    ) -> None:
        self.dealing: DealShow | None = None
        self._table = table
        self._rack_view = rack_view
        self._hand_ended = hand_ended
        self._pass_to = pass_to
        self._script: Script | None = None
        self._wait = 0.0
        self._thrown_from: Slot | None = None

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
        table = self._table
        view = table.view
        if table.session.has_news:
            return self._news()
        if view.result:
            self._hand_ended()
        elif view.turn not in table.session.seating.people:
            return self._think(view.turn)
        elif view.turn != view.seat:
            self._pass_to(view.turn)
        return None

    def _think(self, seat: int) -> Script:
        cast = self._table.cast
        pause = _THINKING[cast.puppets[seat].name] * cast.random.uniform(0.7, 1.3)
        if self._table.view.must_draw:
            yield pause / 2
        else:
            cast.act(seat, Mood.THINK)
            yield pause
        yield from self._news()

    def _news(self) -> Script:
        table = self._table
        update = table.session.poll()
        if update is None:
            yield 0.05
            return
        for event in update.events:
            yield from self._play(event, update.view)
        table.adopt(update.view)
        if table.player.take_back and table.session.can_take_back:
            table.may_take_back = True
            yield TAKE_BACK_SECONDS * table.app.pace
            table.may_take_back = False

    def _play(self, event: Event, view: View) -> Script:
        table = self._table
        gesture, table.gesture = table.gesture, Gesture()
        match event:
            case Dealt():
                yield from self._deal(view)
            case Drew(seat, tile):
                yield from self._fetch(seat, tile, None, view, gesture)
            case Took(seat, tile):
                yield from self._fetch(seat, tile, view.rules.before(seat), view, gesture)
            case Threw(seat, tile):
                yield from self._throw(seat, tile, view, gesture, finishing=False)
            case Showed():
                yield from self._show(event, view)
            case HandEnded(result) if result.finisher is not None and result.tile:
                yield from self._throw(result.finisher, result.tile, view, gesture, finishing=True)
        reactions.react(table, event)
        if isinstance(event, HandEnded):
            yield 0.8

    def _deal(self, view: View) -> Script:
        table = self._table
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
        self._sort_if_asked()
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
            self._sort_if_asked()
        table.app.audio.play("draw")
        yield from self._fly(flight)

    def _throw(
        self, seat: int, tile: Tile, view: View, gesture: Gesture, finishing: bool
    ) -> Script:
        table = self._table
        layout = table.layout
        target = layout["middle"] if finishing else layout.pile(seat)
        end = Vector2(target.center)
        if seat == view.seat:
            piece = gesture.piece or next(p for _, p in table.rack if p.tile is tile)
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
            to="middle" if finishing else ("pile", seat),
            sizes=(size, 1.2 if finishing else layout.zoom_of(target)),
            turns=(face_up, 1),
            spin=0 if near else table.cast.random.choice((-18, 18)),
            sound="clack",
            seconds=0.25 if near else flights.SECONDS,
        )
        yield from self._fly(flight)
        self._announce_turn()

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

    def _sort_if_asked(self) -> None:
        table = self._table
        if table.player.auto_sort:
            table.arrange(sorted_rack(table.rack, table.okey, Sort.RUNS))

    def _announce_turn(self) -> None:
        table = self._table
        table.cast.watch(None)
        if table.my_turn:
            table.app.audio.play("turn")
