"""Each reason that Teach me gives in classic, as its sentence."""

from enum import Enum, unique

from okey.i18n import N_


@unique
class Why(Enum):
    SHOW = N_("Your {tile} matches the indicator! Press the eye to show it, and get ahead.")
    FINISH = N_("Your rack is ready! Press the flag to finish.")
    TAKE_TO_FINISH = N_("Take the {tile}: with it you can finish!")
    TAKE_OKEY = N_("Take the okey! It can be any tile you like.")
    TAKE_FOR_RUN = N_("Take the {tile}: it makes a run!")
    TAKE_FOR_LONG_RUN = N_("Take the {tile}: it gives you a run of {count}.")
    TAKE_FOR_GROUP = N_("Take the {tile}: it makes a group!")
    TAKE_FOR_FULL_GROUP = N_("Take the {tile}: it gives you a group of four.")
    TAKE_FOR_PAIRS = N_("Take the {tile}: it makes a pair. Seven pairs win!")
    TAKE_TO_GET_CLOSER = N_("Take the {tile}: it brings you closer to a finish.")
    TAKE_TO_WIDEN = N_("Take the {tile}: then more tiles can help you.")
    DRAW_NO_HELP = N_("Draw from the stock: the {tile} is no help.")
    DRAW_NO_PAIR = N_("Draw from the stock: the {tile} makes no new pair.")
    """The tile may well make a set, but the rack is nearer to seven pairs."""
    DRAW_HAS_TWIN = N_("Draw from the stock: you have a {tile} already.")
    DRAW_DEAD_END = N_("Draw from the stock: the {tile} needs tiles that are gone.")
    """The tile lowers the distance, but nothing save an okey could follow it."""
    GOING_FOR_PAIRS = N_("Throw the {tile}: it is in no pair. Seven pairs win!")
    RUN_GONE = N_("Throw the {tile}: its run needs a {awaited}, and both are gone.")
    BOTH_RUN_GONE = N_(
        "Throw the {tile} or the {kept}: their run needs a {awaited}, and none is left."
    )
    ONLY_SPARE = N_("Throw the {tile}: you need all your other tiles.")
    MORE_HELP = N_(
        "Throw the {tile}. Keep the {kept}, and more tiles can help: {count} of them, not {needed}."
    )
    """The unseen tiles that would bring the rack nearer a finish, after each of the two throws."""
    KEEP_OKEY = N_("Keep the okey: it can be any tile! Throw the {tile}.")
    CAN_SPARE = N_("Throw the {tile}: you can do without it.")
