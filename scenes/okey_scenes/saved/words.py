"""What is said of a saved game: what it is, whose it is, and when it was played."""

import time
from collections.abc import Sequence
from datetime import date

from okey.engine import Rules
from okey.i18n import _
from okey.play.names import game_names, own_name
from okey.play.seating import Seating
from okey.progress.stakes import Stakes
from okey.words import number
from okey_scenes.menus.rules_form import summary
from okey_scenes.speech.phrasing import listed


def kind_of(rules: Rules, stakes: Stakes | None) -> str:
    if stakes and stakes.day:
        return _("Daily deal")
    if stakes and stakes.pad:
        return _("{game}, lily pad {number}").format(
            game=game_names()[rules.game], number=stakes.pad
        )
    return summary(rules, "\n")


def when(moment: float) -> str:
    local = time.localtime(moment)
    days_ago = (date.today() - date(*local[:3])).days
    line = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}.get(days_ago)
    if line is None:
        return time.strftime("%Y-%m-%d %H:%M", local)
    return line.format(time=time.strftime("%H:%M", local))


def owner_name(seating: Seating, seat: int) -> str:
    return _("You") if seat == seating.you else own_name(seating.owner(seat))


def scores_aloud(seating: Seating, scores: Sequence[int]) -> str:
    return listed(
        *(f"{own_name(seating.owner(at))} {number(score)}" for at, score in enumerate(scores))
    )


def give_up_question(seating: Seating) -> str:
    names = [own_name(seating.owner(seat)) for seat in seating.with_everyone_back().people]
    question = (
        _("Give up {first}'s game?"),
        _("Give up {first} and {second}'s game?"),
        _("Give up {first}, {second} and {third}'s game?"),
        _("Give up {first}, {second}, {third} and {fourth}'s game?"),
    )[len(names) - 1]
    return question.format(**dict(zip(("first", "second", "third", "fourth"), names, strict=False)))


def stand_in_line(seating: Seating, seat: int) -> str:
    """Empty unless a mascot is keeping the seat for someone."""
    player = seating.players[seat]
    if player.plays_for is None:
        return ""
    line = _("{mascot} plays for {name}")
    return line.format(mascot=own_name(player), name=own_name(player.plays_for))
