"""Whether the reason for a throw is true of a tile, worked out without the coach's own counts."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, combinations, pairwise, permutations

from okey.bots.classic.expected_value import ExpectedValue
from okey.bots.okey101.evaluation import weigh_throws
from okey.bots.okey101.styles import TEACHER
from okey.engine import Drew, Threw, Tile, Took, View, is_run, is_set, queries
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.legal_moves import winning
from okey.engine.okey101.penalties import who_put
from okey.engine.table_sets import Placed, extended, wanted
from okey.engine.tiles import FACES, plays_as, without
from okey.solver import arrange, best_opening, distance, most_pairs, pairs_distance, sets_distance
from okey.solver.turns import plan_for
from tools.support.hands.classic import hoped_for

NAME_BOTH = {"EITHER", "EITHER_LONELY", "BOTH_RUN_GONE"}
"""The reasons that say of two throws that nothing separates them."""


def worths(view):
    """Hard's, for each throw that costs no penalty."""
    if view.rules.variant.lays_sets:
        return {t.tile: t.worth for t in weigh_throws(view, TEACHER) if not t.penalty}
    return ExpectedValue(view).careful_throws(view.rack)


def next_best(view, advised):
    others = {tile: worth for tile, worth in worths(view).items() if tile is not advised}
    return max(others, key=others.get, default=None)


def check_a_throw(view, claim):
    """Whether the reason is true of its tile, and false of the throw that it was set against."""
    if claim.rival not in (None, view.okey) and is_true_of(view, claim, claim.rival):
        return False
    return is_true_of(view, claim, claim.tile)


