"""How each piece of news looks. The move is made and the rack saved before any of this begins."""

from collections.abc import Iterator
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
    Took,
)
from okey.engine.okey101.penalties import penalties_in, penalty_of
from okey.play.names import own_name
from okey.play.rack import Piece
from okey.play.verdict import show_text
from okey_scenes.mascots import THROW_RELEASE, Mood
from okey_scenes.table import flights, reactions
from okey_scenes.table.deal import DealShow
from okey_scenes.table.flights import Flight
from okey_scenes.table.ledger import Ledger
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.state import News, Table
from okey_scenes.ui.effects import POINTS_SECONDS

Script = Iterator[float]
"""Each number that a script yields is a wait in seconds."""

_IN_HAND = 0.5
_REACH_SECONDS = 0.2
_BETWEEN_TILES = 0.05


class Animations:
    def __init__(self, table: Table, rack_view: RackView, ledger: Ledger) -> None:
        self.dealing: DealShow | None = None
        self._table, self._rack_view, self._ledger = table, rack_view, ledger

    def of(self, news: News) -> Script:
        table = self._table
        if not news.events:
            self._jump(news)
            self._rack_view.bring_in(news.came, Vector2(table.layout["ritual"].center))
            return
        if not isinstance(news.events[0], Dealt):
            self._ledger.expect(news)
        if isinstance(first := news.events[0], Laid | Added | Swapped):
            yield from self._lay(first, news)
        else:
            for event in news.events:
                yield from self._play(event, news)

    def of_take_back(self, news: News) -> Script:
        self._jump(news)
        seat = self._table.layout.bottom
        return self._fetch(seat, None, seat, news)

    def stop(self) -> None:
        self.dealing = None
        self._ledger.pay_all()

    def _jump(self, news: News) -> None:
        self._table.flights.clear()
        self._table.show(news.view)
        self._ledger.jump_to(news.view)

    def _play(self, event: Event, news: News) -> Script:
        table, rules = self._table, news.view.rules
        match event:
            case Dealt():
                yield from self._deal(news)
            case Drew(seat, tile):
                yield from self._fetch(seat, tile, None, news)
            case Took(seat, tile):
                yield from self._fetch(seat, tile, rules.before(seat), news)
            case Threw(seat, tile):
                yield from self._throw(seat, tile, seat, news)
                if penalty := penalty_of(event):
                    self._ledger.pay(penalty, Vector2(table.layout.pile(seat).center))
                    yield POINTS_SECONDS
                self._announce_turn()
            case GaveBack(seat, tile):
                yield from self._throw(seat, tile, rules.before(seat), news)
            case Showed():
                yield from self._show(event, news)
            case HandEnded(result) if result.finisher is not None and result.tile:
                # The middle of the 101 table is full of sets.
                pile = result.finisher if rules.variant.lays_sets else None
                yield from self._throw(result.finisher, result.tile, pile, news)
        reactions.react(table, event)
        if isinstance(event, HandEnded):
            yield 0.25 if reactions.people_who_won(table) else 0.8

    def _deal(self, news: News) -> Script:
        table = self._table
        self._jump(news)
        table.show(news.view, as_dealt=news.after)
        for seat in table.cast.puppets:
            table.cast.act(seat, Mood.IDLE)
        self.dealing = DealShow(table, table.cast.random)
        yield from self.dealing.sounds()
        self.dealing = None
        self._rack_view.turn_up_in_a_wave()
        table.show(news.view)
        self._announce_turn()
        yield 0.5

    def _fetch(self, seat: int, tile: Tile | None, pile: int | None, news: News) -> Script:
        table, layout, gesture = self._table, self._table.layout, news.gesture
        source = layout["stock"] if pile is None else layout.pile(pile)
        start, size = Vector2(source.center), layout.zoom_of(source)
        face_up = float(pile is not None)
        table.flights.land(("pile", pile))
        if seat == news.view.seat and (piece := table.racks.newest):
            flight = Flight(
                tile=piece.tile,
                start=gesture.start or start,
                end=partial(self._rack_view.home, piece),
                to=piece,
                sizes=(layout.zoom if gesture.place else size, layout.zoom),
                turns=(face_up, 1),
                sound="slot",
                seconds=0.3 if gesture.place else flights.SECONDS,
            )
        else:
            table.cast.act(seat, Mood.REACH, start)
            table.cast.watch(start)
            yield _REACH_SECONDS
            flight = Flight(
                tile=tile,
                start=start,
                end=partial(table.cast.hand, seat),
                to=("seat", seat),
                sizes=(size, _IN_HAND),
                turns=(face_up, 0),
                seconds=0.42,
            )
        table.show(news.view)
        table.app.audio.play("draw")
        yield from self._fly(flight)

    def _throw(self, seat: int, tile: Tile, pile: int | None, news: News) -> Script:
        table, layout = self._table, self._table.layout
        target = layout["middle"] if pile is None else layout.pile(pile)
        end = Vector2(target.center)
        if seat == news.view.seat:
            piece = _pop(news.gone, tile)
            start, size = self._left_from(piece, news), layout.zoom
            face_up = float(not piece.face_down)
            table.flights.land(piece)
        else:
            table.cast.act(seat, Mood.THROW, end)
            yield THROW_RELEASE
            start, size, face_up = table.cast.hand(seat), _IN_HAND, 0
        table.show(news.view)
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

    def _lay(self, first: Laid | Added | Swapped, news: News) -> Script:
        """Each tile flies from its rack to its place in a set."""
        table, view, seat = self._table, news.view, first.seat
        mine, gone = seat == view.seat, news.gone
        if not mine:
            middle = Vector2(table.layout["sets"].center)
            table.cast.act(seat, Mood.THROW, middle)
            table.cast.watch(middle)
            yield THROW_RELEASE
        won_from = table.sets.centre(first.set, first.at) if isinstance(first, Swapped) else None
        trips = []
        events, won_size = news.events, table.sets.zoom
        if won_from is not None and mine and news.gesture.exchanged:
            won_from = self._left_from(news.gesture.pieces[0], news)
            events, won_size = events[1:], table.layout.zoom
        for tile, at, position in (arrival for e in events for arrival in _arrivals(e)):
            if won_from is not None and tile is view.okey:
                start, size, won_from = won_from, won_size, None
            elif mine:
                start, size = self._left_from(_pop(gone, tile), news), table.layout.zoom
            else:
                start, size = table.cast.hand(seat), _IN_HAND
            trips.append((tile, at, position, start, size))
        table.show(view)
        for count, (tile, at, position, start, size) in enumerate(trips):
            flight = Flight(
                tile=tile,
                start=start,
                end=partial(table.sets.centre, at, position),
                to=("laid", at, position),
                sizes=(size, table.sets.zoom),
                turns=(float(mine), 1),
                sound="clack",
                age=-count * _BETWEEN_TILES,
            )
            table.flights.launch(flight)
        if won_from is not None and mine:
            self._rack_view.bring_in(news.came, won_from)
        elif won_from is not None:
            hand, sizes = partial(table.cast.hand, seat), (table.sets.zoom, _IN_HAND)
            table.flights.launch(Flight(tile=view.okey, start=won_from, end=hand, sizes=sizes))
        yield flights.SECONDS + len(trips) * _BETWEEN_TILES
        penalties = penalties_in(news.events)
        if not penalties:
            reactions.react(table, first)
        for penalty in penalties:
            _tile, at, position, *_way = trips[0]
            self._ledger.pay(penalty, table.sets.centre(at, position))
            reactions.react(table, penalty)
            yield POINTS_SECONDS

    def _show(self, event: Showed, news: News) -> Script:
        table = self._table
        twin = table.layout["indicator"]
        beside = Vector2(twin.center) + Vector2(-twin.width * 0.9, -twin.height * 0.3)
        piece = next((p for _, p in table.rack if p.tile is event.tile), None)
        mine = piece if event.seat == news.view.seat else None
        home = partial(self._rack_view.home, mine) if mine else partial(table.cast.hand, event.seat)
        size, face_up = (table.layout.zoom, 1) if mine else (_IN_HAND, 0)
        zoom = table.layout.zoom_of(twin)
        table.show(news.view)
        table.cast.act(event.seat, Mood.REACH, beside)
        table.app.audio.play("show")
        if event.seat != news.view.seat:
            table.tell(show_text(own_name(table.session.seating.players[event.seat])))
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
                self._ledger.fly(seat, change, beside)
        yield POINTS_SECONDS + 0.4

    def _left_from(self, piece: Piece, news: News) -> Vector2:
        dragged = news.gesture.start if piece in news.gesture.pieces else None
        return dragged or self._rack_view.where(piece, news.before)

    def _fly(self, flight: Flight) -> Script:
        self._table.flights.launch(flight)
        for step in range(1, 6):
            self._table.cast.watch(flight.start.lerp(flight.end(), step / 5))
            yield flight.seconds / 5

    def _announce_turn(self) -> None:
        self._table.cast.watch(None)
        if self._table.my_turn:
            self._table.app.audio.play("turn")


def _pop(pieces: list[Piece], tile: Tile) -> Piece:
    """A table that is rejoined online can tell of a tile that this rack never showed."""
    tiles = [piece.tile for piece in pieces]
    return pieces.pop(tiles.index(tile)) if tile in tiles else Piece(tile)


def _arrivals(event: Event) -> list[tuple[Tile, int, int]]:
    """Each tile that the event puts on the table, with its set and its position there."""
    match event:
        case Laid(first=first, sets=sets):
            return [
                (placed.tile, at, position)
                for at, table_set in enumerate(sets, first)
                for position, placed in enumerate(table_set.tiles)
            ]
        case Added():
            return [(event.tile.tile, event.set, event.at)]
        case Swapped():
            return [(event.tile, event.set, event.at)]
    return []
