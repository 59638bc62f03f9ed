"""Setting a table up, and choosing who sits at it."""

from okey.engine import Rules
from tools.phone_monkey.agreement import settings_of
from tools.phone_monkey.parting import say_goodbye
from tools.phone_monkey.steps import (
    SHORTEST,
    any_key,
    clear,
    guests_of,
    hosts,
    hosts_guests,
    offered,
    step,
)


@step(4, "lobby", offered("house"))
def choose_a_game(monkey, visitor):
    game = monkey.random.choice(["classic", "101"])
    if not (clear(visitor) and visitor.press(f"game:{game}")):
        return False
    monkey.wait_for_answers()
    lengths = [key for key in visitor.look().keys if key.startswith("length:")]
    return bool(lengths) and visitor.press(monkey.random.choice(lengths))


@step(8, "lobby", lambda monkey, visitor: visitor.online and "house" in visitor.screen.under)
def change_two_rules_at_once(monkey, visitor):
    if not clear(visitor):
        return False
    screen, code = visitor.screen, visitor.screen.code
    keys = []
    for rows in (("length:",), ("teams:",)):
        others = [key for key in screen.keys if key.startswith(rows) and key not in screen.pressed]
        keys.append(monkey.random.choice(others))
    if not visitor.press(*keys, twice=False):
        return False

    def undone(tables):
        settings = settings_of(tables[code])
        for row, _, value in (key.partition(":") for key in keys):
            if settings[row] != value:
                yield f"{visitor.name} chose {row} {value}, and the table has {settings[row]}"

    monkey.expect(undone)
    return True


@step(3, "lobby", offered("house"))
def change_a_rule(monkey, visitor):
    rows = ("game:", "seats:", "teams:", "preset:", "clock:", "chat:true")
    return clear(visitor) and any_key(monkey, visitor, *rows)


@step(1, "lobby", offered("house"))
def change_a_house_rule(monkey, visitor):
    opened = clear(visitor) and visitor.press("house")
    rows = tuple(f"{row}:" for row in Rules.__dataclass_fields__)
    return opened and any_key(monkey, visitor, *rows) and visitor.press("done")


@step(1.5, "lobby", offered("house"))
def change_places(monkey, visitor):
    return (
        clear(visitor) and any_key(monkey, visitor, "seat:") and any_key(monkey, visitor, "swap:")
    )


@step(5, "table", hosts)
def switch_the_clock_or_the_chat(monkey, visitor):
    table = monkey.table_of(visitor)
    key = monkey.random.choice([f"clock:{not table.clock}".lower()] * 2 + ["chat:true"])
    return clear(visitor) and visitor.press("menu", "seats", key) and clear(visitor)


@step(1, "lobby table", hosts_guests)
def remove_a_guest(monkey, visitor):
    table = monkey.table_of(visitor)
    seat = table.seat_of(monkey.random.choice(guests_of(monkey, visitor)))
    way_in = ("menu", "seats") if visitor.screen.name == "table" else ()
    return clear(visitor) and visitor.press(*way_in, f"seat:{seat}", "remove", "remove")


def _stranger(monkey, visitor):
    table = monkey.table_of(visitor)
    idle = (one for one in monkey.visitors if one.online and not table.has(one.name))
    return next(idle, None)


def _could_be_replaced(monkey, visitor):
    if not (visitor.online and hosts(monkey, visitor) and _stranger(monkey, visitor)):
        return []
    others = (one for one in monkey.visitors if one is not visitor and one.online and one.screen)
    return [one for one in others if monkey.table_of(one) is monkey.table_of(visitor)]


@step(3, "lobby", _could_be_replaced)
def remove_a_guest_who_is_replaced_meanwhile(monkey, visitor):
    table, newcomer = monkey.table_of(visitor), _stranger(monkey, visitor)
    guest = monkey.random.choice(_could_be_replaced(monkey, visitor))
    if not (clear(visitor) and visitor.press(f"seat:{table.seat_of(guest.name)}", "remove")):
        return False
    guest.touches = newcomer.touches = visitor.touches
    if visitor.look().panel != "ask" or not say_goodbye(monkey, guest, "leave"):
        return False
    newcomer.visit(f"/t/{table.code}")
    newcomer.press("join", twice=False)
    monkey.wait_for_answers()
    if newcomer.look().name != "lobby":
        return False
    visitor.press("remove", twice=False)

    def wrong_guest(tables):
        if not tables[table.code].has(newcomer.name):
            yield f"{visitor.name} agreed to remove {guest.name}, and {newcomer.name} has gone"

    monkey.expect(wrong_guest)
    return True


@step(4, "lobby", offered("readmit"))
def let_the_removed_back(_monkey, visitor):
    return clear(visitor) and visitor.press("readmit")


@step(2, "lobby", offered("start"))
def start(_monkey, visitor):
    return clear(visitor) and visitor.press("start")


@step(14, "lobby", hosts_guests)
def start_one_hand_with_guests(monkey, visitor):
    game = min(("101", "classic"), key=lambda game: monkey.reached[f"{game} games begun"])
    if not (clear(visitor) and visitor.press(f"game:{game}")):
        return False
    monkey.wait_for_answers()
    return visitor.press(SHORTEST, "start")
