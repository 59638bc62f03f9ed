"""What people say and send at an online table: the bubbles and gifts, and the panel to choose."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from okey.i18n import N_, _
from okey.net import EMOTES, GIFTS, PHRASES, Said
from okey.play.names import own_name
from okey.rooms.limits import MOST_CHAT
from okey.rooms.talk import Kind, one_line
from okey_scenes import people
from okey_scenes.mascots import Mood
from okey_scenes.mascots.sheet import load_sheet
from okey_scenes.menus.text_entry import TextEntry
from okey_scenes.online.seat_cards import ask_to_remove
from okey_scenes.online.visit import Visit
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import listed
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.bubble import draw_bubble
from okey_scenes.ui.button import Button, Look, icon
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
_CHAT_LINES = 4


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
        name = own_name(self._table.session.seating.players[said.seat])
        words = one_line(said.words)
        self._table.app.voice.say(words if said.kind == "gift" else f"{name}: {words}", "talk")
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
                words = one_line(said.words)
                short = words if len(words) <= _IN_A_BUBBLE else f"{words[: _IN_A_BUBBLE - 1]}…"
                draw_bubble(canvas, short, room, mouth)

    def _mouth(self, seat: int) -> Vector2:
        table = self._table
        at_bottom = seat == table.layout.bottom
        return Vector2(table.layout["me"].midtop) if at_bottom else table.cast.mouth(seat)

    def _saucer(self, seat: int) -> Vector2:
        return Vector2(self._table.layout.nameplate(seat).topleft) + Vector2(22, -22)


class ChatPanel(TextEntry):
    title = N_("Chat")
    most_letters = MOST_CHAT

    def done_label(self) -> str:
        return _("Send")

    def back(self) -> None:
        """Only Send sends."""
        self.app.pop()


class TalkPanel(Panel):
    title = N_("Say something")

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self._visit, self._chats = visit, visit.lobby.chat
        self.box = shapes.box_at((640, 356), 1040, 676 if self._chats else 540)

    def buttons(self) -> list[Button]:
        app, box, hears = self.app, self.box, self.app.settings.hear_others
        emotes = shapes.row(FRect(box.x + 28, box.y + 76, box.width - 56, 76), len(EMOTES), 10)
        grid = shapes.column(FRect(box.x + 28, box.y + 164, box.width - 56, 176), 3, 8)
        phrases = [cell for line in grid for cell in shapes.row(line, 3, 10)]
        buttons = [
            Button(
                f"emote {name}",
                cell,
                "",
                partial(self._say, "emote", name),
                picture=partial(emote_sprite, emote=name),
                spoken=_(EMOTES[name]),
            )
            for name, cell in zip(EMOTES, emotes, strict=True)
        ]
        buttons += [
            Button(f"phrase {name}", cell, _(words), partial(self._say, "phrase", name), size=22)
            for (name, words), cell in zip(PHRASES.items(), phrases, strict=True)
        ]
        for seat, card in self._others():
            buttons += self._buttons_for(seat, card)
        mute, *chat, done = self.foot(2 + self._chats, 300)
        buttons.append(
            Button(
                "mute",
                mute,
                _("Mute the others") if hears else _("Hear the others"),
                lambda: app.change_settings(hear_others=not hears),
                picture=icon("sound" if hears else "mute"),
            )
        )
        open_chat = app.opener(ChatPanel, "", partial(self._say, "chat"))
        buttons += [Button("chat", cell, _("Chat"), open_chat) for cell in chat]
        return [*buttons, Button("done", done, _("Done"), self.back, Look.GO)]

    def draw_contents(self, canvas: Canvas) -> None:
        seats = self._visit.lobby.seats
        for seat, card in self._others():
            shapes.plate(canvas, card, shapes.CARD)
            face = people.face_of(canvas, seats[seat].player, 68)
            canvas.draw(face, (card.x + 44, card.centery))
        if not self._chats:
            return
        log = self.inside(450, 126)
        shapes.plate(canvas, log, shapes.CARD)
        rows = shapes.column(log.inflate(-24, -10), _CHAT_LINES, 0)
        shown = [said for said in self._visit.chat if said.seat in range(len(seats))]
        for said, row in zip(shown[-_CHAT_LINES:], rows, strict=False):
            name = FRect(row.topleft, (150, row.height))
            style = text.Style(20, theme.DEEP_LEAF, bold=True, align="left", clips=True)
            text.write(canvas, own_name(seats[said.seat].player), name, style)
            words = FRect(name.right + 8, row.y, row.width - 158, row.height)
            text.write(
                canvas, one_line(said.words), words, text.Style(20, align="left", clips=True)
            )

    def _others(self) -> list[tuple[int, FRect]]:
        lobby = self._visit.lobby
        seats = [seat for seat in range(len(lobby.seats)) if seat != lobby.seat]
        cards = shapes.centred_row((self.box.centerx, self.box.y + 395), len(seats), (320, 86))
        return list(zip(seats, cards, strict=True))

    def _buttons_for(self, seat: int, card: FRect) -> list[Button]:
        lobby = self._visit.lobby
        name = own_name(lobby.seats[seat].player)
        removes = lobby.sets_up and lobby.seats[seat].person
        room = FRect(card.x + 88, card.y + 8, card.width - 96, card.height - 16)
        cells = shapes.row(room, len(GIFTS) + removes, 6)
        buttons = [
            Button(
                f"{gift} {seat}",
                cell,
                "",
                partial(self._say, "gift", gift, seat),
                picture=partial(gift_sprite, gift=gift),
                spoken=listed(_(GIFTS[gift]), name),
            )
            for gift, cell in zip(GIFTS, cells, strict=False)
        ]
        if removes:
            remove = partial(ask_to_remove, self._visit, seat, lobby.seats[seat])
            buttons.append(
                Button(
                    f"remove {seat}",
                    cells[-1],
                    "",
                    remove,
                    picture=icon("cross"),
                    spoken=listed(_("Remove"), name),
                )
            )
        return buttons

    def _say(self, kind: Kind, what: str, to: int | None = None) -> None:
        if what:
            self._visit.client.say(kind, what, to)
        if kind != "chat":
            self.app.pop()
