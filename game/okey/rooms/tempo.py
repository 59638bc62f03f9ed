"""The pace of a table at which one person plays alone, which is theirs to set."""

from dataclasses import dataclass
from random import Random

from okey.play.pacing import HURRIED, SPEEDS, Speed, thinking_seconds
from okey.rooms.game import Game
from okey.rooms.limits import Pace

# How long the page takes to show these.
DEAL_SECONDS = 1.4
_MOVE_SECONDS = 0.5


def usual_pause(mascot: str, must_draw: bool, step: int, pace: Pace) -> float:
    # Seeded, so that asking again in the same position changes no plan.
    thinking = thinking_seconds(mascot, must_draw, Random(step))
    return (_MOVE_SECONDS + thinking) * pace.bot / Pace().bot


@dataclass(slots=True)
class Tempo:
    speed: Speed = "normal"
    take_back: bool = False
    """Whether the next mascot waits after the person's throw."""
    hurried: bool = False
    """Until the person is to move."""

    def pause(self, game: Game, seat: int, mascot: str, pace: Pace) -> float:
        """The seconds from the last move to this mascot's. `seat` is the person's."""
        view = game.view(None)
        seconds = usual_pause(mascot, view.must_draw, game.step, pace)
        if len(view.history) == 1:
            seconds = max(seconds, min(pace.deal, DEAL_SECONDS) * SPEEDS[self.speed])
        seconds /= HURRIED if self.hurried else SPEEDS[self.speed]
        waits = self.take_back and not self.hurried and game.can_take_back(seat)
        return max(seconds, pace.take_back) if waits else seconds
