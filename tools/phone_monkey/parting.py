"""The ways from a table."""

from tools.phone_monkey.steps import any_key, clear, hosts_guests, offered, online, step


@step(0.7, "lobby table")
def leave(monkey, visitor):
    return say_goodbye(monkey, visitor, "leave")


@step(0.8, "lobby table", hosts_guests)
def close_the_table(monkey, visitor):
    return say_goodbye(monkey, visitor, "end")


@step(4, "lobby table", lambda monkey, visitor: not online(monkey, visitor))
def leave_while_cut_off(monkey, visitor):
    return say_goodbye(monkey, visitor, "leave")


@step(1, "table", lambda _monkey, visitor: "result" not in visitor.screen.under)
def come_back_later(monkey, visitor):
    opened = clear(visitor) and visitor.press("menu", "leave")
    return opened and any_key(monkey, visitor, "later") and visitor.press("later")


@step(3, "home", offered("give-up"))
def give_up_a_listed_seat(monkey, visitor):
    key = monkey.random.choice([key for key in visitor.screen.under if key.startswith("give-up")])
    if done := clear(visitor) and visitor.press(key, "leave"):
        visitor.left.add(key.partition(":")[2])
    return done


def say_goodbye(monkey, visitor, answer):
    code, way_in = visitor.screen.code, ("menu",) if visitor.screen.name == "table" else ()
    if not (clear(visitor) and visitor.press(*way_in, "leave")):
        return False
    if visitor.look().panel == "ask" and not visitor.press(answer):
        return False
    monkey.wait_for_answers()
    if visitor.look().name == "home":
        visitor.left.add(code)
    return code in visitor.left
