"""What Hops says and shows as a teacher."""

from collections.abc import Hashable
from dataclasses import dataclass

from okey.coach.advice import Advice
from okey.coach.pictures import Picture
from okey.engine import Lay, TableMove, Tiles
from okey.play.rack import Block


@dataclass(frozen=True, slots=True)
class Teaching:
    words: str
    spots: tuple[Hashable, ...] = ()
    """The names of the spots that he means. He points at the first."""
    picture: Picture = ()
    """Tiles drawn in his bubble."""
    together: tuple[Block, ...] = ()
    """Tiles of the rack that are lit as belonging together."""
    drop: Hashable = None
    """The spot or the slot where a drag of the first spot ends."""
    said_before: bool = False
    """Whether it only comes back after an answer that it would contradict if said again."""
    arrow: bool = True
    """Whether the pointer is drawn. The spots glow either way."""
    line_up: tuple[Tiles, ...] = ()
    """Sets that he counts and that do not stand on the rack. His bubble offers to line them up."""
    advice: Advice | None = None
    """What this was made from, if it is to follow the rack as the player arranges it."""
    then: tuple[Hashable, ...] = ()
    """The places that the okey goes to afterwards."""

    @property
    def plays(self) -> tuple[TableMove, ...]:
        """What his bubble offers to play."""
        if self.advice is None:
            return ()
        return (self.advice.move,) if isinstance(self.advice.move, Lay) else self.advice.plays
