"""Handle several phones roughly, and check them against the server after every step."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tools.phone_monkey.monkey import PEOPLE, Monkey, monkey_in
from tools.phone_monkey.steps import STEPS
from tools.support.phone import chromium


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.phone_monkey", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=1, help="each with the next seed")
    parser.add_argument("--steps", type=int, default=200, help="in each run")
    parser.add_argument("--phones", type=int, default=3, choices=range(1, len(PEOPLE) + 1))
    parser.add_argument("--round-trip", type=int, default=150, metavar="MS")
    parser.add_argument(
        "--keep-going", action="store_true", help="after a fault, go on without that check"
    )
    parser.add_argument(
        "--patience", type=float, default=Monkey.patience, help="seconds for things to settle"
    )
    parser.add_argument("--out", type=Path, default=Path("shots/monkey"), help="for pictures")
    args = parser.parse_args()
    done, tried, reached, faults = Counter(), Counter(), Counter(), 0
    with chromium() as browser:
        for seed in range(args.seed, args.seed + args.runs):
            with (
                tempfile.TemporaryDirectory() as folder,
                monkey_in(
                    browser, Path(folder), seed, args.phones, args.round_trip / 1000
                ) as monkey,
            ):
                faults += _run(monkey, seed, args)
            done, tried, reached = (
                done + monkey.done,
                tried + monkey.tried,
                reached + monkey.reached,
            )
    print("Steps that got to their end, of those begun:")
    for name in sorted(step.act.__name__.replace("_", " ") for step in STEPS):
        print(f"{done[name]:6} of {tried[name]:<5} {name}")
    print("Reached:", ", ".join(f"{count} {what}" for what, count in sorted(reached.items())))
    print(f"Steps: {tried.total()}. Faults: {faults}.")
    return 1 if faults else 0


def _run(monkey, seed, args):
    monkey.patience = args.patience
    found = told = 0
    while len(monkey.log) < args.steps:
        try:
            faults = monkey.step()
        except Exception as error:
            _report(monkey, seed, told, args.out, [repr(error)])
            raise
        if faults:
            _report(monkey, seed, told, args.out, [f"({f.check}) {f.words}" for f in faults])
            found, told = found + 1, len(monkey.log)
            monkey.muted.update(fault.check for fault in faults)
            if not args.keep_going:
                break
    print(f"Seed {seed}: {len(monkey.log)} steps, {found} of them with a fault.", flush=True)
    return found


def _report(monkey, seed, told, out, faults):
    print(f"Seed {seed}:")
    for number, (name, step, touches) in enumerate(monkey.log[told:], told + 1):
        print(f"{number:5} {name}: {step}", f"[{', '.join(touches)}]" if touches else "")
    for words in faults:
        print("FAULT", words, flush=True)
    folder = out / f"seed-{seed}-step-{len(monkey.log)}"
    for visitor in monkey.visitors:
        visitor.picture(folder / f"{visitor.name}.png")
    print(f"The pictures are in {folder}")


if __name__ == "__main__":
    sys.exit(main())
