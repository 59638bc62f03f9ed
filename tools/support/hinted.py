"""Plays a phone's hand as Teach me shows, in any browser."""

from contextlib import contextmanager

# A throw may be queried twice.
_ANSWER = 'dialog.ask [data-key="throw"]'


class Hinted:
    """A subclass has `see`, which waits for a selector, `has`, `tap`, `press` and `about_table`."""

    @property
    def can(self):
        """The kinds of move that the server says are open to this seat."""
        return self.about_table("can").split()

    @property
    def my_turn(self):
        return bool(self.can)

    @property
    def hand_over(self):
        return self.has('.actions [data-key="result"]')

    @contextmanager
    def moving(self):
        """Waits, at the end, until the table has moved on."""
        step = self.about_table("step")
        yield
        self.see(f'.table:not([data-step="{step}"])')

    def play_move(self):
        """Press Teach me and do as it shows. Returns the kind of move."""
        self.press("teach")
        self.see('.table:not([data-advice=""])')
        kind = self.about_table("advice")
        with self.moving():
            if self.has('[data-key="follow"]'):
                self.press("follow")
            elif kind == "lay":
                self.tap(self.see('dialog.ask [data-key="lay"]'))
            elif kind == "finish" and self.about_table("game") == "classic":
                self.press("finish")
                self.tap(self.see("dialog.ask footer .go"))
            else:
                if kind in ("throw", "finish", "add", "swap"):
                    self.tap(self.see(".piece.advised"))
                self.tap(self.see(".advised:not(.piece)"))
            while self.has(_ANSWER):
                self.tap(self.see(_ANSWER))
        return kind

    def play_turn(self):
        """Wait for this seat's turn and play all of it. Returns the kinds of move made."""
        self.see('.table:not([data-can=""])')
        kinds = [self.play_move()]
        while kinds[-1] not in ("throw", "finish") and self.my_turn:
            kinds.append(self.play_move())
        return kinds
