"""What the sets on the table offer the other seats: okeys to win, and places to add at."""

from collections.abc import Iterator
from math import prod

from okey.bots.okey101 import opponent_model as others
from okey.bots.okey101.simulation import live_copies
from okey.bots.okey101.stakes import Stakes
from okey.bots.okey101.styles import Style
from okey.engine import Rules, TableSet, Tile, View
from okey.engine.okey101.penalties import LOST_OKEY, who_put
from okey.engine.table_sets import okey_standing_for, wanted
from okey.engine.tiles import FACES


def okeys_at_risk(view: View, style: Style, stakes: Stakes) -> float:
    """The points that this side can expect to lose by rivals' swapping for the table's okeys."""
    rules, okey, unseen = view.rules, view.okey, view.unseen()
    if rules.okey_swap == "off":
        return 0.0
    reach = sum(others.reach(view, seat, unseen.total()) for seat in stakes.rivals)
    risk = 0.0
    for index, at in _okeys(view):
        ours = who_put(view.sets, view.history, index, at) in stakes.side
        fine = stakes.loss(LOST_OKEY) if ours and rules.lost_okey_penalty else 0.0
        chances = [
            1 - (1 - min(1.0, reach)) ** unseen[tile]
            for tile in FACES
            if _stands_for(view.sets[index], at, tile, okey)
        ]
        gift = style.okey * len(stakes.side) / len(stakes.rivals) / 2
        risk += _chance_of_swap(rules, view.sets[index], chances) * (fine + gift)
    return style.guarding * risk


def places_given(view: View, style: Style, stakes: Stakes) -> float:
    """The points that the table's free ends are worth to the rivals, less those to a partner."""
    unseen, rules = view.unseen(), view.rules
    live, hidden = live_copies(unseen, view.okey), unseen.total()
    faces = {face for laid in view.sets for face in wanted(laid, view.okey, rules.run_12_13_1)}
    use = 0.0
    for seat in range(rules.players):
        if seat != view.turn:
            finish = others.finishing_chance(view, seat) * style.finish
            finish *= 1 if seat in stakes.rivals else -style.partner
            shed = stakes.weights[seat] * 7
            use += others.reach(view, seat, hidden) * (shed + finish)
    return style.blocking * use * sum(live[face] for face in faces)


def _okeys(view: View) -> Iterator[tuple[int, int]]:
    for index, laid in enumerate(view.sets):
        yield from ((index, at) for at, placed in enumerate(laid.tiles) if placed.tile is view.okey)


def _stands_for(laid: TableSet, at: int, tile: Tile, okey: Tile) -> bool:
    found = okey_standing_for(laid, tile, okey)
    return found == at or (found is not None and laid.kind == "group")


def _chance_of_swap(rules: Rules, laid: TableSet, chances: list[float]) -> float:
    """From the chance of each tile that the okey stands for. A short group may need two of them."""
    none = prod(1 - chance for chance in chances)
    if rules.group_swap != "full" or laid.kind != "group" or len(laid.tiles) == 4:
        return 1 - none
    just_one = sum(
        chance * prod(1 - other for other in (*chances[:at], *chances[at + 1 :]))
        for at, chance in enumerate(chances)
    )
    return 1 - none - just_one
