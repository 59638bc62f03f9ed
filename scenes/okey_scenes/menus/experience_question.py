"""The question before a person's first game: new, played before, or expert?"""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from okey.i18n import _
from okey.play.names import LEVELS, own_name
from okey.play.seating import Experience, Player
from okey.progress.experience import SWITCHES, with_experience
from okey.progress.help_words import EXPERIENCES, HELPS
from okey_scenes.app import App
from okey_scenes.menus import help_art
from okey_scenes.menus.hops_asks import HopsAsks
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas

_LINE = 48


class ExperienceQuestion(HopsAsks):
    def __init__(
        self, app: App, player: Player, by_name: bool, answered: Callable[[Player], None]
    ) -> None:
        super().__init__(app, player)
        self._by_name, self._answered = by_name, answered
        profile = app.store.profiles.find(player.profile)
        self._suggested = "played" if profile and profile.results else "new"
        self._has_only_learnt = bool(profile and profile.lessons and not profile.results)

    def heading(self) -> str:
        if self._has_only_learnt and not self._by_name:
            return _("How much shall I help you?")
        if self._by_name:
            return _("{name}, have you played Okey before?").format(name=own_name(self.player))
        return _("Have you played Okey before?")

    def spoken(self) -> str:
        if self._has_only_learnt:
            return joined(self.heading(), _("After the lessons, the egg is best: it helps most."))
        return joined(self.heading(), help_art.which_to_press())

    def buttons(self) -> list[Button]:
        answers = [
            Button(
                experience,
                card,
                "",
                partial(self.answer, player),
                Look.GO if experience == self._suggested else Look.PLAIN,
                spoken=joined(_(EXPERIENCES[experience]), *_gets(player).values()),
            )
            for experience, player, card in self._cards()
        ]
        back = self.back_button()
        return [*answers, *super().buttons(), back]

    def answer(self, player: Player) -> None:
        self.app.pop()
        self._answered(player)

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for experience, player, card in self._cards():
            canvas.draw(help_art.sprite(canvas, experience, 140), (card.centerx, card.y + 86))
            name = FRect(card.x + 10, card.y + 160, card.width - 20, 48)
            text.write(canvas, _(EXPERIENCES[experience]), name, text.Style(30, bold=True))
            for at, (picture, words) in enumerate(_gets(player).items()):
                line = FRect(card.x + 62, name.bottom + 4 + at * _LINE, card.width - 70, _LINE)
                canvas.draw(help_art.sprite(canvas, picture, 40), (card.x + 34, line.centery))
                text.write(canvas, words, line, text.Style(20, align="left"))

    def _cards(self) -> Iterator[tuple[Experience, Player, FRect]]:
        for experience, card in zip(EXPERIENCES, shapes.row(self.middle, 3), strict=True):
            yield experience, with_experience(self.player, experience), card


def _gets(player: Player) -> dict[str, str]:
    """The words for what an answer brings, by the name of each picture."""
    level = _("Mascots: {level}").format(level=_(LEVELS[player.level]))
    return {player.level: level} | {n: _(HELPS[n]) for n in SWITCHES if getattr(player, n)}
