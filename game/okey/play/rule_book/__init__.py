"""The rule book as it reads at one table, or away from any."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields, replace
from math import ceil
from typing import Any

from okey.engine import CAFE_PENALTIES, Rules
from okey.engine.variants import Game
from okey.i18n import _
from okey.play.rule_book.classic import CLASSIC
from okey.play.rule_book.okey101 import OKEY_101
from okey.play.rule_book.points import OKEY, Page, Point

BOOKS: dict[Game, tuple[Page, ...]] = {"classic": CLASSIC, "101": OKEY_101}
_WIDE_PICTURE = 8
_ROOM = 4
_SHOWN_OFF_TABLE = (
    replace(Rules(game="101", **CAFE_PENALTIES), teams=True, rising_opening=True),
    Rules(game="101", teams=True, rising_opening=True, rising_over_partner=False, okey_swap="off"),
)
"""Between them, these have each house rule of 101 the other way from Standard."""


def is_wide(point: Point) -> bool:
    """Whether its picture needs a line to itself."""
    return sum(map(len, point.blocks)) > _WIDE_PICTURE


def room_for(point: Point) -> float:
    return 1.5 if is_wide(point) else 1


def pages_at(rules: Rules) -> list[Page]:
    """All that holds at this table and nothing else, in the language in use."""
    chapters = ((page.title, _true_of(page.points, rules)) for page in BOOKS[rules.game])
    return [page for title, points in chapters for page in _paged(_(title), points)]


def pages_of(game: Game) -> list[Page]:
    """The plain game, and then how house rules can change it."""
    plain = Rules(game=game)
    tables = [rules for rules in _SHOWN_OFF_TABLE if rules.game == game]
    others = []
    for point in (point for page in BOOKS[game] for point in page.points):
        if not point.when.holds(plain):
            others += [_worded(point, rules) for rules in tables if point.when.holds(rules)][:1]
    return [*pages_at(plain), *_paged(_("At some tables"), others)]


def books_offered() -> dict[str, Any]:
    """For the browser, which shows each point only `when` it holds."""
    return {
        "okey": str(OKEY),
        **{
            game: [
                {"words": _(page.title), "points": [_point_offered(p) for p in page.points]}
                for page in book
            ]
            for game, book in BOOKS.items()
        },
    }


def _point_offered(point: Point) -> dict[str, Any]:
    blocks = [[str(tile) for tile in block] for block in point.blocks if block]
    return {
        "words": _(point.words),
        "tiles": blocks,
        "claim": point.claim,
        "art": point.art,
        "when": asdict(point.when),
    }


def _true_of(points: Sequence[Point], rules: Rules) -> list[Point]:
    return [_worded(point, rules) for point in points if point.when.holds(rules)]


def _worded(point: Point, rules: Rules) -> Point:
    values = {field.name: getattr(rules, field.name) for field in fields(rules)}
    return replace(point, words=_(point.words).format(**values))


def _paged(title: str, points: Sequence[Point]) -> Iterator[Page]:
    """As few pages as hold the points, and about as many on each."""
    while points:
        room = sum(map(room_for, points))
        count = ceil(len(points) / ceil(room / _ROOM))
        while sum(map(room_for, points[:count])) > _ROOM:
            count -= 1
        yield Page(title, (*points[:count],))
        points = points[count:]
