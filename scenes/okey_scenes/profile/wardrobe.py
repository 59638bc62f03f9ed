"""Choosing among the looks that pearls have unlocked."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from okey.i18n import N_, _, ngettext
from okey.mascots import MASCOTS
from okey.play.seating import Player
from okey.progress.looks import Look, looks_for
from okey.progress.profile import Profile
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Mood, Puppet
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import button, look_art, shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice
from okey_scenes.ui.sprite import Sprite

_PLINTH = Vector2(270, 470)


def look_sprite(canvas: Canvas, look: Look, zoom: float = 1) -> Sprite:
    if look.kind == "back":
        return canvas.svg(look_art.tile_back(look.name), 1.1 * zoom)
    if look.kind == "rack":
        return canvas.svg(look_art.rack_back(look.name), 0.75 * zoom)
    return canvas.svg(look_art.hat(look.name) if look.name else "icons/close.svg", 1.45 * zoom)


class Wardrobe(Panel):
    title = N_("Looks")
    box = FRect(60, 20, 1160, 680)

    def __init__(self, app: App, showing: Look | None = None) -> None:
        super().__init__(app)
        self._place: str = showing.kind if showing and showing.kind != "hat" else "animal"
        self._showing = showing
        self._wearers = {"animal": app.store.profiles.me}
        self._wearers |= {name: Player(mascot=name) for name in MASCOTS}
        self._puppets = {
            place: people.puppet_of(app, wearer, _PLINTH, 1.25)
            for place, wearer in self._wearers.items()
        }
        self._refused: Look | None = None

    def spoken(self) -> str:
        if self._place == "animal":
            question = _("Choose a hat for your animal.")
        elif self._place in MASCOTS:
            question = _("Choose a hat for {name}.").format(name=_(MASCOTS[self._place].name))
        else:
            question = _places()[self._place]
        worn = next(look for look in looks_for(self._place) if self._is_worn(look))
        chosen = _("Chosen: {look}").format(look=_(worn.title))
        return joined(self.heading(), question, chosen, self._note() if self._refused else "")

    def buttons(self) -> list[Button]:
        tabs = Choice("place", "", _places(), self._place, self._turn_to)
        pictured = [
            replace(tab, picture=partial(self._picture_of, place))
            for place, tab in zip(tabs.choices, tabs.buttons(self.inside(74, 60)), strict=True)
        ]
        cards = [self._card(look, box) for look, box in self._cards()]
        return [*pictured, *cards, self.done_button()]

    def breathe(self, seconds: float) -> None:
        self._model.update(seconds, self.app.calm)

    def draw_contents(self, canvas: Canvas) -> None:
        stage = FRect(self.box.x + 28, self.box.y + 146, 364, 388)
        shapes.plate(canvas, stage, shapes.Plate(theme.WATER, radius=20))
        with canvas.unmirrored(stage):
            canvas.draw(canvas.svg("pond/seat-pad.svg", 1.45), _PLINTH + Vector2(0, 8))
            self._model.draw(canvas)
            rack = canvas.svg(look_art.rack_back(canvas.outfit.rack), 1.1)
            canvas.draw(rack, _PLINTH + Vector2(-38, 42))
            back = canvas.svg(look_art.tile_back(canvas.outfit.back), 1.15)
            canvas.draw(back, _PLINTH + Vector2(122, 22), angle=8)
        purse = shapes.grid(self._shelves, 4, 2)[-1]
        canvas.draw(canvas.svg("progress/pearl.svg", 1.6), (purse.centerx, purse.y + 72))
        count = FRect(purse.x, purse.y + 108, purse.width, 48)
        text.write(canvas, str(self._profile.pearls), count, text.Style(32, bold=True))
        line = FRect(stage.x, stage.bottom + 6, self.box.width - 56, 44)
        text.write(canvas, self._note(), line, text.Style(21, theme.SOFT_INK))

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for look, card in self._cards():
            locked = look.pearls > self._profile.pearls
            at = card.centerx, card.y + 78
            canvas.draw(look_sprite(canvas, look), at, alpha=0.6 if locked else 1)
            title = FRect(card.x + 6, card.bottom - 64, card.width - 12, 54)
            text.write(canvas, _(look.title), title, text.Style(21, bold=True))
            if locked:
                canvas.draw(canvas.svg("progress/lock.svg", 0.8), (card.x + 22, card.y + 22))
                price = FRect(card.right - 92, card.y + 4, 56, 32)
                text.write(
                    canvas, str(look.pearls), price, text.Style(20, bold=True, align="right")
                )
                canvas.draw(canvas.svg("progress/pearl.svg", 0.7), (card.right - 20, card.y + 20))

    @property
    def _profile(self) -> Profile:
        return self.app.store.profiles.current

    @property
    def _model(self) -> Puppet:
        return self._puppets.get(self._place, self._puppets["animal"])

    @property
    def _shelves(self) -> FRect:
        return FRect(self.box.x + 408, self.box.y + 146, 724, 388)

    def _turn_to(self, place: str) -> None:
        self._place, self._refused = place, None
        if place in self._puppets:
            self._model.play(Mood.WAVE)

    def _picture_of(self, place: str, canvas: Canvas) -> Sprite:
        if place in self._wearers:
            return people.face_of(canvas, self._wearers[place], 44 if place == "animal" else 36)
        worn = next(look for look in looks_for(place) if look.name == getattr(canvas.outfit, place))
        return look_sprite(canvas, worn, 0.44 if place == "back" else 0.34)

    def _cards(self) -> list[tuple[Look, FRect]]:
        return list(zip(looks_for(self._place), shapes.grid(self._shelves, 4, 2), strict=False))

    def _card(self, look: Look, box: FRect) -> Button:
        card = Button(f"look {look.name}", box, "", partial(self._wear, look), spoken=_(look.title))
        if look.pearls > self._profile.pearls:
            spoken = joined(card.spoken, self._still_to_win(look))
            return replace(card, look=button.Look.RESTING, spoken=spoken)
        if self._is_worn(look):
            return replace(card, look=button.Look.CHOSEN)
        return replace(card, look=button.Look.GO) if look == self._showing else card

    def _is_worn(self, look: Look) -> bool:
        return bool(getattr(self._profile.outfit, self._place) == look.name)

    def _wear(self, look: Look) -> None:
        allowed = self.app.store.profiles.wear(self._place, look.name)
        self._refused = None if allowed else look
        self._model.play(Mood.CHEER if allowed else Mood.THINK, seconds=1.5)

    def _note(self) -> str:
        if self._refused is None:
            return _("Games and lessons win pearls. They are never spent: looks just open.")
        return self._still_to_win(self._refused)

    def _still_to_win(self, look: Look) -> str:
        missing = look.pearls - self._profile.pearls
        line = ngettext(
            "Win {count} more pearl to open that look.",
            "Win {count} more pearls to open that look.",
            missing,
        )
        return line.format(count=missing)


def _places() -> dict[str, str]:
    mascots = {key: _(mascot.name) for key, mascot in MASCOTS.items()}
    return {"animal": _("You"), **mascots, "back": _("Tile backs"), "rack": _("Racks")}
