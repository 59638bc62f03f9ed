"""Computer players. A bot sees one seat's view, and the same view gets the same move.

`classic` and `okey101` each have a `turn`, its `styles`, their `mistakes`, an `evaluation`, a
`simulation` and `yardsticks`.
"""

from collections.abc import Callable

from okey.bots.classic.evaluation import (
    Prospect,
    best_finish,
    best_throw,
    rank_throws,
    worth_taking,
)
from okey.bots.classic.yardsticks import steady
from okey.engine import Move, View

__all__ = ["Bot", "Prospect", "best_finish", "best_throw", "rank_throws", "steady", "worth_taking"]

Bot = Callable[[View], Move]
