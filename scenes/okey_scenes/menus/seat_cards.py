"""The cards on which each seat is given to a person or a mascot."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from okey.i18n import _
from okey.play.names import AVATARS, LEVELS, own_name
from okey.play.seating import SEATING_ORDER, Player, Seating
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus.help import HelpPanel
from okey_scenes.menus.player_picker import PlayerPicker
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice

_WIDTH = 266


def newcomer(seating: Seating, mascot: bool) -> Player:
    """A mascot or a person who looks like nobody at the table yet."""
    if mascot:
        seated = {player.mascot for player in seating.players}
        return Player(mascot=next(name for name in SEATING_ORDER if name not in seated))
    worn = {seating.players[seat].avatar for seat in seating.people}
    return Player(avatar=next(name for name in AVATARS if name not in worn))


def resized(seating: Seating, seats: int) -> Seating:
    seating = replace(seating, players=seating.players[:seats])
    if not seating.people:
        seating = seating.with_player(0, newcomer(seating, mascot=False))
    while len(seating.players) < seats:
        seating = replace(seating, players=(*seating.players, newcomer(seating, mascot=True)))
    return seating


class SeatCards:
    def __init__(
        self,
        app: App,
        seating: Seating,
        teams: bool,
        box: FRect,
        changed: Callable[[Seating], None],
    ) -> None:
        self._app, self._seating, self._teams, self._changed = app, seating, teams, changed
        self._cards = shapes.centred_row(box.center, len(seating.players), (_WIDTH, box.height))

    def buttons(self) -> list[Button]:
        return [button for seat in range(len(self._cards)) for button in self._buttons(seat)]

    def draw(self, canvas: Canvas) -> None:
        for seat, (player, card) in enumerate(zip(self._seating.players, self._cards, strict=True)):
            fill = theme.TEAMS[seat % 2] if self._teams else theme.IVORY
            shapes.plate(canvas, card, replace(shapes.CARD, fill=fill))
            canvas.draw(people.face_of(canvas, player, 104), (card.centerx, card.y + 120))
            if player.mascot:
                text.write(canvas, own_name(player), _line(card, 182), text.Style(28, bold=True))

    def _buttons(self, seat: int) -> list[Button]:
        player, card = self._seating.players[seat], self._cards[seat]
        change = partial(self._change, seat)
        kinds = {False: _("Person"), True: _("Mascot")}
        if self._seating.people == (seat,):
            del kinds[True]
        kind = Choice(f"mascot {seat}", "", kinds, bool(player.mascot), partial(self._give, seat))
        buttons = kind.buttons(_line(card, 12))
        for name, step in (("left", -1), ("right", 1)):
            box = shapes.box_at((card.centerx + step * 94, card.y + 120), 52, 56)
            turn = partial(self._turn, seat, step)
            buttons.append(Button(f"{name} {seat}", box, "", turn, picture=icon(name)))
        if player.mascot:
            levels = {level: _(label) for level, label in LEVELS.items()}
            choice = Choice(
                f"level {seat}",
                "",
                levels,
                player.level,
                lambda to: change(replace(player, level=to)),
            )
            return buttons + choice.buttons(_line(card, 238))
        pick = PlayerPicker(self._app, self._seating, seat, change).open
        choose_help = self._app.opener(HelpPanel, player, change)
        return [
            *buttons,
            Button(f"name {seat}", _line(card, 182), player.name or _("Type a name"), pick),
            Button(f"help {seat}", _line(card, 238), _("Help for me"), choose_help, size=20),
        ]

    def _change(self, seat: int, player: Player) -> None:
        self._changed(self._seating.with_player(seat, player))

    def _give(self, seat: int, to_mascot: bool) -> None:
        if to_mascot != bool(self._seating.players[seat].mascot):
            self._change(seat, newcomer(self._seating, to_mascot))

    def _turn(self, seat: int, step: int) -> None:
        """The next face. A mascot that sits elsewhere changes places with this one."""
        seating = self._seating
        player = seating.players[seat]
        if player.mascot:
            wanted = SEATING_ORDER[(SEATING_ORDER.index(player.mascot) + step) % len(SEATING_ORDER)]
            for other, sitting in enumerate(seating.players):
                if sitting.mascot == wanted:
                    seating = seating.with_player(other, replace(sitting, mascot=player.mascot))
            self._changed(seating.with_player(seat, replace(player, mascot=wanted)))
        else:
            worn = {seating.players[other].avatar for other in seating.people if other != seat}
            free = [name for name in AVATARS if name not in worn or name == player.avatar]
            self._change(
                seat, replace(player, avatar=free[(free.index(player.avatar) + step) % len(free)])
            )


def _line(card: FRect, y: float) -> FRect:
    return FRect(card.x + 10, card.y + y, card.width - 20, 48)
