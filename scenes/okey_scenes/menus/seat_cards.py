"""The cards on which each seat is given to a person or a mascot."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from okey.i18n import _
from okey.play.names import AVATARS, LEVELS, own_name
from okey.play.seating import SEATING_ORDER, Player
from okey.progress.help_words import EXPERIENCES
from okey.progress.table_plan import TablePlan, newcomer
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus import help_art
from okey_scenes.menus.head_start import HeadStartPanel, amount_name
from okey_scenes.menus.help import HelpPanel, experience_buttons
from okey_scenes.menus.player_picker import PlayerPicker, free_players, is_known
from okey_scenes.speech.phrasing import listed
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice

_WIDTH = 270
_FACE, _NAME, _EXPERIENCE, _CAPTION, _FOOT = 106, 158, 214, 270, 300
_FACES_ON_OFFER = 3
_FACE_PITCH = 32


class SeatCards:
    def __init__(self, app: App, plan: TablePlan, box: FRect) -> None:
        self._app, self._plan, self._seating = app, plan, plan.seating
        seats = len(plan.seating.players)
        self._cards = shapes.centred_row(box.center, seats, (_WIDTH, box.height), 10)

    def buttons(self) -> list[Button]:
        """Aloud, each says whose card it is on."""
        return [
            replace(button, spoken=listed(own_name(player), button.spoken or button.label))
            for seat, player in enumerate(self._seating.players)
            for button in self._buttons(seat)
        ]

    def draw(self, canvas: Canvas) -> None:
        for seat, (player, card) in enumerate(zip(self._seating.players, self._cards, strict=True)):
            fill = theme.TEAMS[seat % 2] if self._plan.rules.teams else theme.IVORY
            shapes.plate(canvas, card, replace(shapes.CARD, fill=fill))
            if player.mascot:
                text.write(canvas, own_name(player), _line(card, _NAME), text.Style(28, bold=True))
                stars = help_art.sprite(canvas, player.level, 76)
                canvas.draw(stars, (card.centerx, card.y + _EXPERIENCE + 38))
            else:
                said = EXPERIENCES.get(player.experience)
                caption = _(said) if said else _("New, or an expert?")
                style = text.Style(20, theme.INK if said else theme.SOFT_INK, bold=bool(said))
                text.write(canvas, caption, _line(card, _CAPTION, 28), style)

    def draw_faces(self, canvas: Canvas) -> None:
        """Over the buttons."""
        for seat, (player, card) in enumerate(zip(self._seating.players, self._cards, strict=True)):
            x = card.x + 66 if is_known(self._app, player) else card.centerx
            canvas.draw(people.face_of(canvas, player, 92), (x, card.y + _FACE))
            if is_known(self._app, player):
                self._draw_known(canvas, player, card)
            elif offered := self._on_offer(seat):
                line = _line(card, _NAME)
                for at, other in enumerate(offered):
                    centre = line.x + 26 + at * _FACE_PITCH, line.centery - 3
                    canvas.draw(people.face_of(canvas, other, 38), centre)
                taken = 18 + _FACE_PITCH * len(offered)
                room = FRect(line.x + taken, line.y, line.width - taken - 6, line.height - 6)
                text.write(canvas, _("Choose"), room, text.Style(24, bold=True))

    def _draw_known(self, canvas: Canvas, player: Player, card: FRect) -> None:
        name = FRect(card.x + 118, card.y + _FACE - 30, card.width - 136, 60)
        text.write(canvas, own_name(player), name, text.Style(28, bold=True, clips=True))
        line = _line(card, _NAME - 2)
        canvas.draw(icon("swap", 0.8)(canvas), (line.x + 28, line.centery))
        room = FRect(line.x + 48, line.y, line.width - 60, line.height)
        text.write(canvas, _("Change player"), room, text.Style(22, bold=True))

    def _on_offer(self, seat: int) -> list[Player]:
        """The faces that invite a seat with no name to be given to someone known."""
        player = self._seating.players[seat]
        if player.mascot or player.name or player.profile:
            return []
        return free_players(self._app, self._seating, seat)[:_FACES_ON_OFFER]

    def _buttons(self, seat: int) -> list[Button]:
        player, card = self._seating.players[seat], self._cards[seat]
        kinds = {False: _("Person"), True: _("Mascot")}
        if self._seating.people == (seat,):
            del kinds[True]
        kind = Choice(f"mascot {seat}", "", kinds, bool(player.mascot), partial(self._give, seat))
        buttons = kind.buttons(_line(card, 8, 46))
        for name, step in () if is_known(self._app, player) else (("left", -1), ("right", 1)):
            box = shapes.box_at((card.centerx + step * 96, card.y + _FACE), 52, 56)
            turn, spoken = partial(self._turn, seat, step), _("Another face")
            buttons.append(
                Button(f"{name} {seat}", box, "", turn, picture=icon(name), spoken=spoken)
            )
        if not player.mascot:
            return [*buttons, self._name_button(seat), *self._help_buttons(seat)]
        levels = {level: _(label) for level, label in LEVELS.items()}
        pick = partial(self._plan.pick_level, seat)
        choice = Choice(f"level {seat}", "", levels, player.level, pick)
        return buttons + choice.buttons(_line(card, _FOOT, 54))

    def _name_button(self, seat: int) -> Button:
        player, card, name = self._seating.players[seat], self._cards[seat], f"name {seat}"
        pick = partial(self._pick, seat)
        if is_known(self._app, player):
            return Button(name, _line(card, 60, _NAME - 12), "", pick, spoken=_("Change player"))
        if self._on_offer(seat):
            return Button(
                name, _line(card, _NAME), "", pick, Look.READY, spoken=_("Who sits here?")
            )
        return Button(name, _line(card, _NAME), player.name or _("Type a name"), pick)

    def _help_buttons(self, seat: int) -> list[Button]:
        app, plan = self._app, self._plan
        player, card = self._seating.players[seat], self._cards[seat]
        change, rules = partial(self._change_help, seat), plan.rules
        experiences = [
            replace(button, name=f"{button.name} {seat}", label="", spoken=button.label)
            for button in experience_buttons(player, _line(card, _EXPERIENCE, 56), change, 44)
        ]
        helps, ahead = shapes.row(_line(card, _FOOT, 54), 2, 8)
        points = rules.head_start_of(seat)
        give = app.opener(HeadStartPanel, player, rules, seat, partial(plan.give_head_start, seat))
        return [
            *experiences,
            Button(
                f"help {seat}",
                helps,
                _("Help for me"),
                app.opener(HelpPanel, player, change),
                size=18,
            ),
            Button(
                f"head start {seat}",
                ahead,
                _("{points} ahead").format(points=points) if points else _("Head start"),
                give,
                Look.CHOSEN if points else Look.PLAIN,
                18,
                spoken=listed(_("Head start"), amount_name(points)) if points else "",
            ),
        ]

    def _change_help(self, seat: int, player: Player) -> None:
        self._app.store.profiles.keep_help(player)
        self._plan.change(seat, player)

    def _pick(self, seat: int) -> None:
        PlayerPicker(self._app, self._plan.seating, seat, partial(self._plan.seat, seat)).open()

    def _give(self, seat: int, to_mascot: bool) -> None:
        if to_mascot != bool(self._seating.players[seat].mascot):
            family = self._app.store.profiles.everyone
            self._plan.seat(seat, newcomer(self._seating, to_mascot, family))
            if not to_mascot and free_players(self._app, self._plan.seating, seat):
                self._pick(seat)

    def _turn(self, seat: int, step: int) -> None:
        """The next face. A mascot that sits elsewhere changes places with this one."""
        seating = self._seating
        player = seating.players[seat]
        if player.mascot:
            wanted = SEATING_ORDER[(SEATING_ORDER.index(player.mascot) + step) % len(SEATING_ORDER)]
            for other, sitting in enumerate(seating.players):
                if sitting.mascot == wanted:
                    self._plan.change(other, replace(sitting, mascot=player.mascot))
            self._plan.change(seat, replace(player, mascot=wanted))
        else:
            worn = {seating.players[other].avatar for other in seating.people if other != seat}
            free = [name for name in AVATARS if name not in worn or name == player.avatar]
            avatar = free[(free.index(player.avatar) + step) % len(free)]
            self._plan.change(seat, replace(player, avatar=avatar))


def _line(card: FRect, y: float, height: float = 48) -> FRect:
    return FRect(card.x + 8, card.y + y, card.width - 16, height)
