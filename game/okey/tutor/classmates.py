"""Who sits with the learner, and how they play."""

from okey.bots import Bot
from okey.bots.levels import bot_for
from okey.play.lessons import Lesson, classmate
from okey.play.seating import Player, Seating, against_mascots

LEARNER = 0


def seating(learner: Player | None = None) -> Seating:
    return against_mascots(4, learner, "easy")


def bot_at(position: Lesson, seat: int) -> Bot:
    """Only in a real hand do the mascots try to win."""
    player = seating().players[seat]
    return bot_for(player.level, player.mascot) if position.is_real_hand else classmate