def is_true_of(view, claim, tile):
    """Whether the sentence would hold with this tile as the one to throw.

    For the tile that the sentence says to keep, the two change places.
    """
    kept = claim.tile if tile is claim.kept else claim.kept
    one, other, seen = _Facts(view, tile), kept and _Facts(view, kept), claim.seen
    counts = claim.count, claim.needed
    match claim.why.name:
        case "LONELY":
            return not one.friends()
        case "EITHER_LONELY":
            return not one.friends() and not other.friends()
        case "EITHER":
            worth = worths(view)
            slight = 1.5 if view.rules.variant.lays_sets else 0.04 * max(worth.values())
            return tile in worth and abs(worth[tile] - worth[kept]) <= slight
        case "LATER":
            own = _own_worths(view)
            return own[tile] > own[kept]
        case "SPARE_COPY":
            return tile in one.rest
        case "NEEDED":
            return one.distance() < other.distance()
        case "ONLY_SPARE":
            others = set(view.rack) - {tile, view.okey}
            return all(_Facts(view, held).distance() > one.distance() for held in others)
        case "CAN_SPARE":
            return one.is_spare()
        case "TWIN_GONE":
            return tile not in one.rest and not view.unseen()[tile] and view.unseen()[kept] > 0
        case "LESS_CHANCE":
            return tile in one.loose() and one.chances() < other.chances()
        case "FEWER_FRIENDS":
            return len(one.friends()) < len(other.friends())
        case "MORE_HELP":
            live = hoped_for(view, one.rest), hoped_for(view, other.rest)
            return one.distance() == other.distance() and live == counts and live[0] > live[1]
        case "RUN_GONE" | "BOTH_RUN_GONE":
            gone = Counter(chain(*view.piles, [view.indicator]))[claim.awaited] == 2
            return gone and any(
                is_run(o, view.okey) for o in permutations((tile, claim.awaited, kept))
            )
        case "GOING_FOR_PAIRS" if not view.rules.variant.lays_sets:
            nearer = pairs_distance(one.rest, view.okey) < sets_distance(one.rest, view.okey)
            return tile not in one.rest and nearer
        case "GOING_FOR_PAIRS":
            return tile not in one.rest and one.pairs() == view.pairs_to_open - 1
        case "KEEPS_PAIRS":
            return tile not in one.rest and one.pairs() >= view.pairs_to_open
        case "KEEPS_SETS":
            return (one.points(), other.points()) == counts and counts[0] > counts[1]
        case "MORE_OPEN":
            return (one.openers(), other.openers()) == counts and counts[0] > counts[1]
        case "HIGHEST":
            return all(_Facts(view, held).number() <= one.number() for held in one.rest)
        case "DEARER":
            return one.number() > other.number()
        case "HIGHER_SET":
            return one.number() < other.number() and one.is_spare() and other.is_spare()
        case "KEEP_WAITING" | "KEEP_FOR_TWIN":
            mine, its = one.placers(kept), other.placers(tile)
            return its[claim.awaited] > 0 and mine.total() < its.total()
        case "THEY_THREW":
            return tile in _theirs(view, Threw) and kept not in _theirs(view, Threw)
        case "THEY_PASSED":
            return one.was_passed() and not other.was_passed()
        case "THEY_THREW_NEAR":
            thrown = set(_theirs(view, Threw))
            return seen in thrown & one.near() and not thrown & {kept, *other.near()}
        case "THEY_TOOK":
            held = set(_theirs(view, Took)) - set(_theirs(view, Threw))
            apart = seen in held & other.near() and not held & one.near()
            return apart and one.is_spare() and other.is_spare()
        case "SUITS_THEM":
            return one.ways() < other.ways() and one.is_spare() and other.is_spare()
        case "FEEDS" | "FEEDS_DEARLY":
            closed = view.stock > 0 and not view.openings[view.rules.after(view.seat)]
            ruled = view.rules.feed_penalty == (claim.why.name == "FEEDS_DEARLY")
            lower = one.number() < other.number()
            return closed and ruled and lower and one.is_spare() and other.is_spare()
        case "FEEDS_NO_PAIR":
            twins = not view.unseen()[tile] and view.unseen()[kept] > 0
            return twins and one.is_spare() and other.is_spare()
        case "WINS_LATER":
            return view.stock > 0 and bool(other.wins()) and not one.wins()
        case "HIDES_OKEY" | "SAVES_OKEY":
            plan = plan_for(queries.turn_of(view))
            exposes = _open_to_a_swap(view, plan.sets) > _open_to_a_swap(view, view.sets)
            could_go = (*plan.left, plan.throw).count(view.okey) < view.rack.count(view.okey)
            return one.is_free() and could_go and exposes == (claim.why.name == "HIDES_OKEY")
        case "GIVES_OKEY":
            return view.stock > 0 and bool(other.wins()) and not one.wins()
        case "GIVES_PARTNERS_OKEY":
            return view.rules.teams and (view.seat + 2) % 4 in other.wins() and not one.wins()
        case "FINISH_FOR_PARTNER":
            chance = {throw.tile: throw.chance for throw in weigh_throws(view, TEACHER)}
            return view.rules.teams and chance[tile] > chance[kept]
        case "KEEP_FITTING":
            return one.is_free() and queries.why_costly(view, kept) == "fits"
        case "KEEP_LIMITED":
            held_up = not queries.additions(view, kept) and queries.fits(view, kept)
            return (
                one.is_free() and bool(held_up) and len(queries.turn_of(view).added) >= claim.count
            )
        case "KEEP_SWAPPING":
            return one.is_free() and queries.why_costly(view, kept) == "swaps"
        case "KEEP_OKEY":
            return one.is_free() and kept is view.okey
        case "TOO_LATE":
            feeds = {w.tile: w.feed for w in weigh_throws(view, TEACHER) if not w.penalty}
            return view.stock < view.rules.players and feeds.get(tile) == max(feeds.values())
        case "SAFE":
            return one.is_free()
        case "ALL_COSTLY":
            return all(queries.throw_penalty(view, held) for held in view.rack)
    raise ValueError(f"no check for {claim.why}")


def _own_worths(view):
    if view.rules.variant.lays_sets:
        return {throw.tile: throw.rack for throw in weigh_throws(view, TEACHER)}
    return ExpectedValue(view).throws(view.rack)


