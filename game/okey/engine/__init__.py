"""The rules of Okey as pure functions: no clock, no global randomness, no files."""

from okey.engine.deals import Deal, shuffled_deal
from okey.engine.events import (
    Dealt,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    HandResult,
    Showed,
    Threw,
    Took,
    masked,
)
from okey.engine.moves import Draw, Finish, Move, Reason, Refused, Show, Take, Throw
from okey.engine.referee import apply, new_game, start_hand
from okey.engine.rules import Rules
from okey.engine.sets import is_group, is_pair, is_run, is_set
from okey.engine.state import State
from okey.engine.tiles import Colour, Tile, Tiles, okey_for, parse_tile, parse_tiles
from okey.engine.view import View, view_for

__all__ = [
    "Colour",
    "Deal",
    "Dealt",
    "Draw",
    "Drew",
    "Event",
    "Finish",
    "GameEnded",
    "HandEnded",
    "HandResult",
    "Move",
    "Reason",
    "Refused",
    "Rules",
    "Show",
    "Showed",
    "State",
    "Take",
    "Threw",
    "Throw",
    "Tile",
    "Tiles",
    "Took",
    "View",
    "apply",
    "is_group",
    "is_pair",
    "is_run",
    "is_set",
    "masked",
    "new_game",
    "okey_for",
    "parse_tile",
    "parse_tiles",
    "shuffled_deal",
    "start_hand",
    "view_for",
]
