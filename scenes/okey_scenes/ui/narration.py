"""What the reader asks of a scene that tells its own story, as the table does."""

from collections.abc import Hashable
from typing import Protocol


class Narration(Protocol):
    @property
    def keeps_secrets(self) -> bool:
        """Whether a rack is on show that others in the room must not hear of."""

    def guard(self) -> None:
        """Every frame, even with speech off: forget what the next player must not hear."""

    def update(self, seconds: float, on_top: bool, pressed: bool) -> None: ...

    def allows_focus(self, steered: bool) -> bool:
        """Whether to name the focus now. `steered` is whether an arrow has just moved it."""

    def name_of(self, spot: Hashable) -> str: ...

    def recite(self, rack: bool) -> None:
        """Read out the rack, or else the table."""

    def keys(self) -> str: ...
