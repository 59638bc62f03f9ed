"""Each reason as one short line for a child, with the rack tiles that the line is about."""

from typing import assert_never

from okey.coach.classic import reasons as why
from okey.engine import Colour, Tile, Tiles
from okey.i18n import N_, _, ngettext
from okey.words import tile_name

_BOTH_GONE = {
    Colour.RED: N_("Both red {gone}s are gone, so your {low} and {high} can't meet."),
    Colour.YELLOW: N_("Both yellow {gone}s are gone, so your {low} and {high} can't meet."),
    Colour.BLUE: N_("Both blue {gone}s are gone, so your {low} and {high} can't meet."),
    Colour.BLACK: N_("Both black {gone}s are gone, so your {low} and {high} can't meet."),
}


def words_for(reason: why.Why) -> str:
    return _sentence(reason).format(tile=tile_name(reason.tile), **_numbers(reason))


def tiles_for(reason: why.Why) -> Tiles:
    match reason:
        case why.MakesSet(mates=mates):
            return mates
        case why.NoHelp(tile, held):
            return (tile,) * held
        case why.TakeToFinish() | why.TakeOkey() | why.BringsCloser() | why.WidensWait():
            return ()
        case why.DeadEnd():
            return ()
        case why.GoingForPairs(tile, paired):
            return (tile, *paired)
        case why.DeadWait(tile, mate):
            return (tile, mate)
        case why.SpareCopy(tile):
            return (tile, tile)
        case _:
            return (reason.tile,)


def _sentence(reason: why.Why) -> str:
    match reason:
        case why.HasTwin():
            return _("Your {tile} matches the indicator. Show it, and your rivals lose a point!")
        case why.Finishes(points=points):
            return ngettext(
                "You can finish! Put the {tile} in the middle: your rivals lose {count} point.",
                "You can finish! Put the {tile} in the middle: your rivals lose {count} points.",
                points,
            )
        case why.TakeToFinish():
            return _("Take the {tile}: with it you can finish!")
        case why.TakeOkey():
            return _("Take the {tile}: it is the okey, and can be any tile you like!")
        case why.MakesSet(run=True, mates=(_first, _second)):
            return _("Take the {tile}: it completes a run of three.")
        case why.MakesSet(run=True):
            return _("Take the {tile}: it gives you a run of {count}.")
        case why.MakesSet(mates=(_first, _second)):
            return _("Take the {tile}: it completes your group of three.")
        case why.MakesSet():
            return _("Take the {tile}: it gives you a group of four.")
        case why.MakesPair(pairs=pairs):
            return ngettext(
                "Take the {tile}: that makes {count} pair, and seven pairs win.",
                "Take the {tile}: that makes {count} pairs, and seven pairs win.",
                pairs,
            )
        case why.WidensWait(many=many):
            return ngettext(
                "Take the {tile}: then you have {many} tile to hope for instead of {few}.",
                "Take the {tile}: then you have {many} tiles to hope for instead of {few}.",
                many,
            )
        case why.BringsCloser(distance=distance):
            return ngettext(
                "Take the {tile}: then you are only {count} tile from a finish.",
                "Take the {tile}: then you are only {count} tiles from a finish.",
                distance,
            )
        case why.NoHelp(held=True):
            return _("Draw a new tile. You have that {tile} already, and a second won't help.")
        case why.NoHelp():
            return _("Draw a new tile. The {tile} would not bring you closer to a finish.")
        case why.DeadEnd():
            return _("Draw a new tile. After the {tile}, you would wait for tiles that are gone.")
        case why.GoingForPairs(paired=paired):
            return ngettext(
                "You have {count} pair: go for seven! The {tile} has no twin, so throw it.",
                "You have {count} pairs: go for seven! The {tile} has no twin, so throw it.",
                len(paired) // 2,
            )
        case why.DeadWait(gone=gone):
            return _(_BOTH_GONE[gone.colour])
        case why.Lonely():
            return _("Throw the {tile}: it has no friends on your rack.")
        case why.SpareCopy():
            return _("You have the {tile} twice and can spare one, so throw it.")
        case why.OnlySpare():
            return _("Throw the {tile}: you need all your other tiles.")
        case why.KeepsLive(live=live):
            return ngettext(
                "Throw the {tile}: that keeps the most chances, with {count} tile to hope for.",
                "Throw the {tile}: that keeps the most chances, with {count} tiles to hope for.",
                live,
            )
        case why.CanSpare():
            return _("Throw the {tile}: you are just as near a finish without it.")
        case _:
            assert_never(reason)


def _numbers(reason: why.Why) -> dict[str, int]:
    match reason:
        case why.DeadWait(tile, mate, gone):
            low, high = sorted((tile, mate), key=lambda held: _after(held, gone))
            return {"gone": gone.number, "low": low.number, "high": high.number}
        case why.WidensWait(many=many, few=few):
            return {"many": many, "few": few}
        case why.MakesSet(mates=mates):
            return {"count": len(mates) + 1}
        case why.GoingForPairs(paired=paired):
            return {"count": len(paired) // 2}
        case (
            why.Finishes(points=count)
            | why.MakesPair(pairs=count)
            | why.BringsCloser(distance=count)
            | why.KeepsLive(live=count)
        ):
            return {"count": count}
        case _:
            return {}


def _after(tile: Tile, middle: Tile) -> bool:
    return tile is Tile.of(middle.colour, middle.number + 1)
