"""The one table scene. It wires the parts together and decides what lies on top of what."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from okey import i18n, words
from okey.engine import Move, Reason
from okey.i18n import _
from okey.play import adding, best_opening, history
from okey.play.rack import Piece
from okey.play.session import TableSession
from okey.storage import Save
from okey_scenes.app import App
from okey_scenes.ask import Ask
from okey_scenes.menus.podium import Podium
from okey_scenes.pond import Vista
from okey_scenes.pond_scene import PondScene
from okey_scenes.table import board, drawing, hud, keys, preparing, seats, spots, standings, waiting
from okey_scenes.table.actions import Actions
from okey_scenes.table.animations import Animations, Script
from okey_scenes.table.classic import ClassicControls
from okey_scenes.table.controls import Controls
from okey_scenes.table.director import Director
from okey_scenes.table.gestures import Gestures
from okey_scenes.table.handover import Handover
from okey_scenes.table.hurry import Hurry
from okey_scenes.table.ledger import Ledger
from okey_scenes.table.narration.narrator import Narrator
from okey_scenes.table.okey101.controls import Controls101
from okey_scenes.table.overlays.curtain import Curtain
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.overlays.pause import Pause
from okey_scenes.table.overlays.score_sheet import ScoreSheet
from okey_scenes.table.rack_buttons import rack_buttons
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.state import Table
from okey_scenes.table.teacher import Teacher
from okey_scenes.table.zones import Zone, zones
from okey_scenes.ui.button import Button, art, menu_button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Key, Press
from okey_scenes.ui.once import once_a_frame

_MOST_FRAMES_BEHIND = 2


class TableScene(PondScene):
    vista = Vista.TABLE
    is_menu = False
    quiet = False
    """Whether the mascots speak only when they are poked."""
    tidy = False
    """Whether the rack sorts itself, whatever help its player has asked for."""
    banner_place = "prompt"

    def __init__(
        self, app: App, session: TableSession, save: Save | None, play_again: Callable[[], None]
    ) -> None:
        super().__init__(app)
        app.thinker.wake(adding, history, best_opening)
        self.table = Table(app, session, save, self.quiet, self.tidy)
        self.rack_view = RackView(self.table)
        ledger = Ledger(self.table)
        self.banner = ledger.banner
        animations = Animations(self.table, self.rack_view, ledger)
        self.director = Director(self.table, animations, self.at_rest)
        self.actions = Actions(self.table, self.director, self)
        self.controls: Controls = (
            Controls101(self.table, self.actions, self.rack_view)
            if self.table.view.rules.variant.lays_sets
            else ClassicControls(self.table, self.actions)
        )
        self.gestures = Gestures(self.table, self.actions, self.zones)
        self.hurry = Hurry(self.table, self.director)
        self.handover = Handover(
            self.table, self.director, self.gestures, self.rack_view, self.hurry
        )
        self.teacher = Teacher(
            self.table, self.place_of, self.buttons, lambda: self.gestures.in_hand, self.actions
        )
        self.narrator = Narrator(self)
        self._play_again = play_again
        self._step: Hashable = None
        self._language = i18n.language()
        self._warmed: Canvas | None = None
        self._fresh, self._frames_behind = object(), 0
        self.table.listeners.append(partial(preparing.hear, self.table))
        self.director.catch_up()

    @property
    def busy(self) -> bool:
        return self.director.busy or bool(self.table.flights)

    @property
    def awaits_player(self) -> bool:
        return (self.table.my_turn or self.handover.waits) and not self.director.dealing

    def banner_box(self) -> FRect | None:
        return self.banner.box(self.table.layout[self.banner_place], self.awaits_player)

    def is_on_banner(self, press: Press) -> bool:
        box = self.banner_box()
        return box is not None and bool(box.collidepoint(press.at))

    def prompt(self) -> str:
        if line := waiting.waiting_line(self.table):
            return line
        if self.table.teaching and self.table.teaching.spots and self.table.my_turn:
            # Later in the turn, the way from the rack to the pile crosses the prompt's place.
            begins = self.table.is_passed_round and self.table.view.must_draw
            return self.table.whose_turn if begins else ""
        own = partial(hud.prompt, self.table, self.controls, self.gestures.held, self.director)
        return self.handover.prompt() or own()

    def corner(self) -> str:
        return hud.hand_number(self.table.view)

    def why_wait(self) -> str:
        """The answer to a move that is tried when there is none to make."""
        return words.refusal(Reason.NOT_YOUR_TURN)

    def objection(self, move: Move) -> str | None:
        """Lets a lesson turn a move down, with its reason."""
        return None

    def question(self, piece: Piece, throw: Callable[[], object]) -> Ask | None:
        return self.controls.question(piece, throw)

    def played(self, move: Move) -> None:
        """The player has made this move."""

    @once_a_frame
    def zones(self) -> list[Zone]:
        in_hand = self.gestures.in_hand
        return zones(self.table, self.actions, in_hand) + self.controls.zones(in_hand)

    @once_a_frame
    def buttons(self) -> list[Button]:
        table, layout = self.table, self.table.layout
        buttons = [
            menu_button(layout["menu"], self.pause),
            Button(
                "scores",
                layout["scores"],
                _("Scores"),
                self.show_scores,
                size=20,
                picture=art("progress/chart", 0.62),
            ),
        ]
        if table.view.seat is not None:
            buttons += rack_buttons(table, self.actions, self.controls, self.gestures.held)
        holds_okey = any(piece.tile is table.okey for piece in self.gestures.held)
        # These take the places of buttons that are of no use while others play.
        for button in self.handover.buttons() or ([] if holds_okey else self.hurry.buttons()):
            buttons = [*(b for b in buttons if not b.box.colliderect(button.box)), button]
        return buttons + self.teacher.buttons()

    @once_a_frame
    def spots(self) -> dict[Hashable, FRect]:
        return spots.in_play(self.table, self.zones(), bool(self.gestures.held)) | super().spots()

    def first_focus(self) -> Hashable:
        return "pass" if self.handover.offered else spots.likeliest(self.table, self.spots())

    def ringed(self) -> FRect | None:
        box = self.focused()
        # The stock's count and caption stand beside it, where the ring would cross them.
        return box.inflate(24, 24).move(-10, 2) if box and self.focus == "stock" else box

    def place_of(self, spot: Hashable) -> FRect | None:
        """Where a tile, a zone, a button or a place in the map is now."""
        return spots.place_of(self.table, self.rack_view, spot) or self.spots().get(spot)

    def back(self) -> None:
        if not (self.gestures.put_down() or self.actions.drop_half()):
            self.pause()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | Key):
            self.table.reckoning.settle()
        on_menu = isinstance(event, Press) and self.table.layout["menu"].collidepoint(event.at)
        skips = isinstance(event, Press | Key) and event is not Key.BACK and not on_menu
        if self.director.dealing and skips:
            # The second half of the double-click that began the hand is no wish to skip.
            if not (isinstance(event, Press) and event.clicks > 1):
                self.director.skip_deal()
        elif isinstance(event, Press) and self.teacher.shields(event):
            return
        elif self.hurry.takes(event, self._on_nothing(event)):
            if isinstance(event, Press) and event.clicks == 1:
                self._poke(event)
        elif event is Key.UP and keys.ready_to_throw(
            self.table, self.focus, self.gestures.held, self.zones()
        ):
            self.focus = "pile", self.table.view.seat
        else:
            super().handle(event)

    def touch(self, event: Input) -> None:
        if isinstance(event, Key):
            keys.shortcut(self.table, self.actions, event, self.focus, self.gestures.held)
        elif isinstance(event, Press) and self.is_on_banner(event):
            self.banner.dismiss()
        elif not self.director.dealing and not self.gestures.handle(event):
            assert isinstance(event, Press)
            self._poke(event)

    def breathe(self, seconds: float) -> None:
        table, paced = self.table, seconds * self.app.pace * self.hurry.speed
        if table.layout.larger != self.app.settings.larger:
            self.director.skip_deal()
            table.adopt(table.view)
        super().breathe(seconds)
        if isinstance(self.app.scene, Curtain):
            self.banner.clear()  # Its recap tells them.
        table.cast.update(seconds * self.hurry.speed)
        table.sets.update(paced)
        table.flights.update(paced)
        table.effects.update(paced)
        if table.effects.flying or table.flights or table.asked or table.sent:
            self.app.frame_rate.keep_smooth()
        if not self.director.dealing:
            self.rack_view.update(seconds, self.gestures.held, self.gestures.carry)

    def say_again(self) -> None:
        """The language has changed, and what Hops has said is in the old one."""
        table = self.table
        table.drop_notice()
        table.counsel.drop()
        if table.teaching and table.teaching.advice:
            table.ask_hops()
        table.teach(None)

    def update(self, seconds: float) -> None:
        if self._language != i18n.language():
            self._language = i18n.language()
            self.say_again()
        self.table.reckoning.update(seconds)
        self.gestures.update(seconds)
        self.director.update(seconds * self.app.pace * self.hurry.speed)
        self.hurry.update()
        self.banner.update(seconds, self.table.layout[self.banner_place], self.awaits_player)
        self.handover.update(seconds)
        self.teacher.update(self.table.my_turn and not self.busy)
        view, passing = self.table.view, self.handover.offered
        turn, half = view.turns_played if view.can else None, self.table.half
        if (step := (view.hand_number, turn, view.seat, view.can, passing, half)) != self._step:
            self._step = step
            if (view.can or passing) and not self.gestures.held:
                self.focus = self.first_focus()

    def draw(self, canvas: Canvas) -> None:
        table, dealing = self.table, self.director.dealing
        top = self.app.scene
        on_top = top is self
        if self._warmed is not canvas:
            self._warmed = canvas
            self.app.ahead.do(preparing.for_play(table), first=True)
        look = self._look()
        self.pond.draw(canvas, self._furnish)
        sizes = dealing.rack_sizes if dealing else table.view.rack_sizes
        seats.draw_seats(canvas, table, sizes, self.beat, dealt=not dealing)
        if not (on_top and self.teacher.covers(table.layout["hand"])):
            hud.draw_corner(canvas, table, self.corner())
        standings.draw_team_totals(canvas, table)
        if on_top or not table.view.result:
            canvas.draw_again("buttons", look, partial(self.draw_buttons, canvas))
        if dealing:
            dealing.draw(canvas)
        elif not (isinstance(top, HandResultPanel) and top.covers_the_felt):
            self.draw_tiles(canvas)
            canvas.draw_again("controls", look, partial(self.controls.draw, canvas))
            waiting.draw_ring(canvas, table)
        if on_top:
            canvas.draw_again("prompt", look, partial(self.draw_prompt, canvas))
            self.banner.draw(canvas, table.layout[self.banner_place], self.awaits_player)
            self.teacher.draw(canvas)
            self.draw_these(canvas, self.teacher.buttons())
        # A party draws the speech itself, over its petals.
        if not (table.teaching or table.cast.on_stage):
            table.cast.draw_speech(canvas)
        table.flights.draw(canvas, table.okey, self.app.calm)
        if not dealing:
            self.rack_view.draw_carried(canvas)
        table.effects.draw(canvas)

    def draw_tiles(self, canvas: Canvas) -> None:
        table, zones = self.table, self.zones()
        drawing.draw_tiles(canvas, table, self.rack_view, self.gestures, zones, self.beat)

    def draw_prompt(self, canvas: Canvas) -> None:
        banner = self.banner_box()
        if banner and banner.colliderect(self.table.layout["prompt"]):
            return
        line, whose = self.prompt(), self.handover.awaited
        self.banner.keep_above(hud.draw_prompt(canvas, self.table, line, self.awaits_player, whose))

    def close(self) -> None:
        self.table.close()

    def at_rest(self) -> Script | None:
        view = self.table.view
        if view.result:
            # A costly last throw is read before the scores cover it.
            if view.result.finisher is not None or not self.banner.words:
                self.hand_ended()
        elif view.turn not in self.table.session.seating.people:
            # Someone who plays by ear hears each move before the next is made.
            told = self.hurry.on or not self.app.voice.behind
            return self.director.think(view.turn) if told else None
        elif view.turn != view.seat:
            self.handover.pass_to(view.turn)
        return None

    def hand_ended(self) -> None:
        self.gestures.put_down()
        session = self.table.session
        review = partial(self.app.routes.review, session, session.seating.people)
        self.app.push(HandResultPanel(self.table, self._after_result, self.pause, review=review))

    def podium(self) -> Podium:
        return Podium(self.app, self.table.view, self.table.session.seating, self._play_again)

    def _after_result(self) -> None:
        table = self.table
        if table.view.winners:
            self.app.go(self.podium())
        else:
            self.app.pop()
            table.session.next_hand()
            self.director.catch_up()

    def pause(self) -> None:
        self.handover.cover()
        self.app.push(Pause(self.table))

    def show_scores(self) -> None:
        self.app.push(ScoreSheet(self.app, self.table.view, self.table.session.seating))

    def _look(self) -> Hashable:
        """A slow move's tiles set off in its own frame, and the words about it come in the next."""
        if self.app.ahead.hurried and self._frames_behind < _MOST_FRAMES_BEHIND:
            self._frames_behind += 1
        else:
            self._fresh, self._frames_behind = object(), 0
        return self._fresh, self.table.view.seat

    def _furnish(self, canvas: Canvas) -> None:
        board.draw_furniture(canvas, self.table.layout, self.table.view.rules.players)
        if isinstance(top := self.app.scene, HandResultPanel) and top.party:
            top.party.light_the_felt(canvas)

    def _on_nothing(self, event: Input) -> bool:
        """Whether this is a press that has no use of its own while others play."""
        if not isinstance(event, Press) or self.gestures.held:
            return False
        used = [box for name, box in self.spots().items() if name not in ("stock", "hurry")]
        return not any(box.collidepoint(event.at) for box in (*used, self.table.layout.rack))

    def _poke(self, press: Press) -> None:
        cast = self.table.cast
        poked = [seat for seat, puppet in cast.figures.items() if puppet.box.collidepoint(press.at)]
        if poked:
            cast.poke(poked[0])
        else:
            self.splash(press)
