"""The title's two rows of buttons, of which one is gold: the thing to do next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from okey.i18n import N_, _
from okey.play.lessons import lessons
from okey.play.names import own_name
from okey.play.quick_games import QUICK_GAMES, about_minutes
from okey.play.rule_choices import minutes_of_101
from okey.play.seating import Player, Seating
from okey.progress.profile import Profile
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas

_ABOUT = text.Style(19, align="left")
_SUGGESTIONS = {
    "learn": N_("To learn how to play, press the gold button."),
    "continue": N_("To go on with your game, press the gold button."),
}


class Card(NamedTuple):
    name: str
    art: str
    title: str
    about: str
    action: Callable[[], object]
    minutes: int = 0

    @property
    def length(self) -> str:
        return about_minutes(self.minutes) if self.minutes else ""


class TitleMenu:
    def __init__(self, app: App) -> None:
        self._app = app
        self._find_who_waits()

    def _find_who_waits(self) -> None:
        app = self._app
        self._guessed = app.store.checking
        game = app.store.likely_unfinished() if self._guessed else app.store.unfinished()
        seating = game.seating.with_everyone_back() if game else Seating(())
        self._waiting = [seating.players[seat] for seat in seating.people]
        seats = app.store.seats
        saved = (seat for seat in seats.all() if seat.is_saved_game)
        hosted = next((seat for seat in saved if not seats.is_in_another_copy(seat.path)), None)
        if hosted and (game is None or hosted.played > game.played):
            company = [player for player in hosted.players if not player.mascot]
            if hosted.own is not None and company:
                me = hosted.players[hosted.own]
                company[company.index(me)] = replace(me, profile=hosted.profile)
            self._waiting = company or [app.store.profiles.me]

    @property
    def suggested(self) -> str:
        profiles = self._app.store.profiles
        me = profiles.current
        owners = [profiles.owner(player) for player in self._waiting]
        # A game of guests alone waits for whoever has the pond.
        if owners and (me in owners or not any(owners)):
            return "continue"
        if _is_learning(me):
            return "learn"
        if me.results and me.results[-1].game == "101":
            return "101"
        return "play" if me.player.experience == "expert" else "short"

    def spoken(self) -> str:
        line = _SUGGESTIONS.get(self.suggested)
        return _(line) if line else _("To play, press the gold button.")

    def buttons(self) -> list[Button]:
        if self._guessed and not self._app.store.checking:
            self._find_who_waits()
        gold = self.suggested

        def button(name: str, box: FRect, action: Callable[[], object], spoken: str) -> Button:
            look = Look.GO if name == gold else Look.PLAIN
            return Button(name, box, "", action, look, lit=name == gold, spoken=spoken)

        return [
            button(card.name, box, card.action, joined(card.title, card.about, card.length))
            for card, box in (*self._games(), *self._places())
        ]

    def draw(self, canvas: Canvas) -> None:
        """Over the buttons."""
        self.draw_labels(canvas)
        for card, box in self._games():
            canvas.draw(canvas.svg(card.art, 0.78), (box.x + 48, box.centery - 3))
            about = FRect(box.x + 94, box.y + 41, box.width - 102, 28)
            if card.minutes:
                text.write(canvas, card.about, about, _ABOUT)
                _draw_length(canvas, card.length, about.move(0, 27))
            else:
                self._draw_waiting(canvas, about.inflate(0, 24).move(0, 14))
        for card, box in self._places():
            self._draw_place(canvas, card, box)

    def draw_labels(self, canvas: Canvas) -> None:
        for card, box in self._games():
            line = FRect(box.x + 94, box.y + 5, box.width - 102, 40)
            text.write(canvas, card.title, line, text.Style(30, bold=True, align="left"))
        for card, box in self._places():
            room = box.width - (136 if self._has_arrow(card) else 92)
            label = FRect(box.x + 82, box.y + 2, room, box.height - 10)
            text.write(canvas, card.title, label, text.Style(25, bold=True))

    def _games(self) -> list[tuple[Card, FRect]]:
        routes = self._app.routes
        cards = [
            Card(
                name,
                f"games/{name}.svg",
                _(game.title),
                _(game.about),
                partial(routes.play, game.rules),
                game.minutes,
            )
            for name, game in QUICK_GAMES.items()
        ]
        minutes = minutes_of_101(self._app.settings.table_101.hands or 1)
        about = _("Lay sets on the table")
        cards.append(Card("101", "games/101.svg", _("Okey 101"), about, routes.play_101, minutes))
        if self._waiting:
            who = listed(*map(own_name, self._waiting))
            cards.insert(
                0, Card("continue", "games/continue.svg", _("Continue"), who, routes.resume)
            )
        width = 305 if self._waiting else 340
        return list(
            zip(cards, shapes.centred_row((640, 580), len(cards), (width, 108)), strict=True)
        )

    def _places(self) -> list[tuple[Card, FRect]]:
        routes = self._app.routes
        cards = [
            Card("learn", "games/continue.svg", _("Learn"), "", routes.learn),
            Card("setup", "", _("Family table"), "", routes.set_up),
            Card("friends", "games/friends.svg", _("With friends"), "", routes.with_friends),
            Card("mine", "pond/lotus.svg", _("My pond"), "", routes.my_pond),
        ]
        return list(zip(cards, shapes.centred_row((640, 678), len(cards), (252, 66)), strict=True))

    def _has_arrow(self, card: Card) -> bool:
        """It means "press this one", so Learn has it only when it is gold and Continue is away."""
        return card.name == "learn" == self.suggested and not self._waiting

    def _draw_place(self, canvas: Canvas, card: Card, box: FRect) -> None:
        x, y = box.x + 44, box.centery - 3
        if card.name == "learn":
            canvas.draw(people.face_of(canvas, Player(mascot="hops"), 62), (x, y))
            if self._has_arrow(card):
                canvas.draw(canvas.svg(card.art, 0.42), (box.right - 32, y))
        elif card.name == "setup":
            for avatar, shift in (("heron", -15), ("otter", 15)):
                canvas.draw(people.face_of(canvas, Player(avatar=avatar), 48), (x + shift, y))
        else:
            canvas.draw(canvas.svg(card.art, 0.56), (x, y))

    def _draw_waiting(self, canvas: Canvas, box: FRect) -> None:
        for at, player in enumerate(self._waiting):
            canvas.draw(people.face_of(canvas, player, 48), (box.x + 24 + 50 * at, box.centery))


def _is_learning(profile: Profile) -> bool:
    """Not yet at a table, and with lessons of the classic game still to do."""
    if profile.results or profile.player.experience:
        return False
    return not profile.lessons or any(
        lesson.game == "classic" and lesson.name not in profile.lessons for lesson in lessons()
    )


def _draw_length(canvas: Canvas, words: str, box: FRect) -> None:
    canvas.draw(canvas.svg("progress/clock.svg", 0.62), (box.x + 11, box.centery))
    style = text.Style(19, theme.INK, bold=True, align="left")
    text.write(canvas, words, FRect(box.x + 27, box.y, box.width - 27, box.height), style)
