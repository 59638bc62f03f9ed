"""New, played before or expert: the help and the mascots that go with each."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple, get_args

from okey.play.seating import Experience, Level, Player, Seating

_LEVELS: tuple[Level, ...] = get_args(Level)


class Preset(NamedTuple):
    level: Level
    advice: bool
    auto_sort: bool
    take_back: bool


PRESETS: dict[Experience, Preset] = {
    "new": Preset("easy", advice=True, auto_sort=True, take_back=True),
    "played": Preset("medium", advice=False, auto_sort=True, take_back=False),
    "expert": Preset("hard", advice=False, auto_sort=False, take_back=False),
}
SWITCHES = Preset._fields[1:]
AIDS = ("fit_marks", "throw_warning", "pile_browsing")
"""What a real table lacks. Everyone has them until they switch them off."""


def with_experience(player: Player, experience: Experience) -> Player:
    """A first answer takes away nothing that was chosen before the question was asked."""
    preset = PRESETS[experience]._asdict()
    if experience == "new":
        preset |= dict.fromkeys(("hints", *AIDS), True)
    elif not player.experience:
        preset |= {name: True for name in SWITCHES if getattr(player, name)}
        if player.level != Player().level:
            preset["level"] = player.level
    return replace(player, experience=experience, **preset)


def promoted(player: Player) -> Player:
    """As played before, or expert, once they need no more help than that gives."""
    order = ["", *PRESETS]
    for experience, preset in PRESETS.items():
        extra = any(getattr(player, name) > getattr(preset, name) for name in SWITCHES)
        easier = _LEVELS.index(player.level) < _LEVELS.index(preset.level)
        if not (extra or easier) and order.index(experience) > order.index(player.experience):
            player = replace(player, experience=experience)
    return player


def table_level(seating: Seating) -> Level:
    """The level that suits the table's least experienced person."""
    levels = (seating.players[seat].level for seat in seating.people)
    return min(levels, key=_LEVELS.index, default=Player().level)


def following(old: Level, after: Seating, picked: Collection[int] = ()) -> Seating:
    """Mascots at the level that used to suit the people suit them now, but in `picked` seats."""
    new = table_level(after)
    for seat, player in enumerate(after.players):
        if player.mascot and player.level == old and seat not in picked:
            after = after.with_player(seat, replace(player, level=new))
    return after
