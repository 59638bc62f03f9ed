"""Choosing among the looks that pearls have unlocked."""

from functools import partial

from pygame import FRect, Vector2

from okey.i18n import N_, _, ngettext
from okey.mascots import MASCOTS
from okey.progress.looks import Look, looks_for
from okey_scenes.app import App
from okey_scenes.mascots import Mood, Puppet
from okey_scenes.panel import Panel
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
        self._place = showing.kind if showing and showing.kind != "hat" else "hops"
        self._puppets = {name: Puppet(name, _PLINTH, 1.25) for name in MASCOTS}
        self._refused: Look | None = None

    def buttons(self) -> list[Button]:
        places = {key: _(mascot.name) for key, mascot in MASCOTS.items()}
        places |= {"back": _("Tile backs"), "rack": _("Racks")}
        tabs = Choice("place", "", places, self._place, partial(setattr, self, "_place"))
        cards = [
            Button(f"look {look.name}", card, "", partial(self._wear, look), self._face(look))
            for look, card in self._cards()
        ]
        line = shapes.box_at((self.box.centerx, self.box.y + 102), 1000, 50)
        return [*tabs.buttons(line), *cards, self.done_button()]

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
        line = FRect(stage.x, stage.bottom + 6, self.box.width - 56, 44)
        text.write(canvas, self._note(), line, text.Style(21, theme.SOFT_INK))

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for look, card in self._cards():
            locked = look.pearls > self.app.store.profiles.current.pearls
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
    def _model(self) -> Puppet:
        return self._puppets.get(self._place, self._puppets["hops"])

    def _cards(self) -> list[tuple[Look, FRect]]:
        room = FRect(self.box.x + 408, self.box.y + 146, 724, 388)
        return list(zip(looks_for(self._place), shapes.grid(room, 4, 2), strict=False))

    def _face(self, look: Look) -> button.Look:
        profile = self.app.store.profiles.current
        if look.pearls > profile.pearls:
            return button.Look.RESTING
        worn = getattr(profile.outfit, self._place) == look.name
        return button.Look.CHOSEN if worn else button.Look.PLAIN

    def _wear(self, look: Look) -> None:
        allowed = self.app.store.profiles.wear(self._place, look.name)
        self._refused = None if allowed else look
        self._model.play(Mood.CHEER if allowed else Mood.THINK, seconds=1.5)

    def _note(self) -> str:
        if self._refused is None:
            return _("Every finished game wins pearls. They are never spent: looks just open.")
        missing = self._refused.pearls - self.app.store.profiles.current.pearls
        line = ngettext(
            "Win {count} more pearl to open that look.",
            "Win {count} more pearls to open that look.",
            missing,
        )
        return line.format(count=missing)
