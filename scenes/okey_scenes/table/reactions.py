"""The mascots' answers to what happens, acted out by the table's cast."""

from okey.engine import Event, HandEnded, View
from okey.mascots import HOST
from okey.play.dialogue import Cue
from okey.play.reactions import Act
from okey_scenes.mascots import Mood
from okey_scenes.table.state import Table


def react(table: Table, event: Event) -> None:
    cast = table.cast
    for reaction in cast.audience.reactions(event, table.view):
        if isinstance(reaction, Act):
            cast.act(reaction.seat, Mood(reaction.mood))
        else:
            cast.say(*reaction)
    if isinstance(event, HandEnded) and event.result.finisher is not None:
        applaud(table, seconds=4)


def people_who_won(table: Table, view: View | None = None) -> list[int]:
    """The people on the side that has finished the hand, the finisher first."""
    view = view or table.view
    if (result := view.result) is None or result.finisher is None:
        return []
    side = sorted(view.rules.side(result.finisher), key=lambda seat: seat != result.finisher)
    return [seat for seat in side if seat in table.session.seating.people]


def applaud(table: Table, seconds: float) -> None:
    """Everyone in sight answers a finish. Nobody is ever sorry that a person has won."""
    result, cast = table.view.result, table.cast
    assert result is not None and result.finisher is not None
    side = table.view.rules.side
    winners, party = side(result.finisher), bool(people_who_won(table))
    for seat, figure in cast.figures.items():
        host = seat == cast.seat_of(HOST)
        partners_a_person = any(at in table.session.seating.people for at in side(seat))
        if seat in winners or (party and host):
            figure.play(Mood.CHEER, seconds)
        elif party or (host and not partners_a_person) or seat not in cast.puppets:
            figure.play(Mood.CLAP, seconds)
        else:
            figure.play(Mood.SULK, seconds)


def last_words(table: Table) -> list[tuple[int, Cue]]:
    return table.cast.audience.last_words(table.view, bool(people_who_won(table)))
