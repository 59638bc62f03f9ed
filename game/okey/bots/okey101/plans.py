"""Choosing among the turns that the solver finds: where an okey goes, and how high to open."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from okey.bots.okey101.exposure import okeys_at_risk, places_given
from okey.bots.okey101.stakes import stakes_for
from okey.bots.okey101.styles import Style
from okey.bots.okey101.throws import Promise, Weighed, promises, weighed
from okey.engine import Add, Lay, TableMove, Tile, View, queries
from okey.engine.okey101 import legal_moves, table_moves
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.penalties import is_big
from okey.engine.tiles import without
from okey.solver.turns import TurnPlan, plan_for

_PLACINGS = 2
"""How many ways to play a spare okey get a full look."""


class Outcome(NamedTuple):
    """A turn that does not finish, played out in thought up to its throw."""

    moves: tuple[TableMove, ...]
    after: View
    promised: dict[Tile, Promise]
    throw: Weighed
    scored: float
    """The bonus and the penalties that its moves bring, by whose they are."""
    okeys: float
    """The risk to the okeys on the table."""
    places: float
    """What the table gives the others to add to."""

    @property
    def worth(self) -> float:
        return self.scored + self.throw.worth - self.okeys - self.places

    @property
    def plan(self) -> TurnPlan:
        return plan_ending(self.moves, self.after, self.throw)


def plan_ending(moves: tuple[TableMove, ...], after: View, throw: Weighed) -> TurnPlan:
    left = without(after.rack, throw.tile)
    return TurnPlan(moves, throw.tile, left, round(-throw.penalty), after.sets)


def outcome_of(view: View, style: Style, moves: Sequence[TableMove]) -> Outcome:
    stakes, after = stakes_for(view, style), _after(view, moves)
    promised = promises(after, style)
    changes = (now - then for now, then in zip(after.scores, view.scores, strict=True))
    return Outcome(
        tuple(moves),
        after,
        promised,
        weighed(after, style, promised)[0],
        scored=stakes.gain(sum(w * c for w, c in zip(stakes.weights, changes, strict=True))),
        okeys=okeys_at_risk(after, style, stakes),
        places=places_given(after, style, stakes),
    )


def outcomes(view: View, style: Style, plan: TurnPlan, *, pairs: bool) -> list[Outcome]:
    """The solver's turn and those that risk an okey less, best first. None of them finishes."""
    turns = [plan.moves] * bool(plan.left)
    if style.guarding:
        turns += _safer(view, style, plan, pairs)
    found = [outcome_of(view, style, moves) for moves in dict.fromkeys(turns)]
    going_on = [outcome for outcome in found if len(outcome.after.rack) > 1]
    return sorted(going_on, key=lambda outcome: (-outcome.throw.penalty, -outcome.worth))


def lowered(view: View, style: Style, plan: TurnPlan) -> TurnPlan | None:
    """The turn with the least opening and the rest laid after it, if a partner must beat it."""
    stakes, rules = stakes_for(view, style), view.rules
    if view.openings[view.turn] or not (rules.rising_opening and rules.rising_over_partner):
        return None
    closed = [seat for seat in range(rules.players) if not view.openings[seat]]
    partners = sum(seat in stakes.side for seat in closed) - 1
    if not partners or partners < sum(seat in stakes.rivals for seat in closed):
        return None
    whole = plan.moves[0]
    assert isinstance(whole, Lay)
    turn = queries.turn_of(view)
    highest = table_moves.play(turn, whole)[0].opening
    assert highest is not None
    lower = []
    for count in range(1, len(whole.sets)):
        for sets in combinations(whole.sets, count):
            if table_moves.allows(turn, Lay(sets)):
                opening = table_moves.play(turn, Lay(sets))[0].opening
                if opening and is_big(rules, opening) == is_big(rules, highest):
                    lower.append((opening.value, sets))
    if not lower:
        return None
    first = Lay(min(lower, key=lambda found: found[0])[1])
    rest = plan_for(table_moves.play(turn, first)[0])
    return rest and rest._replace(moves=(first, *rest.moves))


def _after(view: View, moves: Sequence[TableMove]) -> View:
    for move in moves:
        view = queries.after(view, move)
    return view


def _safer(
    view: View, style: Style, plan: TurnPlan, pairs: bool
) -> Iterator[tuple[TableMove, ...]]:
    okey, turn = view.okey, queries.turn_of(view)
    played = [placed for move in plan.moves for placed in _sets_played(move) if okey in placed]
    held = (*plan.left, plan.throw).count(okey)
    fewest = None
    for kept in range(1, sum(tiles.count(okey) for tiles in played) + 1):
        if other := plan_for(turn, pairs=pairs, keeping=(okey,) * (held + kept)):
            fewest = fewest or other
            yield other.moves
    if not plan.left:
        return
    if fewest:
        yield from _placings(view, style, fewest.moves)
    elif view.rules.lost_okey_penalty:
        # The opening needs the okey, but perhaps not beside these tiles.
        for tile in sorted({tile for tiles in played for tile in tiles} - {okey, view.taken}):
            if other := plan_for(turn, pairs=pairs, keeping=(tile,) * view.rack.count(tile)):
                yield other.moves


def _sets_played(move: TableMove) -> list[list[Tile]]:
    if isinstance(move, Lay):
        return [[placed.tile for placed in tiles] for tiles in move.sets]
    if isinstance(move, Add):
        return [[move.tile.tile]]
    return _sets_played(move.then) if move.then else []


def _placings(
    view: View, style: Style, moves: tuple[TableMove, ...]
) -> list[tuple[TableMove, ...]]:
    """These moves, and then one more that puts a spare okey where it sheds most for its risk."""
    stakes, holding = stakes_for(view, style), _after(view, moves)
    turn = queries.turn_of(holding)
    lays = legal_moves.single_lays(turn)
    ways: list[TableMove] = [
        *queries.additions(holding, view.okey),
        *(lay for lay in lays if view.okey in _sets_played(lay)[0]),
    ]

    def cost(move: TableMove) -> float:
        after = queries.after(holding, move)
        return okeys_at_risk(after, style, stakes) + rack_points(after.rack, view.okey)

    return [(*moves, move) for move in sorted(ways, key=cost)[:_PLACINGS]]
