"""Stands in for the game's worker, and answers only when it is told to."""

import pickle
from concurrent.futures import BrokenExecutor, Future


class HeldWorker:
    def __init__(self, game):
        self._game, self._jobs = game, []
        game.app.thinker.apart, game.app.thinker._workers = True, self

    @property
    def jobs(self):
        """Those that are still wanted."""
        return [job for job in self._jobs if not job[0].done()]

    def submit(self, work):
        self._jobs.append((Future(), pickle.dumps(work)))
        return self._jobs[-1][0]

    def answer(self):
        for future, work in self.jobs:
            future.set_result(pickle.loads(pickle.dumps(pickle.loads(work)())))
        self._game.tick()

    def die(self):
        for future, _work in self.jobs:
            future.set_exception(BrokenExecutor())
        self._game.tick()

    def wake(self, *_modules):
        pass

    def close(self):
        pass
