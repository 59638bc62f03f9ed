"""Which of the table's buttons and places a step offers."""

from collections.abc import Hashable

from okey.engine import View
from okey.solver import Sort

SORTS = frozenset({"best", *(style.value for style in Sort)})
MOVES = frozenset({"finish", "show", "lay", "add", "give_back"})
_UNTAUGHT = frozenset({"teach", "undo", "take back", "turn over"})
_LIT_BY = {"draw": "stock", "take": ("pile", 3), "throw": ("pile", 0), "finish": "middle"}


def hidden(deed: str | None) -> frozenset[str]:
    """The buttons that are left out."""
    if deed == "play":
        return _UNTAUGHT
    offered = {"sort": SORTS, "lay": frozenset({"best"})}.get(deed or "", frozenset())
    return _UNTAUGHT | {"undo sort"} | (SORTS - offered)


def is_due(button: str, deed: str | None) -> bool:
    """Whether it may look ready, since the game may allow its move before the lesson does."""
    return deed in ("play", button)


def lit(deed: str | None, alone: bool, view: View) -> tuple[Hashable, ...] | None:
    """The places that may light up beside the sets, or None for all that do in a game."""
    # A try is lit as a game is, since one lone light would give its answer away.
    if deed == "play" or (alone and deed in _LIT_BY):
        return None
    if deed == "finish" and len(view.rack) == 1:
        return (("pile", 0),)
    return (_LIT_BY[deed],) if deed in _LIT_BY else ()
