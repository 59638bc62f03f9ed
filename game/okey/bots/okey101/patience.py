"""When to hold back: to stay closed, to keep tiles off the table, or to pass up a finish."""

from typing import Literal, NamedTuple

from okey.bots.okey101 import opponent_model as others
from okey.bots.okey101.exposure import okeys_at_risk, places_given
from okey.bots.okey101.finishing import FinishChances
from okey.bots.okey101.opening import opening_chances
from okey.bots.okey101.plans import Outcome
from okey.bots.okey101.simulation import live_copies, simulate
from okey.bots.okey101.stakes import Stakes, stakes_for
from okey.bots.okey101.styles import Style
from okey.bots.okey101.throws import Weighed, doubling, weighed
from okey.engine import Add, Swap, Tile, View
from okey.engine.okey101.charges import NEVER_OPENED, rack_points
from okey.engine.okey101.penalties import BIG_OPENING, BIG_OPENING_PAIRS, feed_points, is_big
from okey.engine.table_sets import wanted
from okey.engine.tiles import FACES, plays_as

Why = Literal["big_opening", "feed", "no_hurry", "okey", "partner", "okey_finish"]


class Wait(NamedTuple):
    why: Why
    gain: float
    """In points, over playing now."""
    throws: list[Weighed]
    """Best first. Each leaves the turn that was put off still there to play."""


def wait_instead(view: View, style: Style, outcome: Outcome) -> Wait | None:
    """The case for playing none of these moves until the next turn, if there is a good one."""
    if not (style.waits and outcome.moves and view.taken is None and _may_wait(view)):
        return None
    stakes, after, closed = stakes_for(view, style), outcome.after, not view.openings[view.turn]
    gains: dict[Why, float] = {
        "okey": style.hiding * (outcome.okeys - okeys_at_risk(view, style, stakes)),
        "no_hurry": outcome.places - places_given(view, style, stakes),
    }
    big = _big_opening(view, style, stakes, after) if closed else {}
    promised = {
        tile: promise._replace(rack=promise.rack + big.get(tile, 0.0))
        for tile, promise in outcome.promised.items()
        if tile in view.rack
    }
    throws = weighed(view, style, promised)
    if not throws or throws[0].penalty:
        return None
    best = throws[0]
    gains["big_opening"] = big.get(best.tile, 0.0)
    if closed:
        gains["feed"] = style.baiting * _feed_won(view, stakes, after)
    by_the_throw = best.worth - gains["big_opening"] - outcome.throw.worth
    gain = sum(gains.values()) + min(0.0, by_the_throw) - _risk(view, style, stakes, outcome)
    return Wait(max(gains, key=gains.__getitem__), gain, throws) if gain > 0 else None


def worth_passing(view: View, style: Style, outcome: Outcome) -> bool:
    """Whether to play this turn in place of a plain finish, for the chance of an okey finish."""
    after, okey = outcome.after, view.okey
    if not style.waits or outcome.throw.penalty or view.stock < view.rules.players:
        return False
    opening, rest = view.openings[view.turn], outcome.plan.left
    if opening is None or opening.turn == view.turns_played or okey not in rest:
        return False
    stakes, times = stakes_for(view, style), 2 if opening.pairs else 1
    coming = simulate(after, after.unseen(), after.sets, 1.0)
    chances = FinishChances(after, after.rack, after.sets, coming, opening.pairs)
    any_finish, with_okey = chances.finish(rest), chances.finish(rest, with_okey=True)
    now, later = (times * doubling(view, stakes, turns) for turns in (0.0, 1.0))
    caught = others.danger(view, stakes.rivals)
    by_partner = others.danger(view, set(stakes.side) - {view.turn})
    doubled = with_okey * (1 - by_partner)
    hoped = doubled * stakes.gain(2 * later) + (any_finish - doubled) * stakes.gain(later)
    feared = stakes.loss(times * rack_points(rest, okey) + style.finish)
    passing = (1 - caught) * hoped - caught * feared + outcome.throw.feed
    return passing > stakes.gain(now) + style.haste


def _may_wait(view: View) -> bool:
    """Whether the stock promises the turns that are needed, and the opening cannot be outbid."""
    rules = view.rules
    if view.openings[view.turn]:
        return view.stock >= rules.players
    if rules.rising_opening and sum(not made for made in view.openings) > 1:
        return False
    return view.stock >= rules.players * (1 if rules.add_on_opening_turn else 2)


def _risk(view: View, style: Style, stakes: Stakes, outcome: Outcome) -> float:
    """Of a rival's finishing first, and of others' using the places that these moves would."""
    opening, okey = view.openings[view.turn], view.okey
    made = outcome.after.openings[view.turn]
    assert made is not None
    times = 2 if made.pairs else 1
    held = times * rack_points(view.rack, okey) if opening else NEVER_OPENED
    more = held - times * rack_points(outcome.plan.left, okey) + outcome.scored
    ends = others.danger(view, stakes.rivals) * stakes.loss(more)
    ends += others.danger(view, set(stakes.side) - {view.turn}) * outcome.scored
    raced = sum(isinstance(move, Add) + 8 * isinstance(move, Swap) for move in outcome.moves)
    return style.wariness * ends + style.racing * raced + style.haste


def _big_opening(view: View, style: Style, stakes: Stakes, after: View) -> dict[Tile, float]:
    """By throw, what each turn of waiting for the bonus is worth."""
    rules, opening = view.rules, after.openings[view.turn]
    assert opening is not None
    if rules.big_opening is None or is_big(rules, opening) or not style.ambition:
        return {}
    turns = min(2.0, view.stock // rules.players)
    goal = rules.big_opening, BIG_OPENING_PAIRS
    bonus = style.ambition * stakes.gain(-BIG_OPENING) / turns
    chances = opening_chances(view, turns, 2, style.work // 3, goal)
    return {tile: bonus * sum(chance) for tile, chance in chances.items()}


def _feed_won(view: View, stakes: Stakes, after: View) -> float:
    """What the player on the left can be expected to pay for a throw that this seat opens with."""
    rules, okey, opening = view.rules, view.okey, after.openings[view.turn]
    assert opening is not None
    unseen = view.unseen()
    live, loose = live_copies(unseen, okey), {plays_as(tile, okey) for tile in after.rack}
    fined, usable = (
        {face for laid in sets for face in wanted(laid, okey, rules.run_12_13_1)}
        for sets in (view.sets, after.sets)
    )
    if opening.pairs:
        usable = loose
    else:
        usable |= {
            face
            for face in FACES[:52]
            if any(loose.issuperset(two) for two in others.mates(face, rules.run_12_13_1))
        }
    points = sum(live[f] * feed_points(rules, f, pairs=opening.pairs) for f in usable - fined)
    return stakes.weights[rules.before(view.turn)] * points / unseen.total()
