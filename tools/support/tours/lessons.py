"""The lessons."""

from collections.abc import Iterator

from okey.play.lessons import lessons
from okey_scenes.learning.menu import start_lesson
from tools.support.tours.common import Opener, Tour


def learning(open_game: Opener) -> Iterator[str]:
    game = open_game()
    for lesson in lessons():
        start_lesson(game.app, lesson)
        game.wait(1)
        yield f"lesson-{lesson.name}"
    start_lesson(game.app, lessons()[0])
    game.wait(1)
    game.click("stock")
    game.wait(0.5)
    game.drag(game.piece("R9"), ("pile", 0))
    yield "lesson-wrong-try"
    game.app.change_settings(lessons_offered=True)
    for done in ("turn", "sets"):
        game.app.store.profiles.finish_lesson(done)
    game.app.go_home()
    game.click("learn")
    yield "lessons"


TOURS: list[Tour] = [learning]
