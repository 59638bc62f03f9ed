"""A phone with the stand-in voices of voices.js."""

from pathlib import Path

_HAS_SAID = "words => spoken.some(([text]) => text.includes(words))"


class Listener:
    def __init__(self, phone):
        """Make it before the phone's page is opened."""
        self._phone = phone
        phone.context.add_init_script(path=Path(__file__).with_suffix(".js"))

    def until(self, words):
        """All that has been said since the last call, once these words have been."""
        self._phone.page.wait_for_function(_HAS_SAID, arg=words)
        return self.so_far()

    def so_far(self):
        return [text for text, *_ in self._phone.page.evaluate("spoken.splice(0)")]
