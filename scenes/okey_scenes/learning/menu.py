"""The list of lessons, and what follows each one."""

from functools import partial

from pygame import FRect

from okey.engine import parse_tiles
from okey.i18n import N_, _
from okey.play.lessons import LESSON_PEARLS, PICTURED_OKEY, Lesson, lessons
from okey.tutor import course
from okey.tutor.trail import Trail
from okey_scenes import games
from okey_scenes.app import App
from okey_scenes.learning.reward import Reward
from okey_scenes.learning.scene import LessonScene
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import signed

_ROWS = 3
_CARD_HEIGHT = 132
_GAP = 14


class LessonMenu(Panel):
    title = N_("Learn with Hops")
    box = shapes.box_at((640, 356), 970, 184 + _ROWS * (_CARD_HEIGHT + _GAP))
    still = True

    def spoken(self) -> str:
        return joined(self.heading(), _("The gold card is your next lesson.") if self._due else "")

    def buttons(self) -> list[Button]:
        due = self._due
        cards = [
            Button(
                lesson.name,
                card,
                "",
                partial(start_lesson, self.app, lesson),
                Look.GO if lesson is due else Look.PLAIN,
                spoken=_(lesson.title),
            )
            for lesson, card in self._cards()
        ]
        return [*cards, self.back_button(name="done")]

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for number, (lesson, card) in enumerate(self._cards(), 1):
            picture = tile_art.strip(canvas, parse_tiles(lesson.picture), PICTURED_OKEY, 0.85)
            canvas.draw(picture, (card.centerx, card.y + 46))
            title = FRect(card.x + 10, card.bottom - 50, card.width - 20, 38)
            text.write(canvas, _(lesson.title), title, text.Style(24, bold=True))
            corner = FRect(card.x + 8, card.y + 6, 36, 40)
            text.write(canvas, str(number), corner, text.Style(30, theme.SOFT_INK, bold=True))
            if lesson.name in self.app.store.profiles.current.lessons:
                canvas.draw(canvas.svg("icons/tick.svg", 1.3), (card.right - 28, card.y + 28))
            else:
                canvas.draw(canvas.svg("progress/pearl.svg", 0.8), (card.right - 28, card.y + 24))
                prize = FRect(card.right - 54, card.y + 38, 50, 28)
                text.write(canvas, signed(LESSON_PEARLS), prize, text.Style(18, bold=True))

    @property
    def _due(self) -> Lesson | None:
        done = self.app.store.profiles.current.lessons
        return next((lesson for lesson in lessons() if lesson.name not in done), None)

    def _cards(self) -> list[tuple[Lesson, FRect]]:
        room = self.inside(82, _ROWS * (_CARD_HEIGHT + _GAP) - _GAP, margin=36)
        cards = shapes.grid(room, -(-len(lessons()) // _ROWS), _ROWS, _GAP)
        return list(zip(lessons(), cards, strict=False))


def learn(app: App) -> None:
    """A newcomer goes straight to the first lesson; anyone else chooses."""
    if app.settings.lessons_offered:
        app.push(LessonMenu(app))
    else:
        app.change_settings(lessons_offered=True)
        start_lesson(app, lessons()[0])


def start_lesson(app: App, lesson: Lesson) -> None:
    done, skip = partial(_well_done, app, lesson), partial(_go_on, app, lesson)
    scene = LessonScene(app, Trail(lesson), done, skip)
    scene.offers_speech = lesson is lessons()[0]
    app.go(scene)


def _go_on(app: App, lesson: Lesson) -> None:
    if following := course.following(lesson):
        start_lesson(app, following)
    else:
        app.go_home()
        games.first_game(app, lesson.game)


def _to_menu(app: App) -> None:
    app.go_home()
    app.push(LessonMenu(app))


def _well_done(app: App, lesson: Lesson, pearls_before: int) -> None:
    onward = course.onward_words(lesson), partial(_go_on, app, lesson)
    app.push(Reward(app, lesson, pearls_before, onward, partial(_to_menu, app)))
