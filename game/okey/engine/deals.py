"""A deal: where each of the 106 tiles lies when a hand starts."""

from dataclasses import dataclass
from itertools import chain
from random import Random

from okey.engine.rules import Rules
from okey.engine.tiles import ALL_TILES, Tile, Tiles, check_copies
from okey.errors import BadInput
from okey.i18n import _


@dataclass(frozen=True, slots=True)
class Deal:
    starter: int
    indicator: Tile
    racks: tuple[Tiles, ...]
    stock: Tiles
    """Top first."""


def shuffled_deal(rules: Rules, starter: int, random: Random) -> Deal:
    tiles = list(ALL_TILES)
    random.shuffle(tiles)
    racks = tuple(
        tuple(tiles.pop() for _tile in range(rules.rack_size + (seat == starter)))
        for seat in range(rules.players)
    )
    # Chosen at random, not "the first numbered tile", which would lift false jokers to the top.
    numbered = [at for at, tile in enumerate(tiles) if tile is not Tile.F]
    indicator = tiles.pop(random.choice(numbered))
    return Deal(starter, indicator, racks, tuple(tiles))


def check_deal(deal: Deal, rules: Rules) -> None:
    """Refuse a deal that no shuffle could have given."""
    if len(deal.racks) != rules.players:
        raise BadInput(
            _("the deal needs {players} racks, one for each player").format(players=rules.players)
        )
    if not 0 <= deal.starter < rules.players:
        raise BadInput(
            _("the starter must be a seat from 0 to {last}").format(last=rules.players - 1)
        )
    for seat, rack in enumerate(deal.racks):
        due = rules.rack_size + (seat == deal.starter)
        if len(rack) != due:
            raise BadInput(
                _("seat {seat} must be dealt {due} tiles, not {dealt}").format(
                    seat=seat, due=due, dealt=len(rack)
                )
            )
    tiles = [*chain(*deal.racks), *deal.stock]
    check_copies(tiles, deal.indicator)
    tiles.append(deal.indicator)
    for tile in Tile:
        if tiles.count(tile) < 2:
            raise BadInput(_("a {tile} tile is missing from the deal").format(tile=tile))
