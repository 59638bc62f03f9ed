"""What one person takes home from a game: pearls that drop into a purse, and any new look."""

from pygame import FRect, Vector2

from okey.progress.looks import Look, unlocked_between
from okey.progress.profile import Profile
from okey_scenes.app import App
from okey_scenes.profile.wardrobe import look_sprite
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import signed
from okey_scenes.ui.tween import arch, between, overshoot, pulse

_FIRST_DROP, _BETWEEN_DROPS, _DROP_SECONDS = 1.1, 0.16, 0.55
_MOST_DROPS = 8
_PURSE, _GIFT = Vector2(86, 6), Vector2(-112, -186)


class Prize:
    def __init__(self, app: App, profile: Profile, pearls: int) -> None:
        self.pearls = pearls
        self.looks: list[Look] = unlocked_between(profile.pearls - pearls, profile.pearls)
        """Those that are new, and not yet put on."""
        self._app, self._profile = app, profile.id
        self._drops = min(pearls, _MOST_DROPS)
        self._time = 0.0

    @property
    def shown_look(self) -> Look:
        return max(reversed(self.looks), key=lambda look: look.kind == "hat")

    def put_on(self) -> None:
        for look in self.looks:
            place = "animal" if look.kind == "hat" else look.kind
            self._app.store.profiles.wear(place, look.name, self._profile)
        self.looks = []

    def update(self, seconds: float) -> None:
        before = self._landed
        self._time += seconds
        if self._landed > before:
            self._app.audio.play("point", 0.7)

    def draw(self, canvas: Canvas, feet: Vector2) -> None:
        calm, purse = self._app.calm, shapes.box_at(feet + _PURSE, 104, 44)
        if not self.pearls or not (calm or self._time > _FIRST_DROP):
            return
        shapes.plate(canvas, purse, shapes.BUBBLE)
        pearl, mouth = canvas.svg("progress/pearl.svg"), Vector2(purse.x + 24, purse.centery)
        canvas.draw(pearl, mouth)
        counted = self.pearls if calm else self.pearls * self._landed // self._drops
        count = FRect(purse.x + 42, purse.y, 56, purse.height)
        text.write(canvas, signed(counted), count, text.Style(26, bold=True))
        for drop in () if calm else range(self._drops):
            if 0 < (way := self._way(drop)) < 1:
                start = mouth + Vector2(22 * (drop % 3 - 1), -250)
                at = start.lerp(mouth, way * way) + Vector2(18 * arch(way), 0)
                canvas.draw(pearl, at, alpha=between(way, 0, 0.2))
        if self.looks:
            self._draw_gift(canvas, feet + _GIFT)

    @property
    def _landed(self) -> int:
        return sum(self._way(drop) == 1 for drop in range(self._drops))

    def _way(self, drop: int) -> float:
        starts = _FIRST_DROP + drop * _BETWEEN_DROPS
        return between(self._time, starts, starts + _DROP_SECONDS)

    def _draw_gift(self, canvas: Canvas, at: Vector2) -> None:
        if not self._app.calm:
            risen = overshoot(between(self._time, _FIRST_DROP, _FIRST_DROP + 0.5))
            at = at + Vector2(0, 60 * (1 - risen) - 8 * pulse(self._time, 2.4))
        bubble = shapes.box_at(at, 92, 92)
        shapes.glow(canvas, bubble, theme.WHITE, radius=46)
        shapes.plate(canvas, bubble, shapes.Plate(theme.WHITE, radius=46))
        canvas.draw(look_sprite(canvas, self.shown_look, 0.6), at)
        for corner in (Vector2(-40, -36), Vector2(42, -28), Vector2(-44, 30)):
            canvas.draw(canvas.svg("table/sparkle.svg"), at + corner)
