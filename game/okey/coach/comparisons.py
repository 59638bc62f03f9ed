"""The pictures of the reasons for a throw that both games share."""

from collections.abc import Iterable
from dataclasses import replace

from okey.coach.claims import Claim
from okey.coach.friends import friends
from okey.coach.hopes import as_a_set
from okey.coach.pictures import Illustration, alone, cluster, illustration
from okey.coach.reasons import Common
from okey.engine import Tile, View
from okey.engine.tiles import plays_as

_MOST_FRIENDS = 4


def of_a_comparison(view: View, claim: Claim) -> Illustration | None:
    """None for a reason that each game draws in its own way."""
    tile, kept = claim.tile, claim.kept
    if tile is None or kept is None:
        return None
    match claim.why:
        case Common.THEY_THREW | Common.THEY_PASSED:
            return kept_from_them(tile, kept, unwanted=tile)
        case Common.THEY_THREW_NEAR:
            return kept_from_them(tile, kept, unwanted=claim.seen)
        case Common.SUITS_THEM:
            return kept_from_them(tile, kept)
        case Common.THEY_TOOK:
            assert claim.seen is not None
            made = as_a_set(view, (kept, claim.seen, view.okey)) or ()
            theirs = cluster([None if each is view.okey else each for each in made], risky=[kept])
            return replace(illustration([alone(tile), theirs]), together=((kept,),))
        case Common.TWIN_GONE:
            return illustration(
                [cluster([tile, tile], meant=[tile], crossed=[tile])], [cluster([kept])]
            )
        case Common.FEWER_FRIENDS:
            return kept_among(view, tile, kept, friends(view, kept))
        case Common.EITHER | Common.EITHER_LONELY:
            return illustration([alone(tile), alone(kept)])
    return None


def kept_among(view: View, tile: Tile, kept: Tile, company: Iterable[Tile]) -> Illustration:
    """The throw, and the kept one among tiles of the rack that go with it."""
    near = [kept, *[each for each in company if each is not tile][:_MOST_FRIENDS]]
    near.sort(key=lambda each: plays_as(each, view.okey))
    return illustration([alone(tile)], [cluster(near)])


def kept_from_them(tile: Tile, kept: Tile, unwanted: Tile | None = None) -> Illustration:
    """The throw, a tile that the next player did not want, and the kept one among hidden tiles."""
    throw = [alone(tile), *([cluster([unwanted], crossed=[unwanted])] if unwanted else [])]
    shown = illustration([*throw, cluster([None, kept, None], risky=[kept])])
    return replace(shown, together=((kept,),))
