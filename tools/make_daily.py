"""Choose the daily deals: python -m tools.make_daily [--days N | --check]

Hard plays numbered deals from the player's seat, and those that it wins in a fair number of turns
are listed. A new list changes every date's deal, so after a release use only --check.
"""

import argparse
import json
import sys
import time
from itertools import count, islice
from random import Random

from okey.bots.levels import bot_for
from okey.engine import view_for
from okey.play.host import Host
from okey.play.record import Record
from okey.play.seating import Player
from okey.progress import daily
from okey.progress.results import turns_taken

FAIR_TURNS = range(8, 15)
"""A quicker finish leaves too little room to do better."""


def played_by_hard(number: int) -> Host:
    """The deal played to its end, or until it is too late for a fair finish."""
    host = Host(Record(daily.RULES, (daily.numbered_deal(number),)), Random(0))
    bots = [bot_for(p.level, p.mascot) for p in daily.daily_seating(Player(level="hard")).players]
    last_turn = (FAIR_TURNS[-1] - 1) * daily.RULES.players
    while host.state.in_play and (hand := host.state.hand) and hand.turns_played <= last_turn:
        host.play(hand.turn, bots[hand.turn](view_for(host.state, hand.turn)))
    return host


def par_of(number: int) -> int | None:
    host = played_by_hard(number)
    turns = turns_taken(host.record, 0)
    return turns if host.state.winners == (0,) and turns in FAIR_TURNS else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=366)
    parser.add_argument("--check", action="store_true", help="replay the list and change nothing")
    args = parser.parse_args()
    if args.check:
        deals = json.loads(daily.DEALS.read_bytes())["deals"]
        stale = sum(par_of(number) != par for number, par in deals)
        print(f"Today's Hard differs from the list in {stale} of {len(deals)} deals")
        sys.exit(bool(stale))
    deals = list(islice(((n, par) for n in count(1) if (par := par_of(n))), args.days))
    fields = {"format": daily.FORMAT, "version": daily.VERSION, "deals": deals}
    daily.DEALS.write_text(json.dumps(fields, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{len(deals)} deals of {deals[-1][0]} tried, in {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
