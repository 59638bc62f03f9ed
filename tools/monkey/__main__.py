"""Random input through every scene: python -m tools.monkey [--inputs N] [--seed S]

It stops at a crash, a lost or doubled tile, or a scene that cannot be left, and lists the scenes
that it never reached. It hosts tables on loopback, calls no other server, and opens no browser.
"""

import argparse
import os
import sys
import tempfile

from tools.monkey.monkey import Monkey


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--online", action="store_true", help="start each visit at an online table")
    parser.add_argument("--keep-going", action="store_true", help="after a fault, start afresh")
    args = parser.parse_args()
    monkey = Monkey(args.seed, args.online)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["OKEY_HOME"] = folder
        try:
            monkey.run(args.inputs, args.keep_going)
        finally:
            scenes = ", ".join(f"{name} {count}" for name, count in monkey.inputs.most_common())
            print(f"{monkey.inputs.total()} inputs with seed {args.seed}: {scenes}")
            print(f"By language: {dict(monkey.languages)}. With read aloud on: {monkey.read_aloud}")
            print("Never reached:", ", ".join(monkey.unreached()))
    print(f"Faults: {monkey.faults}.")
    sys.exit(bool(monkey.faults))


if __name__ == "__main__":
    main()
