"""One profile's figures for each game, with a chart of the latest places."""

from functools import partial

from pygame import FRect

from okey.engine.variants import VARIANTS, Game
from okey.i18n import N_, _
from okey.progress.standings import Statistics, statistics
from okey_scenes.app import App
from okey_scenes.menus.ranking import game_tabs
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas

_RECENT = 20
_NOTE = text.Style(19, theme.SOFT_INK)


class StatisticsPanel(Panel):
    title = N_("Statistics")
    box = FRect(130, 20, 1020, 680)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        results = app.store.profiles.current.results
        self._game: Game = results[-1].game if results else "classic"

    def spoken(self) -> str:
        counts = _counts(statistics(self.app.store.profiles.current, self._game), self._game)
        return joined(self.heading(), *(f"{label}: {n}" for row in counts for label, n in row))

    def buttons(self) -> list[Button]:
        tabs = game_tabs(self.box, self._game, partial(setattr, self, "_game"))
        return [*tabs, self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        figures = statistics(self.app.store.profiles.current, self._game)
        room = self.inside(140, 224)
        for rows, line in zip(_counts(figures, self._game), shapes.column(room, 2), strict=True):
            for (label, count), card in zip(rows, shapes.row(line, len(rows)), strict=True):
                shapes.plate(canvas, card, shapes.CARD)
                top, below = shapes.column(card.inflate(-12, -6), 2, 0)
                text.write(canvas, str(count), top.move(0, 4), text.Style(40, bold=True))
                text.write(canvas, label, below, _NOTE)
        _draw_chart(canvas, figures.places[-_RECENT:], FRect(room.x, room.bottom + 12, 964, 204))


def _counts(figures: Statistics, game: Game) -> list[list[tuple[str, int]]]:
    games = [
        (_("Games"), figures.games),
        (_("Wins"), figures.wins),
        (_("Wins in a row"), figures.streak),
        (_("Most wins in a row"), figures.best_streak),
    ]
    hands = [
        (_("Plain finishes"), figures.plain),
        (_("Okey finishes"), figures.with_okey),
        (_("Pairs finishes"), figures.with_pairs),
    ]
    if VARIANTS[game].lays_sets:
        hands.append((_("One-turn finishes"), figures.in_one_turn))
        hands.append((_("Best opening"), figures.best_opening))
    return [games, hands]


def _draw_chart(canvas: Canvas, places: tuple[int, ...], card: FRect) -> None:
    shapes.plate(canvas, card, shapes.CARD)
    if not places:
        line = _("Finish a game, and your place in it will show here.")
        text.write(canvas, line, card.inflate(-80, 0), text.Style(24, theme.SOFT_INK))
        return
    title = FRect(card.x, card.y + 6, card.width, 32)
    text.write(canvas, _("Your places in the latest games"), title, _NOTE)
    cells = shapes.row(FRect(card.x + 20, card.y + 46, card.width - 40, 144), _RECENT, 8)
    for place, cell in zip(places, cells, strict=False):
        bar = FRect(cell.x, cell.y + 36 * (place - 1), cell.width, 36 * (5 - place))
        shapes.plate(canvas, bar, shapes.Plate(theme.MEDALS[place], radius=8, weight=2))
        text.write(canvas, str(place), FRect(bar.topleft, (bar.width, 36)), text.Style(bold=True))
