"""The lessons as a menu lists them, so that a page can show one before it has any host."""

from okey.engine import parse_tiles
from okey.formats.notation import fields_of
from okey.i18n import _, speaking
from okey.play.lessons import PICTURED_OKEY, Lesson, lessons
from okey.rooms.wire import Fields, names
from okey.tutor import course


def lesson_list(language: str) -> Fields:
    with speaking(language):
        listed = list(map(_listed, lessons()))
    return {"language": language, "okey": PICTURED_OKEY.name, "lessons": listed}


def _listed(lesson: Lesson) -> Fields:
    following = course.following(lesson)
    return {
        "name": lesson.name,
        "title": _(lesson.title),
        "learnt": _(lesson.learnt),
        "picture": names(parse_tiles(lesson.picture)),
        "game": lesson.game,
        "then": {
            "words": course.onward_words(lesson),
            "lesson": following.name if following else None,
            "rules": None if following else fields_of(course.first_rules(lesson.game)),
        },
    }
