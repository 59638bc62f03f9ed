"""Hard in classic: the move with the best chance of a finish, at what that finish is worth."""

from okey.bots.classic import opponent_model, race
from okey.bots.classic.evaluation import best_finish, best_throw, finish_worth, ties
from okey.bots.classic.expected_value import ExpectedValue
from okey.bots.classic.styles import HARD, Weights
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, Tiles, View
from okey.engine.classic.finishing import finishing_tiles
from okey.engine.tiles import FACES, without
from okey.solver import distance


def hard(view: View, weights: Weights = HARD) -> Move:
    if race.should_show(view):
        return Show()
    if (offered := view.offered) is not None:
        return Take() if takes(view, offered, weights) else Draw()
    if (tile := best_finish(view)) is not None:
        return finish_or_wait(view, tile, weights)
    return Throw(_throw(view, weights))


def takes(view: View, offered: Tile, weights: Weights = HARD) -> bool:
    okey, larger = view.okey, (*view.rack, offered)
    if offered is okey:
        return True
    if distance(view.rack, okey) == 0:
        return _has_spare_okey(larger, okey)
    if distance(larger, okey) == 0:
        return True
    if not ties(offered, view.rack, okey) and offered not in view.rack:
        return False
    take, draw = ExpectedValue(view, weights).take_and_draw(offered)
    return take > draw


def _throw(view: View, weights: Weights) -> Tile:
    worths = ExpectedValue(view, weights).careful_throws(view.rack)
    best = max(worths.values())
    if not best:
        return best_throw(view).tile
    level = (tile for tile, worth in worths.items() if worth == best)
    return min(level, key=lambda tile: ties(tile, view.rack, view.okey))


def finish_or_wait(view: View, tile: Tile, weights: Weights = HARD) -> Finish | Throw:
    """Finish with this tile, unless a turn's wait for an okey finish is worth the risk.

    The rack that waits is complete, so it can still finish plainly on any later turn.
    """
    okey, points = view.okey, finish_worth(view, tile)
    spare = [t for t in finishing_tiles(view.rack, okey) if t is not okey]
    spare = [t for t in spare if finish_worth(view, t) == points]
    if tile is okey or not spare or race.finish_wins(view, points):
        return Finish(tile)
    chances = {t: _chance_of_a_spare_okey(view, without(view.rack, t)) for t in spare}
    throw = max(chances, key=chances.__getitem__)
    now, doubled = race.stake(view, points), race.stake(view, 2 * points)
    lasting = next(iter(race.chances_of_a_turn(view)), 0.0)
    later = lasting * (now + weights.patience * chances[throw] * max(0.0, doubled - now))
    return Throw(throw) if later > now else Finish(tile)


def _chance_of_a_spare_okey(view: View, rack: Tiles) -> float:
    """That the next offer or draw leaves this complete rack with an okey to finish with."""
    okey, copies, readily = view.okey, opponent_model.live_copies(view), opponent_model.coming(view)
    faces = [face for face in FACES if copies[face] > 0 and _has_spare_okey((*rack, face), okey)]
    once = min(1.0, sum(copies[face] * readily[face] for face in faces) / max(1, sum(copies)))
    return 1 - (1 - once) ** 2


def _has_spare_okey(rack: Tiles, okey: Tile) -> bool:
    return okey in rack and distance(without(rack, okey), okey) == 0
