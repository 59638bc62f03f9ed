"""Where a phone's screen differs from what the server knows."""

import re
from pathlib import Path
from types import SimpleNamespace

from okey.formats.notation import placed_name

_AROUND = {2: ("across",), 3: ("right", "left"), 4: ("right", "across", "left")}
_CLOCK_SLACK = 10
_SCREEN = (Path(__file__).parent / "screen.js").read_text(encoding="utf-8")


def screen_of(page):
    return SimpleNamespace(**page.evaluate(_SCREEN))


def disagreements(name, screen, tables):
    for what, shown, true in _pairs(name, screen, tables):
        if shown != true:
            yield f"{what} shown as {shown}, but the server has {true}"


def _pairs(name, screen, tables):
    """Each thing on show, as (what it is, as shown, as it should be)."""
    at = [t.code for t in tables.values() if any(p.here and p.name == name for p in t.people)]
    showing = [screen.code] if screen.name in ("lobby", "table") else []
    yield "the table", showing, at
    yield "a wait", screen.panel == "progress", False
    if not at or showing != at:
        return
    table = tables[screen.code]
    seat = table.seat_of(name)
    in_lobby = table.phase == "lobby" or seat is None
    yield "the phase", screen.name, "lobby" if in_lobby else "table"
    yield "an alarm about the deal", screen.alarm, ""
    yield from _rules(screen, table)
    if table.phase == "lobby" and screen.name == "lobby":
        seats = [(_bare(words) if person else None) for words, person in screen.places]
        yield "the seats", seats, [place.name if place.person else None for place in table.places]
        yield "Start", "start" in screen.under, table.places[seat].may_start
        yield "the host's choices", "house" in screen.under, table.places[seat].hosts
    elif not in_lobby and screen.name == "table":
        yield "the tiles", bool(screen.table), True
        if screen.table:
            yield from _game(screen.table, table, seat)
            yield "the hand's end", "result" in screen.under, bool(table.views[seat].result)


def settings_of(table):
    """The value of each row of choices, as its buttons' keys write it."""
    rules = table.rules
    values = {name: getattr(rules, name) for name in rules.__dataclass_fields__}
    length = f"{rules.hands} hands" if rules.hands else f"{rules.points} points"
    values.update(seats=rules.players, length=length, clock=table.clock, chat=table.chat)
    return {row: str("null" if value is None else value).lower() for row, value in values.items()}


def _rules(screen, table):
    settings = settings_of(table)
    for row, _, value in (key.partition(":") for key in screen.pressed):
        if row in settings:
            yield f"the rule {row}", value, settings[row]
    if screen.name == "lobby" and not screen.pressed:
        numbers = re.findall(r"\d+", screen.terms)
        yield "101 in the rules", "101" in numbers, table.rules.game == "101"
        # Some languages have a word for one or two hands, with no figure.
        if (length := table.rules.hands or table.rules.points) > 2:
            yield "the length in the rules", str(length) in numbers, True


def _game(shown, table, mine):
    view, players = table.views[mine], table.rules.players
    yield "the step", shown["step"], str(table.step)
    yield "the game", shown["game"], table.rules.game
    yield "the rack", sorted(shown["rack"]), sorted(tile.name for tile in view.rack)
    yield "the moves", shown["can"].split(), list(view.can)
    yield "the stock", _number(shown["stock"]), view.stock
    sets = [[placed_name(tile, view.okey) for tile in laid.tiles] for laid in view.sets]
    # Half a swap is shown before the server hears of it.
    if not shown["swapping"]:
        yield "the sets", dict(shown["sets"]), {f"set:{at}": tiles for at, tiles in enumerate(sets)}
    seats = {seat["place"]: seat for seat in shown["seats"]}
    around = ("mine", *_AROUND[players])
    yield "the places", sorted(seats), sorted(around)
    for offset, where in enumerate(around if seats.keys() == set(around) else ()):
        at, seat = (mine + offset) % players, seats[where]
        place, pile = table.places[at], [tile.name for tile in view.piles[at]]
        heap = shown["piles"][f"pile:{'left' if offset == players - 1 else where}"]
        yield f"pile {at}", heap["tops"], pile[-2:]
        yield f"the size of pile {at}", _number(heap["count"]) or len(heap["tops"]), len(pile)
        yield f"score {at}", _number(seat["score"]), view.scores[at]
        yield f"seat {at}'s turn", seat["acting"], at == view.turn and not view.result
        yield f"seat {at} away", seat["away"], place.person and not place.here
        if offset and place.key:
            yield f"name {at}", _bare(seat["name"]), place.name
        seconds, left = _number(seat["clock"]), table.seconds if at == table.clock_on else None
        if seconds is None or left is None or abs(seconds - left) > _CLOCK_SLACK:
            yield f"seat {at}'s clock", seconds, left and round(left)


def _bare(words):
    return re.sub("[\u200e\u200f\u2066-\u2069]", "", words)


def _number(words):
    found = re.search(r"-?\d+", _bare(words).replace("−", "-"))
    return found and int(found[0])
