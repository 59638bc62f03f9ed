"""The table as it is shown now. The other parts of the scene read it, and ask it to change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from okey.engine import Dealt, Drew, Event, Lay, Move, Tile, Tiles, Took, View
from okey.i18n import _
from okey.play.arranging import best_blocks, stands_in_pairs
from okey.play.half_swap import HalfSwap
from okey.play.names import own_name
from okey.play.rack import Piece, Rack
from okey.play.seating import Player
from okey.play.session import Session, TableSession, Update
from okey.play.teaching import Teaching
from okey.storage import Save
from okey_scenes.app import App
from okey_scenes.pond import load_map
from okey_scenes.table.cast import Cast
from okey_scenes.table.flights import Flights
from okey_scenes.table.layout import Layout
from okey_scenes.table.okey101.sets_view import SetsView
from okey_scenes.table.racks import Gesture, Racks
from okey_scenes.table.thinking import Counsel, Reckoning
from okey_scenes.ui.effects import Effects

_NOTICE_SECONDS = 4


@dataclass(frozen=True, slots=True)
class News:
    """A deal or a move, with what it did to the rack. With no events, the view has jumped."""

    events: tuple[Event, ...]
    view: View
    gesture: Gesture
    before: Rack
    after: Rack
    """Before any automatic sort."""

    @property
    def gone(self) -> list[Piece]:
        gone = [piece for _, piece in self.before if not self.after.slot_of(piece)]
        return sorted(gone, key=lambda piece: piece not in self.gesture.pieces)

    @property
    def came(self) -> list[Piece]:
        return [piece for _, piece in self.after if not self.before.slot_of(piece)]


@dataclass(frozen=True, slots=True)
class Sent:
    """A move of which there is no news yet."""

    move: Move
    at: float


@dataclass(frozen=True, slots=True)
class Asked:
    """A press of Teach me that has no answer yet."""

    view: View
    at: float


class Table:
    def __init__(
        self, app: App, session: TableSession, save: Save | None, quiet: bool, tidy: bool
    ) -> None:
        self.app = app
        self.session = session
        self.view = session.view
        self.scores = list(self.view.scores)
        """As shown: they change when the flying points land."""
        self.layout = self._layout(next(iter(session.seating.people), 0))
        self.cast = Cast(app, session.seating, self.layout, quiet)
        self.flights = Flights(app.audio.play)
        self.effects = Effects()
        self.sets = SetsView(self.flights)
        self.racks = Racks(save or session, self.view, self.layout.columns)
        self.teaching: Teaching | None = None
        self.counsel, self.reckoning = Counsel(app.thinker), Reckoning(app.thinker)
        self.asked: Asked | None = None
        self.late_sorts = 0
        self.half: HalfSwap | None = None
        """A swap that is shown as made, and is played once its okey has a place."""
        self.sent: Sent | None = None
        self.listeners: list[Callable[[News], None]] = []
        """Each is told of the news once the rack has followed it."""
        self.notice = ""
        self.notice_until = 0.0
        self._refused_at: Rack | None = None
        """The rack as it stood, if the notice is a refusal."""
        self._save, self._tidy = save, tidy
        self._gesture = Gesture()
        """Of the move just submitted. Online, the news of a draw comes some frames later."""
        self._as_dealt: Rack | None = None
        self.adopt(self.view)
        # A deal that is about to be shown is sorted when it has been heard of.
        if self.racks.found_unarranged and not (self.is_local and session.has_news):
            self.sort_if_asked()

    @property
    def okey(self) -> Tile:
        return self.view.okey

    @property
    def player(self) -> Player:
        return self.session.seating.players[self.layout.bottom]

    @property
    def is_saved(self) -> bool:
        return self._save is not None

    @property
    def is_local(self) -> bool:
        """Whether the game is played on this computer, at this screen's own pace."""
        return isinstance(self.session, Session)

    @property
    def is_passed_round(self) -> bool:
        """Whether several people take turns at this screen now. One who is away does not count."""
        return self.is_local and len(self.session.seating.people) > 1

    @property
    def has_notice(self) -> bool:
        """A refusal goes as soon as the rack is rearranged, since it may no longer be true."""
        stale = self._refused_at is not None and self._refused_at != self.racks.own
        return bool(self.notice) and self.app.time < self.notice_until and not stale

    @property
    def notice_refuses(self) -> bool:
        return self._refused_at is not None

    @property
    def may_take_back(self) -> bool:
        return self.player.take_back and self.session.can_take_back

    @property
    def my_turn(self) -> bool:
        return bool(self.view.can)

    @property
    def whose_turn(self) -> str:
        name = own_name(self.session.seating.players[self.view.turn])
        return _("It is {name}'s turn.").format(name=name)

    @property
    def rack(self) -> Rack:
        return self._as_dealt or self.racks.own

    def submit(self, move: Move, gesture: Gesture) -> None:
        """Play a move, or raise Refused. The gesture comes back with the news of it."""
        self.session.submit(move)
        self._gesture, self.teaching, self.asked, self.notice = gesture, None, None, ""
        self.sent = None if self.session.has_news else Sent(move, self.app.time)

    def show_half(self, half: HalfSwap | None) -> None:
        self.half, self.notice = half, ""
        self.show(self.view, self._as_dealt)

    def face_of(self, piece: Piece) -> Tile:
        return self.okey if self.half and piece is self.half.piece else piece.tile

    def receive(self) -> News | None:
        """The session's next news, if there is any. The rack has followed it, and is saved."""
        if (update := self.session.poll()) is None:
            return None
        gesture, self._gesture = self._gesture, Gesture()
        self.sent = None
        return self._follow(update, gesture)

    def take_back(self) -> News:
        seat, before = self.layout.bottom, self.racks.own
        tile = self.view.piles[seat][-1]
        self.session.take_back()
        view = self.session.view
        self.racks.return_throw(view, tile)
        return self._spread(News((Took(seat, tile),), view, Gesture(), before, self.racks.own))

    def sort_if_asked(self, unseen: bool = False) -> None:
        """A rack that is `unseen` for now can wait for the worker."""
        view = self.racks.view
        if view.seat is None or not (self.player.auto_sort or self._tidy):
            return
        find = partial(best_blocks, in_pairs=stands_in_pairs(self.racks.own, view))
        # Only a rack that could open now is slow to sort. A review must point at its own at once.
        slow = Lay.kind in view.can and not view.openings[view.seat]
        if (slow or unseen) and not self._tidy:
            self.reckoning.ask(find, view, self._tidy_into)
        else:
            self._tidy_into(find(view))

    def sort_late(self, blocks: Sequence[Tiles]) -> bool:
        """Answer an earlier press. False if the rack's tiles have changed since."""
        done = self.racks.sort_into(blocks)
        self.late_sorts += done
        return done

    def expect_no_news(self) -> None:
        self.sent = None

    def show(self, view: View, as_dealt: Rack | None = None) -> None:
        """Draw this view from now on and, for the length of a deal, the rack as it was dealt."""
        self.view, self._as_dealt = view, as_dealt
        self.cast.speak_over_sheet(bool(view.result and view.result.charges))
        if view.rules.variant.lays_sets:
            self.sets.place((self.half.seen if self.half else view).sets, self.layout, view.history)

    def show_scores(self) -> None:
        self.scores = list(self.view.scores)

    def show_score(self, seat: int, score: int) -> None:
        self.scores[seat] = score
        self.app.audio.play("point")

    def look_from(self, seat: int | None, turn_to: int | None = None) -> None:
        """Change whose eyes the screen looks through, and drop all that was theirs."""
        self.session.look_from(seat)
        self.flights.clear()
        self.reckoning.drop()
        self.teaching, self.half, self.notice = None, None, ""
        self.adopt(self.session.view, turn_to)

    def adopt(self, view: View, turn_to: int | None = None) -> None:
        """Go to this view with no news of it. An onlooker's can be turned to any seat."""
        bottom = next(seat for seat in (view.seat, turn_to, self.layout.bottom) if seat is not None)
        if (bottom, self.app.settings.larger) != (self.layout.bottom, self.layout.larger):
            self.layout = self._layout(bottom)
            self.cast.sit(self.layout)
        self.racks.adopt(view, self.layout.columns)
        self.show(view)

    def change_help(self, changed: Player) -> None:
        """Switch help on or off for the person at the bottom, for this game and the next."""
        seating = self.session.seating
        self.session.seating = seating.with_player(self.layout.bottom, changed)
        if self._save:
            self._save.keep_seating(self.session.seating)
        if seating == self.app.settings.last_seating:
            self.app.change_settings(last_seating=self.session.seating)
        self.app.store.profiles.keep_help(changed, since=seating.players[self.layout.bottom])
        if self._as_dealt:
            self.reckoning.drop()
            self.racks.arrange(self._as_dealt)
            self.sort_if_asked()

    def tell(self, line: str) -> None:
        """Show a line for a few seconds, in place of the prompt."""
        self.notice, self.notice_until = line, self.app.time + _NOTICE_SECONDS
        self._refused_at = None

    def drop_notice(self) -> None:
        self.notice = ""

    def explain(self, why: str) -> None:
        """Say why something cannot be done."""
        self.tell(why)
        self._refused_at = self.racks.own
        self.app.audio.play("refuse")

    def teach(self, teaching: Teaching | None) -> None:
        self.teaching = teaching

    def ask_hops(self) -> None:
        self.drop_notice()
        self.asked = self.asked or Asked(self.view, self.app.time)

    def drop_question(self) -> None:
        self.asked = None

    def correct(self, why: str) -> None:
        """Have Hops say why a try was wrong, still pointing where he was."""
        self.teaching = replace(self.teaching, words=why) if self.teaching else Teaching(why)
        self.app.audio.play("refuse")

    def close(self) -> None:
        self.counsel.drop()
        if self._as_dealt:
            # Or a game that is left during its deal would keep an unsorted rack.
            self.reckoning.settle()
        self.reckoning.drop()
        if self._save:
            self._save.close()
            self._save = None

    def _tidy_into(self, blocks: Sequence[Tiles]) -> None:
        line = self.racks.tidy(blocks)
        if line and not self._tidy:
            self.tell(line)

    def _follow(self, update: Update, gesture: Gesture) -> News:
        view, before = update.view, self.racks.own
        self.racks.follow(update, gesture)
        news = News(update.events, view, gesture, before, self.racks.own)
        first = next(iter(update.events), None)
        # Advice is for one position, and a server may move for a player who is out of time.
        if isinstance(first, Dealt | None) or (self.teaching and self.teaching.advice):
            self.teaching = None
        fetched = isinstance(first, Drew | Took) and first.seat == view.seat
        if isinstance(first, Dealt) or (fetched and not gesture.place):
            self.sort_if_asked(unseen=not fetched and self.is_saved)
        return self._spread(news)

    def _spread(self, news: News) -> News:
        self._as_dealt = self.half = None
        # Others' moves can wait to be shown, but the view never disagrees with the rack.
        if news.gone or news.came:
            self.view = news.view
        for listener in self.listeners:
            listener(news)
        return news

    def _layout(self, bottom: int) -> Layout:
        larger, open_racks = self.app.settings.larger, bool(self.session.open_racks())
        return Layout(load_map(), self.view.rules, bottom, larger, open_racks)
