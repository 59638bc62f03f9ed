"""A career: ten lily pads, with stronger mascots and longer matches along the way."""

from okey.engine import Rules
from okey.engine.variants import Game
from okey.play.seating import SEATING_ORDER, Level, Player, Seating
from okey.progress.profile import Profile
from okey.progress.stakes import PADS

_LEVELS: dict[str, Level] = {"e": "easy", "m": "medium", "h": "hard"}
_OPPONENTS = ("eee", "eem", "eem", "emm", "mmm", "mmm", "mmh", "mhh", "hhh", "hhh")
_HANDS_OF_101 = (1, 1, 2, 2, 3, 4, 5, 5, 7, 9)
_HANDS_OF_CLASSIC = (1, 1, 2, 3, 4)
_POINTS_OF_CLASSIC = (12, 14, 16, 18, 20)


def pads_won(profile: Profile, game: Game, teams: bool) -> int:
    """Alone and with a partner are separate careers. The partner may change at any pad."""
    wins = (r.pad for r in profile.results if r.won and (r.game, r.teams) == (game, teams))
    return min(PADS, max(wins, default=0))


def match_rules(game: Game, teams: bool, pad: int) -> Rules:
    if game == "101":
        return Rules(game=game, teams=teams, hands=_HANDS_OF_101[pad - 1])
    if pad <= len(_HANDS_OF_CLASSIC):
        return Rules(teams=teams, hands=_HANDS_OF_CLASSIC[pad - 1])
    return Rules(teams=teams, points=_POINTS_OF_CLASSIC[pad - 1 - len(_HANDS_OF_CLASSIC)])


def match_seating(person: Player, partner: str | None, pad: int) -> Seating:
    """A partner sits opposite, and always plays at Hard."""
    names = [name for name in SEATING_ORDER if name != partner][: 2 if partner else 3]
    letters = _OPPONENTS[pad - 1][-len(names) :]
    mascots = [Player(mascot=n, level=_LEVELS[x]) for n, x in zip(names, letters, strict=True)]
    if partner:
        mascots.insert(1, Player(mascot=partner, level="hard"))
    return Seating((person, *mascots))
