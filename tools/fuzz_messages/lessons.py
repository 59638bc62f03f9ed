"""Damaged messages and forged places in a lesson."""

import json
from collections import Counter
from random import Random

from okey.play.lessons import lessons
from tools.fuzz_messages.messages import Fields, damaged, spoilt, valid_messages
from tools.support.far_learner import FarLearner, repacked, unpacked
from tools.support.in_memory import InMemory

TRIES_A_LESSON = 30
SHAPES = ((2, 12), (2, 14), (2, 16), (3, 11), (3, 12), (4, 8))


def lesson_messages(learner: FarLearner, random: Random) -> list[Fields]:
    valid = valid_messages("", "", learner.update, random)
    cells = " ".join(learner.rack.rows()).split()
    random.shuffle(cells)
    rows = [" ".join(cells[tier :: learner.rack.shape[0]]) for tier in range(learner.rack.shape[0])]
    own = [
        {"type": "rack", "rows": rows, "sorted": random.choice((None, None, "runs", "opening"))},
        {"type": "touch", "tile": random.choice(cells)},
        {"type": "slip", "words": "No."},
        {"type": "go_on", "done": learner.tutor["done"]},
        {"type": "step_back"},
        {"type": "learner", "keys": True, "speaking": random.random() < 0.5, "paused": False},
    ]
    others = [message for kind, message in valid.items() if kind not in ("leave", "close")]
    return [*own, *own, *[valid["move"]] * 6, valid["add_all"], random.choice(others)]


def fuzz_a_lesson(server: InMemory, random: Random, tally: Counter[str]) -> None:
    """Whatever is sent, a true place opens, and the hand leads to the end from any that does."""
    name = random.choice(lessons()).name
    learner = FarLearner(server, name, random.choice(SHAPES))
    for _try in range(TRIES_A_LESSON):
        message = random.choice(lesson_messages(learner, random))
        text = spoilt(message, random) if random.random() < 0.5 else json.dumps(message)
        since = len(learner.client.heard)
        learner.client.send_text(text)
        learner.wait(random.choice((0, 0, 0, 30)))
        heard = learner.client.heard[since:]
        tally[next((m["why"] for m in heard if m["type"] == "refused"), "accepted")] += 1
        place = learner.tutor["place"]
        if forged := random.random() < 0.1:
            place = repacked(damaged(unpacked(place), random))
        if forged or learner.client.connection.handler.ended or random.random() < 0.1:
            learner.client.close()
            learner = FarLearner(server, name, random.choice(SHAPES), place=place)
            assert forged or not learner.heard("notice"), f"{unpacked(place)} did not open"
        if random.random() < 0.3:
            learner.collect_yourself()
            learner.until_asked()
            if not learner.tutor["over"]:
                learner.copy_the_hand()
    learner.collect_yourself()
    learner.learn()
