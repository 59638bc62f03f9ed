"""Computer players, and the evaluation that they share with the hints."""

from okey.bots.classic.evaluation import (
    Prospect,
    best_finish,
    best_throw,
    rank_throws,
    worth_taking,
)
from okey.bots.classic.steady import Bot, steady

__all__ = ["Bot", "Prospect", "best_finish", "best_throw", "rank_throws", "steady", "worth_taking"]
