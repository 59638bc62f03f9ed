"""Tells the table aloud, and keeps a hidden rack out of all that it says."""

from collections.abc import Hashable
from functools import partial
from typing import Protocol

from pygame import FRect

from okey.engine import Drew, HandEnded, masked
from okey.i18n import _
from okey.play.rack import Block, Piece
from okey.play.verdict import headline
from okey.play.watching import Replay
from okey_scenes import people
from okey_scenes.ask import Answer, PublicAsk
from okey_scenes.speech.names import tile_names
from okey_scenes.speech.phrasing import joined
from okey_scenes.speech.voice import FOCUS, NEWS
from okey_scenes.table import hud
from okey_scenes.table.controls import Controls
from okey_scenes.table.director import Director
from okey_scenes.table.gestures import Gestures
from okey_scenes.table.handover import Handover
from okey_scenes.table.narration import places
from okey_scenes.table.narration.moves import move_line
from okey_scenes.table.narration.prompts import Prompter
from okey_scenes.table.penalty_banner import PenaltyBanner
from okey_scenes.table.state import News, Table

_PROMPT, _TEACHING, _NOTICE, _RECITAL = "prompt", "teaching", "notice", "recital"


class Stage(Protocol):
    table: Table
    banner: PenaltyBanner
    director: Director
    gestures: Gestures
    controls: Controls
    handover: Handover
    quiet: bool
    focus: Hashable

    def prompt(self) -> str: ...
    def spots(self) -> dict[Hashable, FRect]: ...
    def name_of(self, spot: Hashable) -> str: ...


class Consent(PublicAsk):
    pass


