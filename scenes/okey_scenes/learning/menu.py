"""The list of lessons, and what follows each one."""

from functools import partial

from pygame import FRect

from okey.engine import Tile, parse_tiles
from okey.i18n import N_, _
from okey.play.lessons import Lesson, lessons
from okey_scenes import games
from okey_scenes.app import App
from okey_scenes.ask import Answer, Ask
from okey_scenes.learning.scene import LessonScene
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas

_ROWS = 3
_CARD_HEIGHT = 132
_GAP = 14


class LessonMenu(Panel):
    title = N_("Learn with Hops")
    box = shapes.box_at((640, 356), 970, 184 + _ROWS * (_CARD_HEIGHT + _GAP))

    def buttons(self) -> list[Button]:
        done = self.app.store.profiles.current.lessons
        due = next((lesson for lesson in lessons() if lesson.name not in done), None)
        cards = [
            Button(
                lesson.name,
                card,
                "",
                partial(start_lesson, self.app, lesson),
                Look.GO if lesson is due else Look.PLAIN,
            )
            for lesson, card in self._cards()
        ]
        return [*cards, Button("done", self.foot()[0], _("Back"), self.back)]

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for number, (lesson, card) in enumerate(self._cards(), 1):
            picture = tile_art.strip(canvas, parse_tiles(lesson.picture), Tile.R6, 0.85)
            canvas.draw(picture, (card.centerx, card.y + 46))
            title = FRect(card.x + 10, card.bottom - 50, card.width - 20, 38)
            text.write(canvas, _(lesson.title), title, text.Style(24, bold=True))
            corner = FRect(card.x + 8, card.y + 6, 36, 40)
            text.write(canvas, str(number), corner, text.Style(30, theme.SOFT_INK, bold=True))
            if lesson.name in self.app.store.profiles.current.lessons:
                canvas.draw(canvas.svg("icons/tick.svg", 1.3), (card.right - 28, card.y + 28))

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
    app.go(LessonScene(app, lesson, partial(_well_done, app, lesson), partial(_go_on, app, lesson)))


def _following(lesson: Lesson) -> Lesson | None:
    later = lessons()[lessons().index(lesson) + 1 :]
    return later[0] if later and later[0].game == lesson.game else None


def _go_on(app: App, lesson: Lesson) -> None:
    if following := _following(lesson):
        start_lesson(app, following)
    else:
        app.go_home()
        games.first_game(app, lesson.game)


def _to_menu(app: App) -> None:
    app.go_home()
    app.push(LessonMenu(app))


def _well_done(app: App, lesson: Lesson) -> None:
    app.store.profiles.finish_lesson(lesson.name)
    label = _("Next lesson") if _following(lesson) else _("Play a short game")
    leave = partial(_to_menu, app)
    answers = [Answer(label, partial(_go_on, app, lesson)), Answer(_("All lessons"), leave)]
    picture = [parse_tiles(lesson.picture)]
    app.audio.play("show")
    app.push(Ask(app, _("Well done!"), _(lesson.learnt), answers, picture, Tile.R6, back=leave))
