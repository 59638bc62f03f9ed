"""Compare styles of the 101 bot on the same deals, each in one seat or as one team.

    python tools/tune_101.py --preset penalties --hands 600 fined=0 depth=2,horizon=3

Each argument changes some of Hard's weights. Since the deals are shared, its difference from Hard
is known far more closely than its own edge. An edge is in points a hand, over the average rival.
"""

import argparse
import json
import time
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from random import Random
from statistics import fmean

from okey.arena.entrants import built_in
from okey.arena.standings import estimate
from okey.bots import Bot
from okey.bots.okey101.styles import HARD, Style
from okey.bots.okey101.turn import decide
from okey.engine import Rules, State, apply, new_game, shuffled_deal, start_hand, view_for
from okey.play.rule_choices import presets

_GAP = 300
"""The most by which one seat leads another before a last hand."""


def endings(rules: Rules, bots: Sequence[Bot], rival: Bot, random: Random) -> list[State]:
    """How one deal ends with each bot on seat 0's side. Moves they agree on are played once."""
    deal = shuffled_deal(rules, random.randrange(rules.players), random)
    found: dict[int, State] = {}
    lines = [(start_hand(new_game(rules), deal)[0], list(range(len(bots))))]
    while lines:
        state, playing = lines.pop()
        assert state.hand is not None
        if not state.in_play:
            found |= dict.fromkeys(playing, state)
            continue
        seat = state.hand.turn
        view, ours = view_for(state, seat), seat in rules.side(0)
        moves = [bots[at](view) for at in playing] if ours else [rival(view)] * len(playing)
        for move in dict.fromkeys(moves):
            agreed = [at for at, own in zip(playing, moves, strict=True) if own == move]
            lines.append((apply(state, seat, move)[0], agreed))
    return [found[at] for at in range(len(bots))]


def edge(state: State) -> float:
    side = state.rules.side(0)
    rivals = [score for seat, score in enumerate(state.scores) if seat not in side]
    return fmean(rivals) - fmean(state.scores[seat] for seat in side)


def percent_won(state: State) -> float:
    return 100 * (0 in state.winners) * len(state.rules.side(0)) / len(state.winners)


def style_from(text: str) -> Style:
    style, names = HARD, [part.name for part in fields(Style)]
    for name, _equals, to in (change.partition("=") for change in text.split(",") if change):
        if name not in names:
            raise ValueError(f"there is no weight {name!r}: the weights are {', '.join(names)}")
        style = replace(style, **{name: type(getattr(HARD, name))(float(to))})
    return style


def interval(values: list[float]) -> str:
    mean, span = estimate(values, [1] * len(values))
    return f"{mean:+6.1f} ± {span[1] - mean:4.1f}" if span else f"{mean:+6.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("changes", nargs="*")
    add("--base", default="", help="changes that all the styles share")
    add("--hands", type=int, default=600)
    add("--players", type=int, default=4)
    add("--preset", choices=presets("101"), default="standard")
    add("--cafe", action="store_const", dest="preset", const="cafe")
    add("--rules", type=json.loads, default={}, help="more house rules, as JSON")
    add("--teams", action="store_true")
    add("--against", default="eager", help="any of the arena's own bots")
    add("--last-hand", action="store_true", help="from random scores, in percent of matches won")
    add("--seed", default="tuning")
    args = parser.parse_args()
    if args.hands < 1:
        parser.error("--hands must be at least 1")
    try:
        house = presets("101")[args.preset] | args.rules
        rules = Rules(game="101", players=args.players, teams=args.teams, **house)
        styles = [style_from(f"{args.base},{text}") for text in ("", *args.changes)]
        rival = built_in(args.against, "101")
    except ValueError as error:
        parser.error(str(error))
    bots: list[Bot] = [partial(decide, style=style) for style in styles]
    hands = []
    for number in range(args.hands):
        random = Random(f"{args.seed}/{number}")
        if args.last_hand:
            starts = tuple(random.randrange(_GAP) for _seat in range(rules.players))
            rules = replace(rules, hands=1, head_start=starts)
        ends = endings(rules, bots, rival, random)
        hands.append([percent_won(end) if args.last_hand else edge(end) for end in ends])
    print(f"{'Hard':<40} {interval([hand[0] for hand in hands])}")
    for at, text in enumerate(args.changes, 1):
        print(f"{text:<40} {interval([hand[at] - hand[0] for hand in hands])} on Hard")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