class Narrator:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._table = stage, stage.table
        self._app, self._voice = stage.table.app, stage.table.app.voice
        self._prompter = Prompter(self._table)
        self._consenting: set[int | None] = set()
        self._seat = self._table.view.seat
        self._rack, self._tiles = self._table.rack, self._table.view.rack
        self._held: Block = ()
        self._late_sorts = self._table.late_sorts
        self._taught = self._table.teaching
        self._lesson = ""
        self._noticed = "", 0.0
        self._hand: int | None = None
        self._moved_at: float | None = None
        self._explained = False
        self._table.listeners.append(self._hear)
        stage.banner.listeners.append(partial(self._voice.say, public=True))

    @property
    def keeps_secrets(self) -> bool:
        view = self._table.view
        on_show = view.seat is not None and view.result is None
        hidden = self._table.is_local and self._table.session.seating.needs_curtain
        return hidden and on_show and view.seat not in self._consenting

    def guard(self) -> None:
        if not self._voice.on:
            self._consenting.clear()
            self._lesson, self._hand = "", None
            self._prompter.forget()
        if self._table.view.seat != self._seat:
            self._seat, self._explained = self._table.view.seat, False
            if self._table.session.seating.needs_curtain:
                self._voice.forget_secrets()

    def update(self, seconds: float, on_top: bool, pressed: bool) -> None:
        if self._prompter.moved_on() or not on_top:
            self._voice.drop(_PROMPT)
        self._read_notice()
        if on_top:
            self._introduce()
            self._follow_the_rack(pressed)
            self._read_teaching(pressed)
            self._read_prompt(seconds, pressed)
        else:
            self._voice.drop(_TEACHING)

    def allows_focus(self, steered: bool) -> bool:
        if not self.keeps_secrets:
            waiting = self._table.my_turn or self._stage.handover.offered or self._stage.quiet
            return steered or (waiting and not self._stage.director.busy)
        # Even a button's name would tell, as the focus starts on Finish when there is one.
        if steered and not self._explained:
            self._explained = True
            line = _("Your tiles are secret. To hear them, press R or the left trigger.")
            self._voice.say(line, _NOTICE, public=True)
        return False

    def name_of(self, spot: Hashable) -> str:
        return places.spot_name(self._table, spot)

    def recite(self, rack: bool) -> None:
        if not rack:
            self._voice.say(places.table_in_words(self._table), _RECITAL, public=True)
        elif not self._table.view.rack:
            self._voice.say(_("No rack is on show."), _RECITAL, public=True)
        elif not self.keeps_secrets:
            self._voice.say(places.rack_in_words(self._table), _RECITAL)
        elif not isinstance(self._app.scene, Consent):
            self._ask_for_consent()

    def keys(self) -> str:
        if self._app.devices.keyed == "gamepad":
            return _(
                "X draws, or throws the tile that you are on. Y asks me what to do. "
                "The shoulder buttons sort. A picks a tile up and puts it down."
            )
        general = _(
            "D draws. A takes. T throws the tile that you are on. H asks me what to do. "
            "1 to 4 sort. Enter picks a tile up and puts it down. P reads the piles."
        )
        general = joined(general, _("5 undoes a sort."))
        if self._table.view.rules.variant.lays_sets:
            return joined(general, _("B finds your best opening, or adds tiles. O lays your sets."))
        return joined(general, _("F finishes, and S shows."))

    def _hear(self, news: News) -> None:
        table, voice, view = self._table, self._voice, news.view
        if not voice.on:
            return
        watching = isinstance(table.session, Replay)
        if (news.gone or news.came or watching) and self._moved_at != self._app.time:
            # The player has gone on, and does not want to hear what came before.
            self._moved_at = self._app.time
            voice.drop(NEWS, FOCUS, _NOTICE, _RECITAL)
        if not self._app.devices.keyed:
            return
        seating = table.session.seating
        you = None if watching or table.is_passed_round else view.seat
        for event in news.events:
            known = masked(event, None) if self.keeps_secrets else event
            public = not (isinstance(known, Drew) and known.tile is not None)
            line = move_line(known, view, seating, you)
            if watching and isinstance(event, HandEnded):
                line = headline(view, *people.names_at(seating))
            # A move of one's own is not said again if the next key cuts it short.
            voice.say(line, "" if news.gone or news.came else NEWS, public=public)

    def _introduce(self) -> None:
        view = self._table.view
        if view.hand_number == self._hand or not self._app.devices.keyed or view.result:
            return
        first, self._hand = self._hand is None, view.hand_number
        if self._stage.quiet:
            return
        self._voice.say(joined(hud.hand_number(view), places.okey_line(view)), NEWS, public=True)
        if first and self._app.devices.keyed == "keyboard":
            line = _("R reads your rack, W the table, and K the keys.")
            self._voice.say(line, public=True)
        elif first:
            line = _("The triggers read your rack and the table. Press the left stick for more.")
            self._voice.say(line, public=True)

    def _read_notice(self) -> None:
        notice = self._table.notice, self._table.notice_until
        if notice != self._noticed and self._app.time < notice[1]:
            self._voice.say(notice[0], _NOTICE)
        self._noticed = notice

    def _follow_the_rack(self, pressed: bool) -> None:
        """Say what a key has done to the rack: lifted tiles, put them down or sorted them."""
        table, held = self._table, self._stage.gestures.held
        if table.half:
            held = table.half.piece, *table.half.picked
        was_held, rearranged = self._held, table.rack != self._rack
        same_tiles = table.view.rack == self._tiles
        self._held, self._rack, self._tiles = held, table.rack, table.view.rack
        answered, self._late_sorts = self._late_sorts != table.late_sorts, table.late_sorts
        if not ((pressed or answered) and same_tiles and self._app.devices.keyed):
            return
        if held and held != was_held:
            tiles = tile_names(map(table.face_of, held), table.okey)
            self._voice.say(_("Holding {tiles}.").format(tiles=tiles), _RECITAL)
            teaching = table.teaching
            if teaching and teaching.spots[:1] == held[:1] and teaching.drop in self._stage.spots():
                self._stage.focus = teaching.drop
            elif len(held) == 1 and "throw" in table.view.can and not self._stage.prompt():
                key = "X" if self._app.devices.keyed == "gamepad" else "T"
                self._voice.add_to(_RECITAL, _("{key} throws it.").format(key=key))
        elif was_held and not held:
            self._voice.say(_("Put down."), _RECITAL)
        elif rearranged and table.teaching is self._taught and not self._stage.director.dealing:
            self._voice.say(places.rack_in_words(table), _RECITAL)

    def _read_teaching(self, pressed: bool) -> None:
        teaching, before = self._table.teaching, self._taught
        self._taught = teaching
        if teaching is None:
            self._lesson = ""
            if before:
                self._voice.drop(_TEACHING)
        elif teaching.words != self._lesson or (pressed and teaching is not before):
            self._lesson = teaching.words
            if not self.keeps_secrets and not teaching.said_before:
                greeting = "" if self._stage.quiet else self._prompter.greeting()
                self._voice.say(joined(greeting, teaching.words, *self._shown()), _TEACHING)

    def _shown(self) -> list[str]:
        """For one who cannot see: name the tiles that are wanted, and go where Hops points."""
        teaching, okey = self._table.teaching, self._table.okey
        if teaching is None or not self._app.devices.keyed:
            return []
        lines = []
        pictured = [shown for cluster in teaching.picture for shown in cluster.tiles]
        if wanted := [s.tile for s in pictured if s.role == "wanted" and s.tile is not None]:
            lines.append(
                _("Hope for: {tiles}").format(tiles=tile_names(dict.fromkeys(wanted), okey))
            )
        stage, first = self._stage, next(iter(teaching.spots), None)
        place = self._table.rack.slot_of(first) if isinstance(first, Piece) else first
        if place in stage.spots() and "next" not in stage.spots() and not stage.gestures.held:
            stage.focus = place
        elif first is not None and (name := stage.name_of(first)):
            lines.append(_("I am pointing at: {thing}").format(thing=name))
        thrown = teaching.drop == ("pile", self._table.view.seat)
        if teaching.drop is not None and not thrown and (name := stage.name_of(teaching.drop)):
            lines.append(_("It goes here: {place}").format(place=name))
        return lines

    def _read_prompt(self, seconds: float, pressed: bool) -> None:
        stage, table, secret = self._stage, self._table, self.keeps_secrets
        waits = stage.handover.offered or stage.director.may_take_back
        people_play = table.view.turn in table.session.seating.people
        if table.view.result or not (waits or (people_play and not stage.director.busy)):
            return
        if secret:
            prompt, routine = self._public_prompt(), True
        elif table.teaching and table.my_turn:
            prompt, routine = table.teaching.words, True
            self._prompter.pass_over(prompt)
        elif table.my_turn and table.player.advice:
            return  # Hops is about to say it better.
        else:
            prompt, routine = stage.prompt(), not (table.my_turn and stage.controls.prompt())
        if words := self._prompter.words(prompt, routine, seconds, pressed):
            self._voice.say(words, _PROMPT, public=secret)

    def _public_prompt(self) -> str:
        """The same whatever the rack holds, since even a silence could give a finish away."""
        view = self._table.view
        if not self._table.my_turn:
            return self._stage.handover.prompt() or ""
        if not view.must_draw:
            return _("Now throw a tile you don't need on your pile.")
        if view.offered:
            return _("Your turn: draw from the stock, or take from the left.")
        return _("Now draw from the stock.")

    def _ask_for_consent(self) -> None:
        table = self._table

        def all_game() -> None:
            self._consenting.add(table.view.seat)
            self.recite(rack=True)

        answers = [
            Answer(_("Keep them secret")),
            Answer(_("Just this once"), partial(self._voice.repeat, places.rack_in_words(table))),
            Answer(_("On all my turns"), all_game),
        ]
        detail = _("Everyone near you will hear them, unless you wear headphones.")
        self._app.push(Consent(self._app, _("Read your tiles aloud?"), detail, answers))
