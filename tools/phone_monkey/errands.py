"""Coming to a table, setting it up, talking at it and leaving it."""

from okey.engine import Rules
from tools.phone_monkey.agreement import settings_of
from tools.phone_monkey.steps import any_key, clear, offered, online, step

_SHORTEST = "length:1 hands"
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


def _hosts(monkey, visitor):
    table = monkey.table_of(visitor)
    return table is not None and any(one.hosts and one.name == visitor.name for one in table.people)


def _guests(monkey, visitor):
    table = monkey.table_of(visitor)
    return [place.name for place in table.places if place.key and place.name != visitor.name]


@step(6, "home", offered("create"))
def host(_monkey, visitor):
    return clear(visitor) and visitor.press("create")


@step(1, "home", offered("101"))
def play_101_with_the_mascots(_monkey, visitor):
    return clear(visitor) and visitor.press("101", _SHORTEST, "start")


@step(3, "home", offered("quick"))
def quick_match(_monkey, visitor):
    return clear(visitor) and visitor.press("quick", "seats:2", "find")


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


@step(4, "lobby", offered("house"))
def choose_a_short_game(monkey, visitor):
    game = monkey.random.choice(["classic", "101"])
    if not (clear(visitor) and visitor.press(f"game:{game}")):
        return False
    monkey.wait_for_answers()
    lengths = [key for key in visitor.look().keys if key.startswith("length:")]
    return bool(lengths) and visitor.press(monkey.random.choice(lengths[:2]))


@step(4, "lobby", lambda monkey, visitor: visitor.online and "house" in visitor.screen.under)
def change_two_rules_at_once(monkey, visitor):
    if not clear(visitor):
        return False
    screen, code = visitor.screen, visitor.screen.code
    keys = []
    for rows in (("length:",), ("seats:4", "rising_opening:", "clock:", "chat:")):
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


@step(3, "table", _hosts)
def switch_the_clock_or_the_chat(monkey, visitor):
    table = monkey.table_of(visitor)
    key = monkey.random.choice([f"clock:{not table.clock}".lower()] * 2 + ["chat:true"])
    return clear(visitor) and visitor.press("menu", "seats", key) and clear(visitor)


@step(
    1, "lobby table", lambda monkey, visitor: _hosts(monkey, visitor) and _guests(monkey, visitor)
)
def remove_a_guest(monkey, visitor):
    table = monkey.table_of(visitor)
    seat = table.seat_of(monkey.random.choice(_guests(monkey, visitor)))
    way_in = ("menu", "seats") if visitor.screen.name == "table" else ()
    return clear(visitor) and visitor.press(*way_in, f"seat:{seat}", "remove", "remove")


def _stranger(monkey, visitor):
    table = monkey.table_of(visitor)
    idle = (one for one in monkey.visitors if one.online and not table.has(one.name))
    return next(idle, None)


def _could_be_replaced(monkey, visitor):
    if not (visitor.online and _hosts(monkey, visitor) and _stranger(monkey, visitor)):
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
    if visitor.look().panel != "ask" or not _say_goodbye(monkey, guest, "leave"):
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


@step(4, "lobby", offered("start"))
def start(_monkey, visitor):
    return clear(visitor) and visitor.press("start")


@step(2, "table")
def talk(monkey, visitor):
    if not (clear(visitor) and visitor.press("talk")):
        return False
    if "send" in visitor.look().keys:
        return visitor.type("chat", "<b>çay</b> شاي") and visitor.press("send") and clear(visitor)
    return any_key(monkey, visitor, "phrase:", "emote:", "gift:")


@step(1.2, "lobby table")
def leave(monkey, visitor):
    return _say_goodbye(monkey, visitor, "leave")


@step(
    0.8, "lobby table", lambda monkey, visitor: _hosts(monkey, visitor) and _guests(monkey, visitor)
)
def close_the_table(monkey, visitor):
    return _say_goodbye(monkey, visitor, "end")


@step(2, "lobby table", lambda monkey, visitor: not online(monkey, visitor))
def leave_while_cut_off(monkey, visitor):
    return _say_goodbye(monkey, visitor, "leave")


def _say_goodbye(monkey, visitor, answer):
    code, way_in = visitor.screen.code, ("menu",) if visitor.screen.name == "table" else ()
    if not (clear(visitor) and visitor.press(*way_in, "leave")):
        return False
    if visitor.look().panel == "ask" and not visitor.press(answer):
        return False
    monkey.wait_for_answers()
    if visitor.look().name == "home":
        visitor.left.add(code)
    return code in visitor.left
