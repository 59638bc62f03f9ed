"""What follows each lesson: the next one of its game, and after the last a short game."""

from okey.engine import Rules
from okey.i18n import _
from okey.play.lessons import Lesson, lessons


def following(lesson: Lesson) -> Lesson | None:
    later = lessons()[lessons().index(lesson) + 1 :]
    return later[0] if later and later[0].game == lesson.game else None


def first_rules(game: str) -> Rules:
    """Of the short game that the lessons lead into."""
    return Rules(game="101", hands=1) if game == "101" else Rules(points=10)


def onward_words(lesson: Lesson) -> str:
    if following(lesson):
        return _("Next lesson")
    return _("Play Okey 101") if lesson.game == "101" else _("Play a short game")
