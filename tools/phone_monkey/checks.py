"""What must hold once things have settled. Each check yields what is wrong, in words."""

import re
from collections import Counter

from okey.rooms.seats import key_of
from tools.phone_monkey.agreement import disagreements


def two_seats(tables, _visitors):
    for table in tables.values():
        for name, count in Counter(place.name for place in table.people).items():
            if count > 1:
                yield f"{name} has {count} seats at {table.code}"


def stranded(tables, _visitors):
    for table in tables.values():
        if table.phase == "playing" or not table.overdue:
            continue
        # After a game, those who played it can agree on another.
        able = [p for p in table.places if p.may_start or (p.here and table.phase == "over")]
        if any(place.here for place in table.people) and not able:
            yield f"nobody who is at {table.code} can start it"


def lost_seat(tables, visitors):
    for visitor in visitors:
        if not (screen := visitor.screen):
            continue
        keys = keys_stored(screen)
        in_play = [
            (table.code, place.key)
            for table in tables.values()
            for place in table.people
            if table.phase == "playing"
            and (table.code, place.key) in visitor.held
            and table.code not in visitor.left
        ]
        for code, key in in_play:
            if key not in keys:
                yield f"{visitor.name}'s phone has lost its seat in the game at {code}"
        ways_back = [key for key in screen.under if key.startswith("resume")]
        if "create" in screen.under and len(ways_back) < len(in_play):
            yield f"{visitor.name} has {len(in_play)} games in play, and is offered {ways_back}"


def unsent_goodbye(tables, visitors):
    for visitor in visitors:
        for code in visitor.left & tables.keys():
            if visitor.online and visitor.screen and tables[code].has(visitor.name):
                yield f"{visitor.name} was shown leaving {code}, and still has a seat there"


def wrong_screen(tables, visitors):
    for visitor in visitors:
        if visitor.online and visitor.screen:
            for words in disagreements(visitor.name, visitor.screen, tables):
                yield f"{visitor.name}'s screen: {words}"


def page_error(_tables, visitors):
    for visitor in visitors:
        yield from (f"{visitor.name}'s page: {error}" for error in visitor.phone.errors)


CHECKS = (page_error, two_seats, stranded, lost_seat, unsent_goodbye, wrong_screen)


def keys_stored(screen):
    """The server's key for each word in storage that could be a token, however it is kept."""
    return set(map(key_of, re.findall(r"[\w-]{16,}", screen.stored)))
