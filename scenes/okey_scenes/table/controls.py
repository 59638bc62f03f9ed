"""What each game adds to the one table scene."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import FRect

from okey.play.rack import Block, Piece
from okey_scenes.ask import Ask
from okey_scenes.table.zones import Zone
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas


class Controls(ABC):
    @abstractmethod
    def zones(self, in_hand: Block) -> list[Zone]:
        """`in_hand` is what the player has picked up."""

    @abstractmethod
    def buttons(self, first: FRect, second: FRect) -> list[Button]: ...

    @abstractmethod
    def prompt(self) -> str | None:
        """What to do now, if it is more than to draw or to throw."""

    @abstractmethod
    def question(self, piece: Piece, throw: Callable[[], object]) -> Ask | None:
        """What to ask before this throw, if anything."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...
