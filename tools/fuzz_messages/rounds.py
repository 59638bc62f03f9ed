"""Each fuzzer in turn, until there have been enough tries."""

import logging
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random

from okey.engine import Deal, Rules, shuffled_deal
from tools.fuzz_messages.client import fuzz_a_client
from tools.fuzz_messages.doors import fuzz_a_claim, fuzz_a_door
from tools.fuzz_messages.lessons import fuzz_a_lesson
from tools.fuzz_messages.tables import BOUNDLESS, STILL, fuzz_a_table, snapshot
from tools.support.in_memory import InMemory, in_memory
from tools.support.serving import on_disk


@contextmanager
def nothing_logged() -> Iterator[None]:
    handler = BufferingHandler(capacity=10_000)
    handler.setLevel(logging.WARNING)
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
        assert not handler.buffer, handler.format(handler.buffer[0])


def first_deal(servers: list[InMemory], random: Random) -> Iterator[Deal]:
    """Made only when it is asked for, since a message may have changed the rules by then."""
    game = next(room.table.game for room in servers[0].rooms.values() if room.table.game)
    yield shuffled_deal(game.state.rules, 0, random)


def fuzz(tries: int, seed: int = 1) -> Counter[str]:
    """How often each answer came. Raises at the first fault."""
    random, tally = Random(seed), Counter[str]()
    while tally.total() < tries:
        rules = Rules(game=random.choice(("classic", "101")), players=2)
        servers: list[InMemory] = []
        deals = first_deal(servers, random)
        with tempfile.TemporaryDirectory() as name, nothing_logged():
            with on_disk(Path(name), pace=STILL, limits=BOUNDLESS, deals=deals) as server:
                servers.append(server)
                transcript = fuzz_a_table(server, rules, random, tally)
                kept = snapshot(server)
            with on_disk(Path(name), pace=STILL) as server:
                assert snapshot(server) == kept, "a table was not resumed as it was"
            with in_memory(limits=BOUNDLESS) as server:
                fuzz_a_lesson(server, random, tally)
            fuzz_a_door(rules, random, tally)
            fuzz_a_claim(rules, random, tally)
        tally.update(fuzz_a_client(transcript, random) for _try in range(len(transcript) // 8))
    return tally
