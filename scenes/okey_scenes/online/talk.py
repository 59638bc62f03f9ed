"""What people say and send at an online table: its bubbles and gifts."""

from dataclasses import dataclass

from pygame import Vector2

from okey.net import Said
from okey_scenes.mascots import Mood
from okey_scenes.mascots.sheet import load_sheet
from okey_scenes.online.talk_log import in_words
from okey_scenes.table.state import Table
from okey_scenes.ui.bubble import draw_bubble
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import arch, between, overshoot, smooth

_EMOTE_PARTS = {
    "happy": "note",
    "laugh": "sparkle",
    "wow": "alarm",
    "sad": "cloud",
    "think": "question",
    "love": "heart",
}
_GIFT_ART = {"tea": ("pond/tea.svg", 0.9), "flower": ("tiles/joker.svg", 1.1)}
_SAID_SECONDS = 4
_GIFT_SECONDS = 1.0
_IN_A_BUBBLE = 44


def emote_sprite(canvas: Canvas, emote: str) -> Sprite:
    return load_sheet("emotes").sprite(canvas, _EMOTE_PARTS[emote], 1.15, (0, 0))


def gift_sprite(canvas: Canvas, gift: str) -> Sprite:
    return canvas.svg(*_GIFT_ART[gift])


@dataclass(slots=True)
class _Heard:
    said: Said
    age: float = 0


class Talk:
    """Each seat's last words while they last, and the last gift that it was sent."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.words: dict[int, _Heard] = {}
        self.gifts: dict[int, _Heard] = {}

    def hear(self, said: Said) -> None:
        seats = range(self._table.view.rules.players)
        if said.seat not in seats:
            return
        self._table.app.audio.play("plop")
        self._table.app.voice.say(in_words(said), "talk")
        if said.kind != "gift":
            self.words[said.seat] = _Heard(said)
        elif said.to in seats and said.to is not None and said.what in _GIFT_ART:
            self.gifts[said.to] = _Heard(said)
            self._table.cast.act(said.to, Mood.CHEER)

    def update(self, seconds: float) -> None:
        for heard in (*self.words.values(), *self.gifts.values()):
            heard.age += seconds
        self.words = {seat: it for seat, it in self.words.items() if it.age < _SAID_SECONDS}

    def draw(self, canvas: Canvas) -> None:
        calm = self._table.app.calm
        for seat, heard in self.gifts.items():
            if heard.age > _SAID_SECONDS and self._is_in_the_way(seat):
                continue
            way = 1 if calm else smooth(between(heard.age, 0, _GIFT_SECONDS))
            at = self._saucer(heard.said.seat).lerp(self._saucer(seat), way)
            canvas.draw(gift_sprite(canvas, heard.said.what), at - Vector2(0, 90 * arch(way)))
        for seat, heard in self.words.items():
            said, mouth = heard.said, self._mouth(seat)
            room = self._table.layout.of("bubble", seat)
            if said.kind == "emote" and said.what in _EMOTE_PARTS:
                box = draw_bubble(canvas, "\n", room, mouth)
                size = 1 if calm else max(0.1, round(overshoot(between(heard.age, 0, 0.3)), 1))
                canvas.draw(emote_sprite(canvas, said.what), box.center, zoom=size)
            else:
                words = said.words
                short = words if len(words) <= _IN_A_BUBBLE else f"{words[: _IN_A_BUBBLE - 1]}…"
                draw_bubble(canvas, short, room, mouth)

    def _is_in_the_way(self, seat: int) -> bool:
        """In 101 the player's own opening is written where their saucer stands."""
        return seat == self._table.layout.bottom and any(self._table.view.openings[seat : seat + 1])

    def _mouth(self, seat: int) -> Vector2:
        table = self._table
        at_bottom = seat == table.layout.bottom
        return Vector2(table.layout["me"].midtop) if at_bottom else table.cast.mouth(seat)

    def _saucer(self, seat: int) -> Vector2:
        return Vector2(self._table.layout.nameplate(seat).topleft) + Vector2(22, -22)
