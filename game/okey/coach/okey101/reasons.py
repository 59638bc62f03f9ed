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
    TAKE_TO_PLAY = N_("Take the {tile}: you can put it on the table this turn.")
    DRAW_CANNOT_OPEN = N_("Draw a new tile. You could keep the {tile} only by opening with it.")
    DRAW_ONLY_PAIRS = N_(
        "Draw a new tile. The {tile} opens only with pairs, and then your rack counts double."
    )
    DRAW_NO_PLACE = N_("Draw a new tile. You could not put the {tile} on the table this turn.")
    DRAW_SPOILS = N_("Draw a new tile. You can play more of your own tiles without the {tile}.")
    DRAW_GAVE_BACK = N_("You gave that tile back, so draw from the stock.")
    GIVE_BACK = N_("You can't put the {tile} on the table, so give it back. That is free.")
    GIVE_BACK_PAIRS = N_(
        "Give the {tile} back. It opens only with pairs, and then your rack counts double."
    )
    OPEN = N_("These sets make {count}. Open with them!")
    OPEN_PAIRS = Nn_(
        "Open with {count} pair: a player who never opens is charged 202.",
        "Open with {count} pairs: a player who never opens is charged 202.",
    )
    LAY = Nn_(
        "Lay these: that takes {count} point off your rack.",
        "Lay these: that takes {count} points off your rack.",
    )
    ADD = N_("Add the {tile} here: tiles left on your rack count against you.")
    ADD_OKEY = N_("Add your okey here: on your rack it counts 101 against you.")
    SWAP = N_("The okey here stands for your {tile}. Swap them, and use the okey yourself!")
    LAY_TO_FINISH = N_("Lay these: you can finish this turn!")
    ADD_TO_FINISH = N_("Add the {tile} here: you can finish this turn!")
    SWAP_TO_FINISH = N_("Swap your {tile} for this okey: you can finish this turn!")
    FINISH = N_("The {tile} is your last tile. Throw it, and you finish!")
    FINISH_WITH_OKEY = N_("Your last tile is the okey. Throw it, and your finish counts double!")
    KEEP_FITTING = N_("The {kept} fits the table, so throwing it costs 101. Throw the {tile}.")
    PAIRS_WAIT = N_(
        "Your pairs can wait: your sets make {count} of {needed} already. Throw the {tile}."
    )
    """The rack opens with pairs, and still does after the throw."""
    GOING_FOR_PAIRS = Nn_(
        "You have {count} pair, and need {needed}. The {tile} has no twin, so throw it.",
        "You have {count} pairs, and need {needed}. The {tile} has no twin, so throw it.",
    )
    LONELY = N_("Throw the {tile}: it has no friends on your rack.")
    """No other tile on the rack, okeys apart, could share a set of three or a pair."""
    KEEPS_SETS = N_("Throw the {tile}: without it your sets still make {count} of {needed}.")
    ADDS_LITTLE = N_("Throw the {tile}: it adds only {count} to your sets, and you need {needed}.")
    HIGHEST = N_("Throw the {tile}: what you keep counts against you, and no tile counts more.")
    KEEP_WAITING = N_("Throw the {tile}. With a {awaited}, your {kept} could go on the table.")
    """`kept` is higher than the tile, and `awaited` is still unseen."""
    KEEP_FOR_TWIN = N_("Throw the {tile}. Keep the {kept}: its twin would give you a pair to lay.")
    """`kept` is higher than the tile, the seat lays pairs, and the twin is still unseen."""
    SAFE = N_("Throw the {tile}: it fits no set on the table, so it costs no penalty.")
    ALL_COSTLY = N_("Any throw costs 101 this turn. Throw the {tile}.")
