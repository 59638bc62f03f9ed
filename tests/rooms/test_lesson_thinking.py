"""What is slow in a lesson is done by a worker, and only once."""

import asyncio
import json
import pickle

from tools.support.far_learner import FarLearner


class FarWorkers:
    """As in another process: all is pickled, and the answer comes later."""

    def __init__(self):
        self.jobs, self.open = [], asyncio.Event()
        self.open.set()

    async def think(self, *job):
        work, *given = pickle.loads(pickle.dumps(job))
        self.jobs.append(given[0].__name__ if callable(given[0]) else work.__name__)
        await asyncio.sleep(0)
        await self.open.wait()
        return pickle.loads(pickle.dumps(work(*given)))


def at_a_real_turn(server):
    return FarLearner(server, "hand").learn(until=lambda tutor: tutor["deed"] == "play")


def test_hops_thinks_in_a_worker_once_for_each_position_and_language(serve):
    learner = at_a_real_turn(serve(hints=(hints := FarWorkers())))
    words = learner.tutor["words"]
    assert words and hints.jobs == ["advise"]
    learner.turn((3, 10))
    assert (learner.tutor["words"], hints.jobs) == (words, ["advise"])
    learner.send("language", language="tr")
    assert learner.tutor["words"] not in ("", words) and hints.jobs == ["advise"] * 2


def test_a_place_is_followed_in_a_worker_and_whoever_leaves_meanwhile_leaves_no_lesson(serve):
    server = serve(hints=(hints := FarWorkers()))
    first = at_a_real_turn(server)
    first.copy_the_hand()
    first.until_asked()
    again = FarLearner(server, "hand", place=first.tutor["place"])
    assert again.tutor["words"] == first.tutor["words"] and "_followed" in hints.jobs
    hints.open.clear()
    hasty = server.connect()
    hello = {"type": "lesson", "version": 1, "lesson": "hand", "place": first.tutor["place"]}
    server.inside(lambda: asyncio.create_task(hasty.connection.handler.receive(json.dumps(hello))))
    hasty.close()
    server.inside(hints.open.set)
    assert len(server.dispatcher.registry.lessons) == 2 and not hasty.connection.unread
