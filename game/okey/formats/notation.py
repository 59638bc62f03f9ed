"""Rules, deals and moves, to and from the JSON objects that records and other programs use."""

import dataclasses
import re
from difflib import get_close_matches
from typing import Any

from okey.engine import (
    Add,
    Deal,
    Draw,
    Finish,
    GiveBack,
    Lay,
    Move,
    Placed,
    Rules,
    Show,
    Swap,
    Take,
    Throw,
    Tile,
    parse_tile,
)
from okey.engine.tiles import SEPARATORS
from okey.errors import BadInput, quoted
from okey.formats.json_input import Fields, field, tile_field, tiles_field
from okey.i18n import _

_TABLE_RULES: dict[str, type] = {"players": int, "teams": bool, "hands": int}
_RULES: dict[str, dict[str, type]] = {
    "classic": {**_TABLE_RULES, "points": int, "pairs_double": bool, "show_indicator": bool},
    "101": {
        **_TABLE_RULES,
        "run_12_13_1": bool,
        "add_on_opening_turn": bool,
        "pairs_after_sets": bool,
        "okey_swap": str,
        "rising_opening": bool,
    },
}
_RULE_NAMES = ("game", *(_RULES["classic"] | _RULES["101"]))
_MOVES = [move.kind for move in (Draw, Take, Show, Throw, Finish, Lay, Add, Swap, GiveBack)]


def parse_rules(fields: Fields) -> Rules:
    """Rules that are left out, or null, take their defaults.

    A table's settings may hold both games' house rules, and each game reads its own.
    """
    for name in fields:
        if name not in _RULE_NAMES:
            raise BadInput(_no_such_rule(name))
    given = {name: value for name, value in fields.items() if value is not None}
    game = str(given.get("game", "classic")).strip()
    chosen: dict[str, Any] = {"game": game}
    for name, kind in _RULES.get(game, {}).items():
        if name in given:
            chosen[name] = (
                field(given, name, str).strip() if kind is str else field(given, name, kind)
            )
    return Rules(**chosen)


def _no_such_rule(name: str) -> str:
    if close := get_close_matches(name, _RULE_NAMES, n=1):
        message = _('there is no rule {name}: did you mean "{rule}"?')
        return message.format(name=quoted(name), rule=close[0])
    message = _("there is no rule {name}: the rules are {rules}")
    return message.format(name=quoted(name), rules=", ".join(_RULE_NAMES))


def parse_deal(fields: Fields) -> Deal:
    """Read a deal. Whether a shuffle could have given it is for the engine to say."""
    return Deal(
        starter=field(fields, "starter", int),
        indicator=tile_field(fields, "indicator"),
        racks=tuple(tiles_field({"racks": rack}, "racks") for rack in field(fields, "racks", list)),
        stock=tiles_field(fields, "stock"),
    )


def parse_move(fields: Fields, okey: Tile | None = None) -> Move:
    """Read a move. Without the okey, a false joker's face is left for the engine to work out."""
    match kind := field(fields, "move", str).strip():
        case Draw.kind:
            return Draw()
        case Take.kind:
            return Take()
        case Show.kind:
            return Show()
        case GiveBack.kind:
            return GiveBack()
        case Throw.kind:
            return Throw(tile_field(fields, "tile"))
        case Finish.kind:
            return Finish(tile_field(fields, "tile"))
        case Lay.kind:
            return Lay(tuple(_parse_set(tiles, okey) for tiles in field(fields, "sets", list)))
        case Add.kind:
            return Add(field(fields, "set", int), parse_placed(field(fields, "tile", str), okey))
        case Swap.kind:
            return Swap(field(fields, "set", int), tile_field(fields, "tile"), _then(fields, okey))
    message = _("there is no move {move}: the moves are {moves}")
    raise BadInput(message.format(move=quoted(kind), moves=", ".join(_MOVES)))


def parse_placed(text: str, okey: Tile | None = None) -> Placed:
    """A tile on the table, such as K9, or R6=K12 for an okey."""
    name, equals, meaning = text.partition("=")
    tile = parse_tile(name)
    face = parse_tile(meaning) if equals else tile
    return Placed(tile, okey if face is Tile.F and okey is not None else face)


def _parse_set(tiles: object, okey: Tile | None) -> tuple[Placed, ...]:
    if isinstance(tiles, str):
        names = re.sub(SEPARATORS, " ", "=".join(map(str.strip, tiles.split("=")))).split()
    else:
        names = [str(name) for name in field({"sets": tiles}, "sets", list)]
    return tuple(parse_placed(name, okey) for name in names)


def _then(fields: Fields, okey: Tile | None) -> Lay | Add | None:
    if fields.get("then") is None:
        return None
    move = parse_move(field(fields, "then", dict), okey)
    if not isinstance(move, Lay | Add):
        raise BadInput(_('"then" must be a lay or an add'))
    return move


def placed_name(placed: Placed, okey: Tile | None = None) -> str:
    """Without the okey, one that stands for its own face is written bare, and reads the same."""
    if placed.tile is okey or placed.tile not in (placed.face, Tile.F):
        return f"{placed.tile}={placed.face}"
    return placed.tile.name


def move_fields(move: Move, okey: Tile | None = None) -> dict[str, Any]:
    parts = {part.name: getattr(move, part.name) for part in dataclasses.fields(move)}
    given = {name: _plain(value, okey) for name, value in parts.items() if value is not None}
    return {"move": move.kind, **given}


def fields_of(thing: Rules | Deal) -> dict[str, Any]:
    """The engine's field names are the keys, and tiles are written by name."""
    names = [part.name for part in dataclasses.fields(thing)]
    if isinstance(thing, Rules):
        names = [name for name in names if name == "game" or name in _RULES[thing.game]]
    return {name: _plain(getattr(thing, name), None) for name in names}


def _plain(value: object, okey: Tile | None) -> object:
    match value:
        case tuple():
            return [_plain(item, okey) for item in value]
        case Tile():
            return value.name
        case Placed():
            return placed_name(value, okey)
        case Lay() | Add():
            return move_fields(value, okey)
    return value
