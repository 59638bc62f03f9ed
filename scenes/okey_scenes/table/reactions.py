"""How the mascots answer what happens. They are told only what the whole table has seen."""

from okey.engine import Dealt, Drew, Event, HandEnded, HandResult, Laid, Showed, Threw, Took
from okey.mascots import MASCOTS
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
        case Laid(seat, opening=True) if seat in cast.puppets:
            cast.act(seat, Mood.CHEER)
            cast.say(seat, Cue.I_OPENED)
        case Laid(opening=True):
            cast.say(cast.anyone(), Cue.THEY_OPENED)
        case Showed(seat) if seat in cast.puppets:
            cast.act(seat, Mood.CHEER)
            cast.say(seat, Cue.I_SHOWED)
        case Showed(seat):
            rival = cast.anyone(*view.rules.side(seat))
            cast.act(rival, Mood.SURPRISE)
            cast.say(rival, Cue.THEY_SHOWED)
        case HandEnded(result):
            _hand_ended(table, result)


def _hand_ended(table: Table, result: HandResult) -> None:
    cast, finisher = table.cast, result.finisher
    if finisher is None:
        if not table.view.winners:
            cast.act(speaker := cast.anyone(), Mood.SURPRISE)
            cast.say(speaker, Cue.NO_WINNER)
        return
    winners = table.view.rules.side(finisher)
    for seat, puppet in cast.puppets.items():
        puppet.play(Mood.CHEER if seat in winners else Mood.SULK, seconds=4)
    if finisher in cast.puppets:
        cast.say(finisher, Cue.I_FINISHED)
    elif result.with_pairs:
        fans = [s for s, puppet in cast.puppets.items() if MASCOTS[puppet.name].taste == "pairs"]
        admirer = fans[0] if fans else cast.anyone()
        cast.act(admirer, Mood.SURPRISE)
        cast.say(admirer, Cue.PAIRS_FINISH)
    else:
        cast.say(cast.anyone(*winners), Cue.THEY_FINISHED)
