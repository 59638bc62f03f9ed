"""Playing: by Teach me, by blunder, and on through results and rematches."""

from okey.bots.levels import bot_for
from tools.phone_monkey.steps import any_key, clear, step

_MOST_TOUCHES = 40
_ANSWERS = '[data-key="lay"], [data-key="throw"], [data-key^="finish:"], .picks button'


def _can(*kinds):
    def when(_monkey, visitor):
        can = (visitor.screen.table or {}).get("can", "").split()
        return any(kind in can for kind in kinds or can)

    return when


def _in_play(monkey, visitor):
    table = monkey.table_of(visitor)
    return visitor.online and bool(table and table.views) and not table.views[0].result


def _hand_over(_monkey, visitor):
    return "result" in visitor.screen.under


@step(30, "table", lambda monkey, visitor: visitor.online and _can()(monkey, visitor))
def play_a_turn(monkey, visitor):
    """Each touch follows from the screen, since a double tap may have done anything."""
    clear(visitor)
    turn = monkey.turn_at(visitor)
    for _touch in range(_MOST_TOUCHES):
        _follow_the_hint(visitor)
        monkey.wait_for_answers()
        if monkey.turn_at(visitor) != turn:
            return True

    def stuck(_tables):
        yield f"{visitor.name} could not end a turn by following Teach me"

    monkey.expect(stuck)
    return False


def _follow_the_hint(visitor):
    screen = visitor.look()
    table = screen.table or {}
    if screen.panel == "ask":
        return visitor.touch(_ANSWERS) or clear(visitor)
    if screen.panel:
        return clear(visitor)
    if table.get("swapping"):
        return visitor.press("undo")
    if not table.get("advice"):
        return visitor.press("teach")
    if "follow" in screen.keys:
        return visitor.press("follow")
    if table["advice"] == "lay":
        return visitor.press("teach")
    if table["advice"] == "finish" and table["game"] == "classic":
        return visitor.press("finish")
    if table["advised"] and table["advice"] in ("throw", "finish", "add", "swap"):
        return visitor.touch(".piece.advised")
    return visitor.touch(".advised:not(.piece)")


@step(8, "table", lambda monkey, visitor: visitor.online and _can("take")(monkey, visitor))
def take_with_a_double_tap(monkey, visitor):
    code, turn = visitor.screen.code, monkey.turn_at(visitor)
    # With a tile chosen, a tap on that pile means something else.
    if not clear(visitor) or visitor.screen.table["chosen"]:
        return False
    held = len(visitor.screen.table["rack"])
    if not visitor.press("pile:left", twice=True):
        return False

    def given_back(tables):
        table = tables[code]
        if len(table.views[table.seat_of(visitor.name)].rack) != held + 1:
            yield f"{visitor.name} tapped the left pile twice in turn {turn}, and has no new tile"

    monkey.expect(given_back)
    return True


@step(3, "table", _can())
def blunder(monkey, visitor):
    """Draw, or put any tile anywhere, whether or not there is a line."""
    if not clear(visitor):
        return False
    if "draw" in visitor.screen.table["can"].split():
        return visitor.press("stock")
    tile = monkey.random.choice(visitor.screen.table["rack"])
    chosen = visitor.touch(f'[data-piece="{tile}"]')
    return chosen and any_key(monkey, visitor, "pile:", "set:", "middle")


@step(2, "table", lambda _monkey, visitor: (visitor.screen.table or {}).get("rack"))
def arrange_the_rack(monkey, visitor):
    if not clear(visitor) or not visitor.screen.table:
        return False
    if monkey.random.random() < 0.5:
        return any_key(monkey, visitor, "sort:", "undo-sort", "best")
    tiles = monkey.random.choices(visitor.screen.table["rack"], k=2)
    ends = [visitor.aim(f'[data-piece="{tile}"]') for tile in tiles]
    if all(ends):
        visitor.touches.append(f"drags {tiles[0]} to {tiles[1]}")
        visitor.phone.drag(*ends)
    return all(ends)


@step(8, "table", _in_play)
def skip_ahead(monkey, visitor):
    """The server plays some moves for everyone, so that a short run sees hands end too."""
    room, moves = monkey.server.rooms[visitor.screen.code], monkey.random.randint(5, 60)

    def play():
        for _move in range(moves):
            game = room.table.game
            if game.state.in_play:
                view = game.view(game.view(None).turn)
                room.scheduler.play(view.seat, bot_for("medium")(view))

    monkey.server.inside(play)
    return True


@step(25, "table", _hand_over)
def go_on(monkey, visitor):
    """From wherever the end of a hand has got to, ask for the next or for a rematch."""
    for _panel in range(5):
        screen = visitor.look()
        if key := next((key for key in ("next", "rematch") if key in screen.keys), None):
            if "setup" in screen.keys and monkey.random.random() < 0.25:
                key = "setup"
            return visitor.press(key)
        if "standings" in screen.keys:
            visitor.press("standings")
        elif screen.panel in ("result", "standings") or not _hand_over(monkey, visitor):
            return False
        else:
            visitor.press("close" if screen.panel else "result")
    return False


@step(3, "table")
def talk(monkey, visitor):
    if not (clear(visitor) and visitor.press("talk")):
        return False
    if "send" in visitor.look().keys:
        return visitor.type("chat", "<b>çay</b> شاي") and visitor.press("send") and clear(visitor)
    return any_key(monkey, visitor, "phrase:", "emote:", "gift:")
