"""How the mascots answer what happens. They are told only what the whole table has seen."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Literal, NamedTuple

from okey.engine import Dealt, Drew, Event, HandEnded, Laid, Penalty, Showed, Threw, Took, View
from okey.mascots import HOST, MASCOTS
from okey.play.dialogue import Cue

_LAST_TILES = 5
_NEAR_ZERO = 4


class Act(NamedTuple):
    seat: int | None
    mood: Literal["cheer", "clap", "surprise"]


class Say(NamedTuple):
    """The seat may turn out to be a person's, or nobody's, and then nothing is said."""

    seat: int | None
    cue: Cue


class Audience:
    def __init__(self, mascots: Mapping[int, str], random: Random) -> None:
        """`mascots` are those in sight, by seat."""
        self._mascots, self._random = mascots, random

    def reactions(self, event: Event, view: View) -> Iterator[Act | Say]:
        """To anything but a finish, which has `last_words`."""
        match event:
            case Dealt():
                worried = [seat for seat in self._mascots if view.scores[seat] <= _NEAR_ZERO]
                if worried and view.rules.variant.counts_down:
                    yield Say(self._random.choice(worried), Cue.NEAR_ZERO)
                else:
                    yield Say(self._anyone(), Cue.DEALT)
            case Drew(seat) if view.stock == _LAST_TILES:
                yield Say(self._anyone(seat), Cue.STOCK_LOW)
            case Took(seat):
                yield Say(seat, Cue.I_TOOK)
                yield Say(view.rules.before(seat), Cue.MINE_TAKEN)
            case Threw(seat, tile) if tile is view.okey:
                yield from (Act(other, "surprise") for other in self._mascots if other != seat)
                yield Say(self._anyone(seat), Cue.OKEY_THROWN)
            case Threw(seat, _, penalty) if penalty:
                yield Act(rival := self._anyone(seat), "surprise")
                yield Say(rival, Cue.PENALTY)
            case Laid(seat, opening=True):
                yield from self._praise(seat, Cue.I_OPENED, Cue.THEY_OPENED)
            case Penalty(seat, why="big_opening"):
                yield from self._praise(seat, Cue.I_OPENED, Cue.BIG_OPENING)
            case Penalty():
                yield from self._console(event)
            case Showed(seat):
                yield from self._praise(seat, Cue.I_SHOWED, Cue.THEY_SHOWED)
            case HandEnded(result) if result.finisher is None and not view.winners:
                yield Act(speaker := self._anyone(), "surprise")
                yield Say(speaker, Cue.NO_WINNER)

    def last_words(self, view: View, people_won: bool) -> list[tuple[int, Cue]]:
        """Who speaks after a finish, and of what, in order."""
        result, mascots = view.result, self._mascots
        if result is None or result.finisher is None:
            return []
        finisher = result.finisher
        winners = view.rules.side(finisher)
        speakers = sorted(mascots, key=lambda seat: (seat != finisher, mascots[seat] != HOST))
        if not people_won:
            comforters = [seat for seat in speakers if seat != finisher] or speakers
            own = [(finisher, Cue.I_FINISHED)] if finisher in mascots else []
            return [*own, *((seat, Cue.NEXT_TIME) for seat in comforters[:1])]

        def cue(seat: int) -> Cue:
            fond_of_pairs = MASCOTS[mascots[seat]].taste == "pairs"
            if seat in winners:
                return Cue.WE_FINISHED
            if result.with_pairs and (fond_of_pairs or not result.with_okey):
                return Cue.PAIRS_FINISH
            return Cue.OKEY_FINISH if result.with_okey else Cue.THEY_FINISHED

        return [(seat, cue(seat)) for seat in speakers]

    def _anyone(self, *but: int) -> int | None:
        others = [seat for seat in self._mascots if seat not in but]
        return self._random.choice(others) if others else None

    def _praise(self, seat: int, own: Cue, theirs: Cue) -> Iterator[Act | Say]:
        yield Act(seat, "cheer")
        if seat in self._mascots:
            yield Say(seat, own)
            return
        admirer = self._anyone()
        host = next((at for at, name in self._mascots.items() if name == HOST), None)
        yield from (Act(glad, "clap") for glad in (host, admirer))
        yield Say(admirer, theirs)

    def _console(self, penalty: Penalty) -> Iterator[Act | Say]:
        """A mascot that pays is a good sport, and one that has made a person pay does not crow."""
        yield Act(penalty.seat, "surprise")
        if penalty.seat in self._mascots:
            yield Act(penalty.by, "cheer")
            yield Say(penalty.seat, Cue.I_PAID)
        else:
            yield Say(penalty.by if penalty.by in self._mascots else self._anyone(), Cue.THEY_PAID)
