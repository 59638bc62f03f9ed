"""How the mascots answer what happens. They are told only what the whole table has seen."""

from okey.engine import (
    Dealt,
    Drew,
    Event,
    HandEnded,
    HandResult,
    Laid,
    Penalty,
    Showed,
    Threw,
    Took,
)
from okey.mascots import HOST, MASCOTS
from okey_scenes.mascots import Mood
from okey_scenes.table.dialogue import Cue
from okey_scenes.table.state import Table

_LAST_TILES = 5
_NEAR_ZERO = 4


def react(table: Table, event: Event) -> None:
    cast, view = table.cast, table.view
    match event:
        case Dealt():
            worried = [seat for seat in cast.puppets if view.scores[seat] <= _NEAR_ZERO]
            if worried and view.rules.variant.counts_down:
                cast.say(cast.random.choice(worried), Cue.NEAR_ZERO)
            else:
                cast.say(cast.anyone(), Cue.DEALT)
        case Drew(seat) if view.stock == _LAST_TILES:
            cast.say(cast.anyone(seat), Cue.STOCK_LOW)
        case Took(seat):
            cast.say(seat, Cue.I_TOOK)
            cast.say(view.rules.before(seat), Cue.MINE_TAKEN)
        case Threw(seat, tile) if tile is view.okey:
            for other in cast.puppets.keys() - {seat}:
                cast.act(other, Mood.SURPRISE)
            cast.say(cast.anyone(seat), Cue.OKEY_THROWN)
        case Threw(seat, _, penalty) if penalty:
            cast.act(rival := cast.anyone(seat), Mood.SURPRISE)
            cast.say(rival, Cue.PENALTY)
        case Laid(seat, opening=True):
            _praise(table, seat, Cue.I_OPENED, Cue.THEY_OPENED)
        case Penalty(seat, why="big_opening"):
            _praise(table, seat, Cue.I_OPENED, Cue.BIG_OPENING)
        case Penalty():
            _console(table, event)
        case Showed(seat):
            _praise(table, seat, Cue.I_SHOWED, Cue.THEY_SHOWED)
        case HandEnded(result):
            _hand_ended(table, result)


def people_who_won(table: Table) -> list[int]:
    """The people on the side that has finished the hand, the finisher first."""
    result = table.view.result
    if result is None or result.finisher is None:
        return []
    side = sorted(table.view.rules.side(result.finisher), key=lambda seat: seat != result.finisher)
    return [seat for seat in side if seat in table.session.seating.people]


def applaud(table: Table, seconds: float) -> None:
    """Everyone in sight answers a finish. Nobody is ever sorry that a person has won."""
    result, cast = table.view.result, table.cast
    assert result is not None and result.finisher is not None
    winners, party = table.view.rules.side(result.finisher), bool(people_who_won(table))
    for seat, figure in cast.figures.items():
        host = seat == cast.seat_of(HOST)
        if seat in winners or (party and host):
            figure.play(Mood.CHEER, seconds)
        elif party or host or seat not in cast.puppets:
            figure.play(Mood.CLAP, seconds)
        else:
            figure.play(Mood.SULK, seconds)


def last_words(table: Table) -> list[tuple[int, Cue]]:
    """Who speaks after a finish, and of what, in order."""
    result, cast = table.view.result, table.cast
    if result is None or result.finisher is None:
        return []
    finisher = result.finisher
    winners = table.view.rules.side(finisher)
    speakers = sorted(
        cast.puppets, key=lambda seat: (seat != finisher, cast.puppets[seat].name != HOST)
    )
    if not people_who_won(table):
        comforters = [seat for seat in speakers if seat != finisher] or speakers
        own = [(finisher, Cue.I_FINISHED)] if finisher in cast.puppets else []
        return [*own, *((seat, Cue.NEXT_TIME) for seat in comforters[:1])]

    def cue(seat: int) -> Cue:
        fond_of_pairs = MASCOTS[cast.puppets[seat].name].taste == "pairs"
        if seat in winners:
            return Cue.WE_FINISHED
        if result.with_pairs and (fond_of_pairs or not result.with_okey):
            return Cue.PAIRS_FINISH
        return Cue.OKEY_FINISH if result.with_okey else Cue.THEY_FINISHED

    return [(seat, cue(seat)) for seat in speakers]


def _praise(table: Table, seat: int, own: Cue, theirs: Cue) -> None:
    cast = table.cast
    cast.act(seat, Mood.CHEER)
    if seat in cast.puppets:
        cast.say(seat, own)
        return
    admirer = cast.anyone()
    for glad in (cast.seat_of(HOST), admirer):
        cast.act(glad, Mood.CLAP)
    cast.say(admirer, theirs)


def _console(table: Table, penalty: Penalty) -> None:
    """A mascot that pays is a good sport, and one that has made a person pay does not crow."""
    cast = table.cast
    cast.act(penalty.seat, Mood.SURPRISE)
    if penalty.seat in cast.puppets:
        cast.act(penalty.by, Mood.CHEER)
        cast.say(penalty.seat, Cue.I_PAID)
    else:
        cast.say(penalty.by if penalty.by in cast.puppets else cast.anyone(), Cue.THEY_PAID)


def _hand_ended(table: Table, result: HandResult) -> None:
    if result.finisher is not None:
        applaud(table, seconds=4)
    elif not table.view.winners:
        table.cast.act(speaker := table.cast.anyone(), Mood.SURPRISE)
        table.cast.say(speaker, Cue.NO_WINNER)
