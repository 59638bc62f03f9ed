"""A speech engine for tests and pictures, which only writes down what it is given."""

from okey_scenes.speech.engine import Status


class FakeSpeech:
    """Like Speech Dispatcher it cannot tell when it has finished, so a line lasts its estimate."""

    def __init__(self, languages=("en", "tr", "ar", "hi"), status=None):
        self.said = []
        self.cut = []
        """The lines that were stopped before their end."""
        self.status = Status.STARTING
        self.busy = None
        self._languages, self._fixed = languages, status

    def prepare(self, language):
        found = Status.READY if language in self._languages else Status.NO_VOICE
        self.status = self._fixed or found

    def speak(self, text):
        self.said.append(text)

    def stop(self):
        self.cut += self.said[-1:]

    def close(self):
        pass


def listen(game, on=True, **engine):
    """Give a Driver's game a fake engine, and switch read aloud on unless `on` is false."""
    speech = FakeSpeech(**engine)
    game.app.voice.use(speech)
    game.app.change_settings(read_aloud=on)
    return speech


def heard(game, speech):
    """Wait until Hops has finished, and return all that he has said since the last call."""
    # The focus is named in the frame after the rest has ended.
    for _ in range(2):
        game.tick()
        game.until(lambda: not game.app.voice.speaking)
    text, speech.said = " ".join(speech.said), []
    return text
