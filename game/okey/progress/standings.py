"""Statistics and leaderboards, worked out afresh from the results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from okey.engine.variants import Game
from okey.progress.profile import Profile
from okey.progress.results import Result, Rivals


@dataclass(frozen=True, slots=True, kw_only=True)
class Statistics:
    places: tuple[int, ...]
    """In each game, oldest first."""
    wins: int
    streak: int
    best_streak: int
    plain: int
    with_okey: int
    with_pairs: int
    in_one_turn: int
    best_opening: int

    @property
    def games(self) -> int:
        return len(self.places)


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    profile: Profile
    wins: int
    games: int


def statistics(profile: Profile, game: Game) -> Statistics:
    # A second try at a daily deal, which earns no pearls, is played knowing the tiles.
    results = [result for result in profile.results if result.game == game and result.pearls]
    whole = [result for result in results if result.whole]
    runs = [len(list(run)) * won for won, run in groupby(result.won for result in whole)]
    return Statistics(
        places=tuple(result.place for result in whole),
        wins=sum(runs),
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        plain=sum(result.plain for result in results),
        with_okey=sum(result.with_okey for result in results),
        with_pairs=sum(result.with_pairs for result in results),
        in_one_turn=sum(result.in_one_turn for result in results),
        best_opening=max((result.best_opening for result in results), default=0),
    )


def leaderboard(profiles: Iterable[Profile], game: Game, rivals: Rivals) -> list[Standing]:
    """Most wins first, and then fewest games. Equals share a rank."""
    rows = []
    for profile in profiles:
        played = [r for r in _ranked(profile) if (r.game, r.rivals) == (game, rivals)]
        if played:
            rows.append(((-sum(result.won for result in played), len(played)), profile))
    rows.sort(key=lambda row: row[0])
    merits = [merit for merit, _profile in rows]
    return [Standing(merits.index(m) + 1, profile, -m[0], m[1]) for m, profile in rows]


def latest_board(profiles: Sequence[Profile]) -> tuple[Game, Rivals] | None:
    """The board of the last game played by the first of these people to have played one."""
    last = next((results[-1] for results in map(_ranked, profiles) if results), None)
    return (last.game, last.rivals) if last else None


def _ranked(profile: Profile) -> list[Result]:
    """Daily deals are picked to be winnable, so they too stay off the boards."""
    return [result for result in profile.results if result.ranked and not result.day]
