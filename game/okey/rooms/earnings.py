"""What a finished game means for a seat, for a client that keeps results but holds no rules."""

from dataclasses import replace

from msgspec import Struct, convert

from okey.play.seating import Player, Seating
from okey.progress.results import results_of
from okey.progress.stakes import Stakes
from okey.rooms.table import Table


class Earned(Struct):
    """The fields of a `Result` that such a game can have."""

    id: str
    game: str
    rivals: str
    teams: bool
    place: int
    won: bool
    pearls: int
    finished_a_hand: bool
    plain: int
    with_okey: int
    with_pairs: int
    in_one_turn: int
    best_opening: int
    ranked: bool
    whole: bool


def earned_at(table: Table, seat: int) -> Earned | None:
    """None for someone who took no turn."""
    game = table.game
    assert game is not None and game.state.over
    if game.results is None:
        players = (
            Player(profile=str(at)) if one.person else Player(mascot=one.mascot, level=one.level)
            for at, one in enumerate(table.seats)
        )
        stakes = Stakes(id=game.id, seat_changes=tuple(game.seat_changes))
        game.results = results_of(game.record, Seating(tuple(players)), stakes)
    result = next((one for one in game.results if one.profile == str(seat)), None)
    if result is None:
        return None
    result = replace(result, ranked=result.ranked and not table.took_back)
    return convert(result, Earned, from_attributes=True)
