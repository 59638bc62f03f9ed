"""The lessons in the browser: the list, each kind of step, a wrong try, and the end."""

from tools.support.phone_learner import learn, start_lesson, until_asked

# How many steps are done at each screen.
_STOPS = {
    "turn": {"goal": 0, "throw": 2},
    "sets": {"make": 1, "sort": 3},
    "okey": {"indicator": 0},
    "pairs": {"scores": 1, "show": 2},
    "hand": {"advice": 1},
    "opening": {"goal": 0, "counter": 1, "best": 3},
    "adding": {"add": 1, "give-back": 5},
    "penalties": {"scores": 0, "add": 3},
}


def _leave(phone):
    phone.press("menu")
    phone.press("home")


def lessons(phone, server):
    phone.page.goto(server.url)
    for name, stops in _STOPS.items():
        start_lesson(phone, name)
        for screen, done in stops.items():
            learn(phone, until=lambda seen, done=done: int(seen["done"]) == done)
            yield f"lesson-{name}-{screen}"
        _leave(phone)


def lesson_endings(phone, server):
    phone.page.goto(server.url)
    start_lesson(phone, "finish")
    until_asked(phone)
    phone.press("menu")
    yield "lesson-menu"
    phone.press("done")
    learn(phone, until=lambda seen: seen["deed"] == "take")
    asked = phone.see(".hops-says p").inner_text()
    phone.press("stock")
    phone.page.locator(".hops-says p", has_not_text=asked).wait_for()
    yield "lesson-wrong-try"
    learn(phone, until=lambda seen: seen["panel"] == "result")
    yield "lesson-result"
    learn(phone, until=lambda seen: seen["deed"] == "take")
    yield "lesson-try"
    learn(phone)
    yield "lesson-well-done"
    phone.press("lessons")
    phone.see("dialog.lessons")
    yield "lessons"


TOURS = {"lessons": lessons, "lesson-endings": lesson_endings}
