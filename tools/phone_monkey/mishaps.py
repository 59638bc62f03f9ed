"""What befalls a phone, and the stray taps of whoever holds it."""

from tools.phone_monkey.steps import online, step
from tools.support.clients import until

_FAREWELLS = ("leave", "end", "give-up")


@step(4)
def poke(monkey, visitor):
    keys = [key for key in visitor.screen.keys if not key.startswith(_FAREWELLS)]
    return bool(keys) and visitor.press(monkey.random.choice(keys), twice=True)


@step(2)
def turn_the_phone(_monkey, visitor):
    visitor.turn()
    return True


@step(2, when=online)
def reload(_monkey, visitor):
    visitor.phone.page.reload()
    visitor.phone.see("body[data-screen]")
    return True


@step(1.5, "lobby table")
def close_the_page(_monkey, visitor):
    visitor.phone.page.close()
    return True


@step(10, "closed", online)
def open_the_page(monkey, visitor):
    codes = [code for code, table in monkey.tables.items() if table.has(visitor.name)]
    visitor.visit(monkey.random.choice(["/", *(f"/t/{code}" for code in codes)]))
    return True


@step(0.7, "lobby table", online)
def wander_off(_monkey, visitor):
    visitor.visit()
    return True


@step(2, when=online)
def go_offline(_monkey, visitor):
    visitor.online = False
    visitor.line.go_offline()
    return True


@step(1, when=online)
def go_silent(monkey, visitor):
    visitor.online = False
    visitor.line.go_silent(answers_only=monkey.random.random() < 0.5)
    return True


@step(12, "home lobby table closed", lambda _monkey, visitor: not visitor.online)
def come_back(monkey, visitor):
    if monkey.random.random() < 0.5:
        visitor.touches.append("what was on its way is lost")
        visitor.line.cut()
    visitor.wake()
    return True


@step(1, "lobby table", online)
def lose_the_line_for_a_moment(_monkey, visitor):
    visitor.line.cut()
    return True


@step(0.3, "lobby table", online)
def wake_with_a_dead_socket(_monkey, visitor):
    line, attempts = visitor.line, visitor.line.attempts
    line.go_dead()
    visitor.wake()
    until(lambda: line.attempts > attempts)
    # The browser would wait for minutes on an idle HTTP connection that had died too.
    line.cut()
    return True


def _is_kept_waiting(monkey, visitor):
    table = monkey.table_of(visitor)
    return table and not (table.private and all(place.here for place in table.people))


@step(5, "lobby table", _is_kept_waiting)
def wait_for_the_others(monkey, visitor):
    return let_time_pass(monkey, visitor)


@step(1, "lobby table closed")
def let_time_pass(monkey, _visitor):
    monkey.let_time_pass()
    return True
