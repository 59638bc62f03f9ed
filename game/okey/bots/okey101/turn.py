"""A whole turn of 101, played in a style: take or draw, what to lay and when, and the throw."""

from okey.bots.okey101 import mistakes
from okey.bots.okey101.evaluation import chosen_plan, rank_throws, worth_taking
from okey.bots.okey101.styles import EASY, HARD, HASTY, LONER, MEDIUM, Style, with_taste
from okey.engine import Draw, Finish, GiveBack, Move, Take, Throw, Tile, View


def play(view: View, level: str, taste: str | None = None) -> Move:
    if level == "hard":
        return decide(view, HARD)
    return decide(view, with_taste(EASY if level == "easy" else MEDIUM, taste))


def hasty(view: View) -> Move:
    """Hard itself takes a tile and uses it, or one style might give back what the other took."""
    return decide(view, HARD if view.must_draw or view.taken is not None else HASTY)


def loner(view: View) -> Move:
    """Hard, but it takes its partner for one more rival. The arena measures teamwork by it."""
    return decide(view, LONER)


def decide(view: View, style: Style) -> Move:
    if view.must_draw:
        return Take() if not mistakes.misses(view, style) and worth_taking(view, style) else Draw()
    plan = chosen_plan(view, style)
    if plan is None:
        return Throw(_throw(view, style)) if view.taken is None else GiveBack()
    if plan.moves:
        return plan.moves[0]
    return Throw(_throw(view, style)) if plan.left else Finish(plan.throw)


def _throw(view: View, style: Style) -> Tile:
    return mistakes.fretful_throw(view, style) or rank_throws(view, style)[0].tile
