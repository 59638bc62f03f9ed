"""Each reason that Teach me gives in 101, as its sentence."""

from enum import Enum, unique

from okey.i18n import N_, Nn_


@unique
class Why(Enum):
    TAKE_TO_FINISH = N_("Take the {tile}: with it you can finish!")
    TAKE_TO_OPEN = N_("Take the {tile}: with it your sets make {count}, and you can open!")
    TAKE_FOR_PAIRS = Nn_(
        "Take the {tile}: with it you can open with {count} pair!",
        "Take the {tile}: with it you can open with {count} pairs!",
    )
    TAKE_TO_PLAY = N_("Take the {tile}: it can go on the table!")
    DRAW_CANNOT_OPEN = N_("Draw from the stock: you cannot open with the {tile}.")
    DRAW_ONLY_PAIRS = N_(
        "Draw from the stock: the {tile} opens only with pairs, and that is risky."
    )
    DRAW_NO_PLACE = N_("Draw from the stock: you cannot put the {tile} on the table.")
    DRAW_SPOILS = N_("Draw from the stock: you can play more tiles without the {tile}.")
    DRAW_GAVE_BACK = N_("You gave that tile back, so draw from the stock.")
    GIVE_BACK = N_("Give the {tile} back: you cannot put it on the table.")
    GIVE_BACK_PAIRS = N_("Give the {tile} back: it opens only with pairs, and that is risky.")
    OPEN = N_("These sets make {count}. Open with them!")
    OPEN_PAIRS = Nn_(
        "You have {count} pair. Open with it!",
        "You have {count} pairs. Open with them!",
    )
    LAY = Nn_(
        "Lay these: that takes {count} point off your rack.",
        "Lay these: that takes {count} points off your rack.",
    )
    ADD = N_("Add the {tile} to this set: it fits!")
    ADD_OKEY = N_("Add your okey to this set. Left on your rack, it costs 101.")
    SWAP = N_("Put your {tile} in this set, and win its okey!")
    LAY_TO_FINISH = N_("Lay these: you can finish this turn!")
    ADD_TO_FINISH = N_("Add the {tile} here: you can finish this turn!")
    SWAP_TO_FINISH = N_("Swap your {tile} for this okey: you can finish this turn!")
    FINISH = N_("The {tile} is your last tile. Throw it, and you finish!")
    FINISH_WITH_OKEY = N_("Your last tile is the okey. Throw it, and your finish counts double!")
    KEEP_FITTING = N_("Throw the {tile}. Keep the {kept}: it fits a set on the table.")
    PAIRS_WAIT = N_("Throw the {tile}. Your pairs can wait: your sets make {count} already.")
    """The rack opens with pairs, and still does after the throw."""
    GOING_FOR_PAIRS = N_("Throw the {tile}: it is in no pair. One more pair, and you can open!")
    LONELY = N_("Throw the {tile}: it has no friends on your rack.")
    """No other tile on the rack, okeys apart, could share a set of three or a pair."""
    KEEPS_SETS = N_("Throw the {tile}: your sets do not need it.")
    ADDS_LITTLE = N_("Throw the {tile}: it adds only {count} to your sets.")
    HIGHEST = N_("Throw the {tile}: high tiles cost the most to keep.")
    KEEP_WAITING = N_("Throw the {tile}. Keep the {kept}, and hope for a {awaited}!")
    """`kept` is higher than the tile, and `awaited` is still unseen."""
    KEEP_FOR_TWIN = N_("Throw the {tile}. Keep the {kept}, and hope for a pair!")
    """`kept` is higher than the tile, the seat lays pairs, and the twin is still unseen."""
    SAFE = N_("Throw the {tile}: it fits no set on the table.")
    ALL_COSTLY = N_("Any throw costs 101 this turn. Throw the {tile}.")
