"""The steps by which Hops offers to let go of a learner's help, one at a time."""

from dataclasses import replace
from typing import Any, NamedTuple

from okey.play.seating import Player
from okey.progress.experience import promoted
from okey.progress.profile import Profile

WINS_FOR_A_STEP = 3
WINS_AFTER_A_NO = 10
ANSWERED = "experience"
"""Kept among the offers, so that wins are counted from the choice of an experience."""


class Step(NamedTuple):
    name: str
    field: str
    before: Any
    after: Any

    def taken_by(self, player: Player) -> Player:
        return promoted(replace(player, **{self.field: self.after}))


STEPS = (
    Step("advice", "advice", True, False),
    Step("medium", "level", "easy", "medium"),
    Step("take_back", "take_back", True, False),
    Step("auto_sort", "auto_sort", True, False),
    Step("hard", "level", "medium", "hard"),
)


def wins_of(profile: Profile) -> int:
    """A daily deal that is won again is no new win, nor is one owed to a head start alone."""
    earned = (r for r in profile.results if r.pearls > 0 and (r.ranked or r.finished_a_hand))
    return sum(result.won for result in earned)


def step_due(profile: Profile, levels: bool = True) -> Step | None:
    """No step is offered twice. `levels` is false for a game whose mascots are fixed."""
    player = profile.player
    waits = (o.wins + (WINS_FOR_A_STEP if o.taken else WINS_AFTER_A_NO) for o in profile.offers)
    if player.experience in ("", "expert"):
        return None
    if wins_of(profile) < max(waits, default=WINS_FOR_A_STEP):
        return None
    offered = {offer.step for offer in profile.offers}
    steps = (s for s in STEPS if s.name not in offered and (levels or s.field != "level"))
    return next((step for step in steps if getattr(player, step.field) == step.before), None)
