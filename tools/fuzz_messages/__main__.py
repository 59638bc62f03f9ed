"""Damage the protocol's messages in both directions: python -m tools.fuzz_messages [--tries N]

The rooms must answer every message, log no error, change nothing when they refuse, and
find their tables again afterwards. A far guest must reach nothing but their one table, and the
desktop's client must survive whatever a host sends.
"""

import argparse

from tools.fuzz_messages.rounds import fuzz


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    tally = fuzz(args.tries, args.seed)
    for answer, times in tally.most_common():
        print(f"{times:>8}  {answer}")
    print(f"No fault in {tally.total():,} tries.")


if __name__ == "__main__":
    main()
