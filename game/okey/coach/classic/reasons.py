"""Each reason that Teach me gives in classic, as its sentence."""

from enum import Enum, unique

from okey.i18n import N_, Nn_


@unique
class Why(Enum):
    SHOW = N_("Your {tile} matches the indicator. Show it, and your rivals lose a point!")
    FINISH = Nn_(
        "You can finish! Put the {tile} in the middle: your rivals lose {count} point.",
        "You can finish! Put the {tile} in the middle: your rivals lose {count} points.",
    )
    TAKE_TO_FINISH = N_("Take the {tile}: with it you can finish!")
    TAKE_OKEY = N_("Take the {tile}: it is the okey, and can be any tile you like!")
    TAKE_FOR_RUN = N_("Take the {tile}: it completes a run of three.")
    TAKE_FOR_LONG_RUN = N_("Take the {tile}: it gives you a run of {count}.")
    TAKE_FOR_GROUP = N_("Take the {tile}: it completes your group of three.")
    TAKE_FOR_FULL_GROUP = N_("Take the {tile}: it gives you a group of four.")
    TAKE_FOR_PAIRS = Nn_(
        "Take the {tile}: that makes {count} pair, and seven pairs win.",
        "Take the {tile}: that makes {count} pairs, and seven pairs win.",
    )
    TAKE_TO_GET_CLOSER = Nn_(
        "Take the {tile}: then you are only {count} tile from a finish.",
        "Take the {tile}: then you are only {count} tiles from a finish.",
    )
    TAKE_TO_WIDEN = Nn_(
        "Take the {tile}: then you have {many} tile to hope for instead of {few}.",
        "Take the {tile}: then you have {many} tiles to hope for instead of {few}.",
    )
    DRAW_NO_HELP = N_("Draw a new tile. The {tile} would not bring you closer to a finish.")
    DRAW_HAS_TWIN = N_("Draw a new tile. You have that {tile} already, and a second won't help.")
    DRAW_DEAD_END = N_("Draw a new tile. After the {tile}, you would wait for tiles that are gone.")
    """The tile lowers the distance, but nothing save an okey could follow it."""
    GOING_FOR_PAIRS = Nn_(
        "You have {count} pair: go for seven! The {tile} has no twin, so throw it.",
        "You have {count} pairs: go for seven! The {tile} has no twin, so throw it.",
    )
    RED_GONE = N_("Both red {gone}s are gone, so your {low} and {high} can't meet.")
    YELLOW_GONE = N_("Both yellow {gone}s are gone, so your {low} and {high} can't meet.")
    BLUE_GONE = N_("Both blue {gone}s are gone, so your {low} and {high} can't meet.")
    BLACK_GONE = N_("Both black {gone}s are gone, so your {low} and {high} can't meet.")
    LONELY = N_("Throw the {tile}: it has no friends on your rack.")
    """No other tile on the rack, okeys apart, could share a set of three or a pair."""
    SPARE_COPY = N_("You have the {tile} twice and can spare one, so throw it.")
    ONLY_SPARE = N_("Throw the {tile}: you need all your other tiles.")
    KEEPS_LIVE = Nn_(
        "Throw the {tile}: that keeps the most chances, with {count} tile to hope for.",
        "Throw the {tile}: that keeps the most chances, with {count} tiles to hope for.",
    )
    """No throw that stays as near a finish leaves more."""
    CAN_SPARE = N_("Throw the {tile}: you are just as near a finish without it.")
