"""Rules, deals and moves, to and from the JSON objects that records and other programs use."""

import dataclasses
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from okey.engine import Deal, Draw, Finish, Move, Rules, Show, Take, Throw, Tile
from okey.errors import BadInput, quoted
from okey.i18n import _
from okey.play.reading import Fields, field, tile_field, tiles_field

_CLASSIC_RULES: dict[str, type] = {
    "players": int,
    "teams": bool,
    "points": int,
    "hands": int,
    "pairs_double": bool,
    "show_indicator": bool,
}
# A table's settings hold both games' house rules, and each game reads its own.
_RULES_OF_101 = (
    "run_12_13_1",
    "add_on_opening_turn",
    "pairs_after_sets",
    "okey_swap",
    "rising_opening",
)
_RULE_NAMES = ("game", *_CLASSIC_RULES, *_RULES_OF_101)

_MOVES: dict[str, Callable[[Fields], Move]] = {
    Draw.kind: lambda fields: Draw(),
    Take.kind: lambda fields: Take(),
    Show.kind: lambda fields: Show(),
    Throw.kind: lambda fields: Throw(tile_field(fields, "tile")),
    Finish.kind: lambda fields: Finish(tile_field(fields, "tile")),
}


def parse_rules(fields: Fields) -> Rules:
    """Rules that are left out, or null, take their defaults."""
    for name in fields:
        if name not in _RULE_NAMES:
            raise BadInput(_no_such_rule(name))
    given = {name: value for name, value in fields.items() if value is not None}
    game = str(given.get("game", "classic")).strip()
    if game == "101":
        raise BadInput(_('this version cannot play Okey 101: "game" must be "classic"'))
    if game != "classic":
        raise BadInput(_('there is no game {game}: write "classic"').format(game=quoted(game)))
    chosen: dict[str, Any] = {
        name: field(given, name, kind) for name, kind in _CLASSIC_RULES.items() if name in given
    }
    return Rules(**chosen)


def _no_such_rule(name: str) -> str:
    if close := get_close_matches(name, _RULE_NAMES, n=1):
        message = _('there is no rule {name}: did you mean "{rule}"?')
        return message.format(name=quoted(name), rule=close[0])
    message = _("there is no rule {name}: the rules are {rules}")
    return message.format(name=quoted(name), rules=", ".join(["game", *_CLASSIC_RULES]))


def parse_deal(fields: Fields) -> Deal:
    """Read a deal. Whether a shuffle could have given it is for the engine to say."""
    return Deal(
        starter=field(fields, "starter", int),
        indicator=tile_field(fields, "indicator"),
        racks=tuple(tiles_field({"racks": rack}, "racks") for rack in field(fields, "racks", list)),
        stock=tiles_field(fields, "stock"),
    )


def parse_move(fields: Fields) -> Move:
    kind = field(fields, "move", str).strip()
    if kind not in _MOVES:
        message = _("there is no move {move}: the moves are {moves}")
        raise BadInput(message.format(move=quoted(kind), moves=", ".join(_MOVES)))
    return _MOVES[kind](fields)


def move_fields(move: Move) -> dict[str, Any]:
    return {"move": move.kind, **fields_of(move)}


def fields_of(thing: Rules | Deal | Move) -> dict[str, Any]:
    """The engine's field names are the keys, and tiles are written by name."""
    return {part.name: _plain(getattr(thing, part.name)) for part in dataclasses.fields(thing)}


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.name if isinstance(value, Tile) else value
