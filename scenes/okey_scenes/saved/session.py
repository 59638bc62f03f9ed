"""The session of a saved game, whose seats and length can be changed while it is played."""

from collections.abc import Callable

from okey.play.host import Host
from okey.play.record import playing_through
from okey.play.seating import Seating
from okey.play.session import Session
from okey.storage import Save
from okey_scenes.app import App


class SavedSession(Session):
    def __init__(
        self, app: App, save: Save, reopen: Callable[[], object], crown: Callable[[], None]
    ) -> None:
        """`reopen` sets the table afresh from the save, and `crown` goes to the podium."""
        super().__init__(Host(save.record, app.random, save), save.seating, app.thinker)
        self._save, self._reopen, self.crown = save, reopen, crown
        self._ahead = app.ahead

    @property
    def can_change(self) -> bool:
        stakes = self._save.stakes
        return not (self.view.winners or (stakes and stakes.is_match))

    @property
    def counts(self) -> bool:
        return self._save.stakes is not None

    def prepare_to_close(self) -> None:
        self._ahead.do(playing_through(self._save.record))

    def reseat(self, seating: Seating) -> None:
        """A new table takes over, so that nothing of the last player's stays on the screen."""
        self._save.reseat(seating)
        self._reopen()

    def end_early(self) -> None:
        self._host.end_early()
        self._save.end_early()
        self.crown()
