"""Finished games, for whatever reads statistics, pearls and careers."""

from random import Random

from okey.engine import Finish, Rules, parse_tiles
from okey.play.host import Host
from okey.play.record import Record
from okey.play.seating import Seating, against_mascots
from okey.progress.stakes import Stakes
from tools.support.positions import SETS, deal_with


def won(rack=SETS, last="B2", **rules):
    """A one-hand game that seat 0 has won."""
    rules = Rules(hands=1, **rules)
    deal = deal_with(f"{rack} {last}", players=rules.players, game=rules.game)
    host = Host(Record(rules, (deal,)), Random(0))
    host.play(0, Finish(*parse_tiles(last)))
    return host.record


def count(store, record=None, person=None, level="medium", seat=0, **stakes):
    """Store a finished game, so that it counts for this person."""
    players = list(against_mascots(4, person or store.profiles.me, level).players)
    players.insert(seat, players.pop(0))
    store.start(record or won(), Seating(tuple(players)), Stakes(**stakes)).close()
