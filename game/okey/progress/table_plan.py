"""A family table while it is being set up, kept right as its seats, game and length change."""

from collections.abc import Iterable
from dataclasses import replace

from okey.engine import Rules
from okey.play import head_starts
from okey.play.names import AVATARS
from okey.play.seating import SEATING_ORDER, Level, Player, Seating
from okey.progress.experience import following, table_level
from okey.progress.profile import Profile


def newcomer(seating: Seating, mascot: bool, family: Iterable[Profile] = ()) -> Player:
    """A mascot or a person who looks like nobody at the table, nor if possible in the family."""
    if mascot:
        seated = {player.mascot for player in seating.players}
        name = next(name for name in SEATING_ORDER if name not in seated)
        return Player(mascot=name, level=table_level(seating))
    worn = {seating.players[seat].avatar for seat in seating.people}
    known = {profile.player.avatar for profile in family}
    return Player(avatar=min(AVATARS, key=lambda name: (name in worn, name in known)))


class TablePlan:
    def __init__(self, rules: Rules, seating: Seating) -> None:
        self.seating = seating
        self._ranks = {seat: head_starts.rank_of(rules, seat) for seat in seating.people}
        self._picked: set[int] = set()
        """The seats whose mascots' level was chosen by hand."""
        self.set_rules(rules)

    @property
    def rules(self) -> Rules:
        seats = range(self._rules.players)
        ahead = (head_starts.points_for(self._rules, self._ranks.get(seat, 0)) for seat in seats)
        return replace(self._rules, head_start=tuple(ahead))

    def set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self._ranks = {seat: rank for seat, rank in self._ranks.items() if seat < rules.players}
        self._picked &= set(range(rules.players))
        self.set_seating(replace(self.seating, players=self.seating.players[: rules.players]))
        if not self.seating.people:
            self.seat(0, newcomer(self.seating, mascot=False))
        while len(players := self.seating.players) < rules.players:
            self.seating = replace(self.seating, players=(*players, newcomer(self.seating, True)))

    def set_seating(self, seating: Seating) -> None:
        self.seating = following(table_level(self.seating), seating, self._picked)

    def change(self, seat: int, player: Player) -> None:
        """The same player, with another face, name or help."""
        self.set_seating(self.seating.with_player(seat, player))

    def seat(self, seat: int, player: Player) -> None:
        """Someone else gets none of what was chosen for the last one. Guests go by their faces."""
        if _who(player) != _who(self.seating.players[seat]):
            self._ranks.pop(seat, None)
            self._picked.discard(seat)
        self.change(seat, player)

    def pick_level(self, seat: int, level: Level) -> None:
        self._picked.add(seat)
        self.change(seat, replace(self.seating.players[seat], level=level))

    def give_head_start(self, seat: int, rank: int) -> None:
        self._ranks[seat] = rank


def _who(player: Player) -> str:
    return player.mascot or player.profile or player.avatar
