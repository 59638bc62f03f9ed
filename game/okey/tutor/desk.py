"""What the tutor needs of the table at which a learner sits, on whichever screen that is."""

from typing import Literal, Protocol

from okey.play.pointing import Seen
from okey.play.teaching import Teaching

Sound = Literal["good", "refuse"]


class Desk(Seen, Protocol):
    @property
    def my_turn(self) -> bool: ...

    @property
    def teaching(self) -> Teaching | None: ...

    @property
    def notice(self) -> str | None:
        """The table's own answer to a press, until it is dropped. Empty once it has faded."""

    @property
    def speaking(self) -> bool:
        """Whether Hops is being read aloud."""

    @property
    def keyed(self) -> bool:
        """Whether the learner plays by keys, and so cannot drag."""

    @property
    def cramped(self) -> bool:
        """Whether the rack may lose the gaps that a lesson leaves, as a turned phone's does."""

    @property
    def thinking(self) -> bool:
        """Whether the advice is still being worked out. Asking sets that going."""

    def advice(self) -> Teaching:
        """Teach me's, pointed at the rack as it stands."""

    def teach(self, teaching: Teaching | None) -> None: ...

    def correct(self, why: str) -> None:
        """Have Hops say why a try was wrong, still pointing where he was."""

    def drop_notice(self) -> None: ...

    def sound(self, name: Sound) -> None: ...
