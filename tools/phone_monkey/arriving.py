"""The ways to a table."""

from tools.phone_monkey.steps import SHORTEST, any_key, clear, offered, online, step

_LINKS = ("{code}", "{code:.3} {rest}", "{link}", "{link}/", "Come to {link}.")


def _lobbies(monkey):
    return [
        code
        for code, table in monkey.tables.items()
        if table.private and table.phase != "playing" and any(p.here for p in table.people)
    ]


def _code_to_join(monkey):
    """Mostly a table that wants guests, and now and then any at all."""
    lobbies = _lobbies(monkey)
    keen = monkey.random.random() < 0.85
    return monkey.random.choice(lobbies if lobbies and keen else list(monkey.tables))


def _invited(monkey, visitor):
    return visitor.online and bool(_lobbies(monkey))


@step(6, "home", offered("friends"))
def host(_monkey, visitor):
    return clear(visitor) and visitor.press("friends", "create")


@step(1, "home", offered("101"))
def play_101_with_the_mascots(monkey, visitor):
    if not (clear(visitor) and visitor.press("101")):
        return False
    any_key(monkey, visitor, "experience:")
    return visitor.press(SHORTEST, "start")


@step(4, "home", offered("continue"))
def continue_with_the_mascots(_monkey, visitor):
    return clear(visitor) and visitor.press("continue")


@step(3, "home", offered("friends"))
def quick_match(_monkey, visitor):
    return clear(visitor) and visitor.press("friends", "quick", "seats:2", "find")


@step(20, "home", _invited)
def join_by_link(monkey, visitor):
    visitor.visit(f"/t/{_code_to_join(monkey)}")
    return "join" not in visitor.look().keys or visitor.press("join")


@step(1, "lobby table", _invited)
def follow_a_link_from_another_table(monkey, visitor):
    return join_by_link(monkey, visitor)


@step(14, "home", lambda monkey, visitor: monkey.tables and "by-code" in visitor.screen.under)
def join_by_code(monkey, visitor):
    code = _code_to_join(monkey)
    typed = monkey.random.choice(_LINKS).format(
        code=code, rest=code[3:], link=visitor.line.link(code)
    )
    opened = clear(visitor) and visitor.press("by-code")
    return opened and visitor.type("code", typed) and visitor.press("join")


@step(8, "home", offered("resume"))
def go_back_to_a_table(monkey, visitor):
    return clear(visitor) and any_key(monkey, visitor, "resume")


@step(8, "home", offered("back"))
def decline_the_invitation(_monkey, visitor):
    return clear(visitor) and visitor.press("back")


@step(1, "lobby table", online)
def open_the_table_in_another_tab(monkey, visitor):
    first = visitor.phone.page
    visitor.phone.open_page()
    visitor.visit(f"/t/{visitor.screen.code}")
    monkey.wait_for_answers()
    first.close()
    return True
