"""The lessons."""

from collections.abc import Iterator

from okey.play.lessons import lessons
from okey_scenes.learning.menu import start_lesson
from tools.support.learner import learn, until_asked
from tools.support.speech import listen
from tools.support.tours.common import Opener, Tour

_STOPS = {"turn": (0, 2), "finish": (0, 2), "pairs": (1,), "opening": (0,), "penalties": (0,)}


def learning(open_game: Opener) -> Iterator[str]:
    game = open_game()
    for lesson in lessons():
        start_lesson(game.app, lesson)
        for at in _STOPS.get(lesson.name, ()):
            learn(game, until=lambda scene, at=at: scene.tutor.at == at)
            game.wait(2.1 if at and game.table.teaching.drop else 3.2)
            yield f"lesson-{lesson.name}" if at else f"lesson-{lesson.name}-goal"
    start_lesson(game.app, lessons()[0])
    learn(game, until=lambda scene: scene.alone)
    game.click("stock")
    until_asked(game)
    game.drag(game.piece("B2"), ("pile", 0))
    yield "lesson-wrong-try"
    game.app.store.profiles.finish_lesson("turn")
    start_lesson(game.app, lessons()[1])
    learn(game)
    game.wait(3)
    yield "lesson-pearls"
    game.click("lessons")
    yield "lessons"
    listen(game, on=False)
    game.click("turn")
    yield "lesson-read-aloud"


TOURS: list[Tour] = [learning]