def _open_to_a_swap(view, sets):
    rules = replace(view.rules, group_swap="any")
    return len({at for tile in view.unseen() for at in winning(rules, sets, tile, view.okey)})


def _theirs(view, kind):
    them = view.rules.after(view.seat)
    return [event.tile for event in view.history if isinstance(event, kind) and event.seat == them]


@cache
def _threes(okey, wraps):
    """Every set of three with no okey in it."""
    faces = [face for face in FACES if face is not okey]
    lines = [[f for f in faces if plays_as(f, okey).colour == colour] for colour in range(4)]
    lines += [[f for f in faces if plays_as(f, okey).number == n] for n in range(1, 14)]
    threes = (three for line in lines for three in combinations(line, 3))
    return [
        set(t) for t in threes if any(is_set(o, okey, run_12_13_1=wraps) for o in permutations(t))
    ]


@dataclass
class _Facts:
    view: View
    tile: Tile

    @property
    def rest(self):
        return without(self.view.rack, self.tile)

    def twos(self):
        threes = _threes(self.view.okey, self.view.rules.run_12_13_1)
        return [tuple(three - {self.tile}) for three in threes if self.tile in three]

    def near(self):
        return set(chain(*self.twos()))

    def friends(self):
        return set(self.rest) & {self.tile, *self.near()}

    def ways(self):
        unseen = self.view.unseen()
        return sum(unseen[one] * unseen[other] for one, other in self.twos())

    def completers(self, held):
        twos = (order for two in self.twos() for order in permutations(two))
        return {face for mate, face in twos if mate in held}

    def loose(self):
        if self.view.rules.variant.lays_sets:
            return self._opening(self.view.rack).loose
        return arrange(self.view.rack, self.view.okey).loose

    def chances(self):
        unseen = self.view.unseen()
        return sum(unseen[face] for face in self.completers(self.loose()))

    def distance(self):
        return distance(self.rest, self.view.okey)

    def points(self):
        return self._opening(self.rest).points

    def pairs(self):
        return most_pairs(self.rest, self.view.okey)

    def number(self):
        return rack_points([self.tile], self.view.okey)

    def is_spare(self):
        if self.view.rules.variant.lays_sets:
            return self.points() == self._opening(self.view.rack).points
        return self.distance() == distance(self.view.rack, self.view.okey)

    def is_free(self):
        return not queries.throw_penalty(self.view, self.tile)

    def was_passed(self):
        them = self.view.rules.after(self.view.seat)
        return any(
            isinstance(threw, Threw) and threw.tile is self.tile and then == Drew(them, None)
            for threw, then in pairwise(self.view.history)
        )

    def openers(self):
        view = self.view
        return sum(
            copies
            for face, copies in view.unseen().items()
            if self._opening((*self.rest, face)).points >= view.points_to_open
            or most_pairs((*self.rest, face), view.okey) >= view.pairs_to_open
        )

    def placers(self, thrown):
        """The unseen tiles that would give this one a place on the table."""
        view, okey, wraps = self.view, self.view.okey, self.view.rules.run_12_13_1
        by_pairs = view.openings[view.seat].pairs
        faces = {self.tile} if by_pairs else self.completers(without(self.rest, thrown))
        for laid in view.sets:
            for link in wanted(laid, okey, wraps) if laid.kind == "run" else ():
                placed = Placed(Tile.F if link is okey else link, link)
                new = set(wanted(extended(laid, placed, okey)[0], okey, wraps))
                if plays_as(self.tile, okey) in new - set(wanted(laid, okey, wraps)):
                    faces.add(placed.tile)
        return Counter({face: view.unseen()[face] for face in faces})

    def wins(self):
        """Whose okeys it could win."""
        view = self.view
        return [
            who_put(view.sets, view.history, index, at)
            for index in queries.wins_okey(view, self.tile)
            for at, placed in enumerate(view.sets[index].tiles)
            if placed.tile is view.okey
        ]

    def _opening(self, rack):
        return best_opening(rack, self.view.okey, run_12_13_1=self.view.rules.run_12_13_1)
