"""Rules, deals and moves, to and from the JSON objects that records and other programs use."""

import dataclasses
import re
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
from okey.engine.rules import HOUSE_RULES
from okey.engine.tiles import SEPARATORS
from okey.errors import BadInput, quoted
from okey.formats.json_input import Fields, field, tile_field, tiles_field
from okey.i18n import _

_RULES = {part.name: part.default for part in dataclasses.fields(Rules)}
# Any later rule is written only where a table has changed it. An older game refuses a rule that
# it does not know, and this way it still reads every game that it could play.
_ALWAYS_WRITTEN = {
    *("game", "players", "teams", "points", "hands", "pairs_double", "show_indicator"),
    *("run_12_13_1", "add_on_opening_turn", "pairs_after_sets", "okey_swap", "rising_opening"),
}
_MOVES = [move.kind for move in (Draw, Take, Show, Throw, Finish, Lay, Add, Swap, GiveBack)]


def parse_rules(fields: Fields) -> Rules:
    """Rules that are left out, or null, take their defaults.

    A table's settings may hold both games' house rules, and each game reads its own.
    """
    for name in fields:
        if name not in _RULES:
            raise BadInput(_no_such_rule(name))
    given = {name: value for name, value in fields.items() if value is not None}
    chosen: dict[str, Any] = {"game": str(given.pop("game", "classic")).strip()}
    for name in filter(given.__contains__, _rules_of(Rules(**chosen))):
        chosen[name] = _rule_value(given, name)
    return Rules(**chosen)


def _rule_value(fields: Fields, name: str) -> object:
    if isinstance(_RULES[name], tuple):
        return tuple(field({name: item}, name, int) for item in field(fields, name, list))
    value = field(fields, name, int if _RULES[name] is None else type(_RULES[name]))
    return value.strip() if isinstance(value, str) else value


def _rules_of(rules: Rules) -> list[str]:
    """Those that mean something in its game."""
    others = {key for key, rule in HOUSE_RULES.items() if rule.game != rules.game}
    if not rules.variant.counts_down:
        others.add("points")
    return [name for name in _RULES if name not in others]


def _no_such_rule(name: str) -> str:
    from difflib import get_close_matches

    if close := get_close_matches(name, _RULES, n=1):
        message = _('there is no rule {name}: did you mean "{rule}"?')
        return message.format(name=quoted(name), rule=close[0])
    message = _("there is no rule {name}: the rules are {rules}")
    return message.format(name=quoted(name), rules=", ".join(_RULES))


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
        names = [
            n for n in _rules_of(thing) if n in _ALWAYS_WRITTEN or getattr(thing, n) != _RULES[n]
        ]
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
