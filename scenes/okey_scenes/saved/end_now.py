"""The question before a game is ended early, with a crown on whoever would win."""

from dataclasses import replace

from pygame import FRect

from okey.engine.scoring import leaders, side_scores
from okey.i18n import N_, _
from okey.words import number
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.saved.session import SavedSession
from okey_scenes.saved.words import owner_name
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite


def crown(canvas: Canvas) -> Sprite:
    return canvas.svg("table/crown.svg", 0.62)


class EndNow(Panel):
    title = N_("End the game now?")
    box = FRect(210, 70, 860, 560)
    public = True

    def __init__(self, app: App, session: SavedSession) -> None:
        super().__init__(app)
        self._session, self._view = session, session.view
        self._leaders = leaders(self._view.rules, self._view.scores)

    def spoken(self) -> str:
        choices = _("The arrow goes on playing. The crown ends the game.")
        return joined(self.heading(), self._verdict(), *self._small_print(), choices)

    def buttons(self) -> list[Button]:
        stay, end = self.foot(2, 300)
        return [
            Button("keep", stay, _("Keep playing"), self._play_on, Look.GO, picture=icon("play")),
            Button("end now", end, _("End now"), self._session.end_early, picture=crown),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        centre = self.box.centerx, self.box.y + 190
        for seat, card in enumerate(
            shapes.centred_row(centre, self._view.rules.players, (190, 220))
        ):
            self._draw_seat(canvas, seat, card)
        text.write(canvas, self._verdict(), self.inside(310, 48), text.Style(30, bold=True))
        lines = "\n".join(self._small_print())
        text.write(canvas, lines, self.inside(360, 104), text.Style(22, theme.SOFT_INK))

    def _draw_seat(self, canvas: Canvas, seat: int, card: FRect) -> None:
        rules, scores, seating = self._view.rules, self._view.scores, self._session.seating
        fill = theme.TEAMS[seat % 2] if rules.teams else theme.IVORY
        shapes.plate(canvas, card, replace(shapes.CARD, fill=fill))
        canvas.draw(people.face_of(canvas, seating.owner(seat), 100), (card.centerx, card.y + 88))
        if seat in self._leaders:
            canvas.draw(canvas.svg("table/crown.svg", 0.8), (card.centerx, card.y + 28), angle=-8)
        name, score = shapes.column(FRect(card.x + 8, card.y + 140, card.width - 16, 74), 2, 0)
        text.write(canvas, owner_name(seating, seat), name, text.Style(24, bold=True, clips=True))
        points = number(side_scores(rules, scores)[seat])
        line = _("Team: {points}").format(points=points) if rules.teams else points
        text.write(canvas, line, score, text.Style(28, bold=True))

    def _play_on(self) -> None:
        """Close the menu below as well."""
        self.app.pop()
        self.app.pop()

    def _verdict(self) -> str:
        seating = self._session.seating
        ahead = sorted(self._leaders, key=lambda seat: seat != seating.you)
        names, yours = [owner_name(seating, seat) for seat in ahead], ahead[0] == seating.you
        if len(ahead) == self._view.rules.players:
            return _("Everyone is level.")
        if len(ahead) == 1:
            return (_("You would win.") if yours else _("{name} would win.")).format(name=names[0])
        if len(ahead) == 2:
            line = _("You and {other} would win.") if yours else _("{name} and {other} would win.")
            return line.format(name=names[0], other=names[1])
        return _("Three players would share the win.")

    def _small_print(self) -> list[str]:
        view = self._view
        lines = [] if view.result else [_("This hand stops here, and the scores stay as they are.")]
        if not self._session.counts:
            return lines
        if not view.results:
            return [*lines, _("No hand is over yet, so there are no pearls.")]
        return [*lines, _("You get pearls for the hands played. It stays off the leaderboard.")]
