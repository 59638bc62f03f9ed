"""Measure what an overloaded server costs Hard: a bot whose every move is hasty, in the arena.

    python -m tools.bench_hasty --hands 1000

It plays against three Hard bots, and then against three Medium ones.
"""

import argparse
from itertools import product

from okey.arena.contest import Contest, outcomes
from okey.arena.entrants import Entrant
from okey.arena.standings import standings
from okey.bots.levels import bot_for, hasty
from okey.engine import Rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    if args.hands < 8:
        parser.error("--hands must be at least 8, for an interval")
    hurried = Entrant("hasty", hasty(bot_for("hard")))
    for game, level in product(("classic", "101"), ("hard", "medium")):
        entrants = (hurried, *[Entrant(level, bot_for(level))] * 3)
        rules = Rules(game=game)
        contest = Contest(rules=rules, entrants=entrants, plays=args.hands, seed=args.seed)
        found = standings(contest, list(outcomes(contest)))["bots"][0]
        print(f"{game}, against {level}: edge {found['edge']:+}, within {found['edge_ci95']}")


if __name__ == "__main__":
    main()
