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
    TAKE_TO_FINE = N_(
        "Take the {tile}: these sets open with {count}, and its thrower pays {points}!"
    )
    TAKE_TO_FINE_PAIRS = N_("Take the {tile}: these pairs open, and its thrower pays {points}!")
    TAKE_FOR_OKEY = N_("Take the {tile}: it wins you an okey from the table!")
    TAKE_TO_PLAY = N_("Take the {tile}: it can go on the table!")
    DRAW_CANNOT_OPEN = N_("Draw from the stock: you cannot open with the {tile}.")
    DRAW_UNDER_PARTNER = N_(
        "Draw from the stock. These sets make {count}, but must beat your partner's {needed}."
    )
    DRAW_UNDER_RIVAL = N_("Draw from the stock. These sets make {count}, but must beat {needed}.")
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
    OPEN_BIG = N_("These sets make {count}: a big opening! Open, and score {points}.")
    OPEN_BIG_PAIRS = N_("So many pairs are a big opening! Open, and score {points}.")
    OPEN_UNDER_PARTNER = N_(
        "These sets make {count}. Open: you need not beat your partner's {needed}."
    )
    OPEN_LOW = N_(
        "Open with just these, for {count}: your partner must beat it. Lay the rest after."
    )
    OPEN_TO_FINE = N_("These sets make {count}. Open, and whoever threw the {tile} pays {points}!")
    OPEN_KEEPING_OKEY = N_(
        "These sets make {count}. Open, and keep your okey where nobody can win it."
    )
    OPEN_SAFELY = N_("These sets make {count}. Open! Nobody else has a tile to win your okey.")
    LAY = Nn_(
        "Lay these: that takes {count} point off your rack.",
        "Lay these: that takes {count} points off your rack.",
    )
    ADD = N_("Add the {tile} to this set: it fits!")
    ADD_OKEY = N_("Add your okey to this set. Left on your rack, it costs 101.")
    ADD_OKEY_SAFELY = N_("Add your okey to this set: nobody else has a tile to win it there.")
    ADD_THEN_SWAP = N_("Add the {tile} to make four. Then your {kept} wins the okey!")
    ADD_TO_LIMIT = N_(
        "Add the {tile}. This end takes only {count} a turn, so the {kept} must wait."
    )
    SWAP_TO_FINE = N_("Put your {tile} in this set: you win its okey, and a rival pays {points}!")
    SWAP = N_("Put your {tile} in this set, and win its okey!")
    LAY_TO_FINISH = N_("Lay these: you can finish this turn!")
    LAY_TO_DOUBLE = N_("Lay these: you can open and finish in one turn, and that counts double!")
    ADD_TO_FINISH = N_("Add the {tile} here: you can finish this turn!")
    SWAP_TO_FINISH = N_("Swap your {tile} for this okey: you can finish this turn!")
    FINISH = N_("The {tile} is your last tile. Throw it, and you finish!")
    FINISH_WITH_OKEY = N_("Your last tile is the okey. Throw it, and your finish counts double!")
    KEEP_FITTING = N_("Throw the {tile}. The {kept} fits the table, so throwing it costs 101.")
    KEEP_SWAPPING = N_("Throw the {tile}. The {kept} can win an okey, so throwing it costs 101.")
    KEEP_LIMITED = N_("Throw the {tile}. The {kept} must wait a turn, and throwing it costs 101.")
    """Only the `add_limit` keeps it off the table."""
    KEEP_OKEY = N_("Throw the {tile}. Throwing the okey costs 101.")
    KEEPS_SETS = N_(
        "Throw the {tile}. These sets make {count}, but only {needed} without the {kept}."
    )
    KEEPS_PAIRS = N_("Throw the {tile}: it is in no pair, and your pairs can open when you like.")
    GOING_FOR_PAIRS = N_("Throw the {tile}: it is in no pair. One more pair, and you can open!")
    MORE_OPEN = N_(
        "Throw the {tile}. Keep the {kept}, and more tiles let you open: "
        "{count} of them, not {needed}."
    )
    HIGHER_SET = N_("Throw the {tile}. The {kept} is spare too, but counts more towards opening.")
    HIGHEST = N_("Throw the {tile}: high tiles cost the most to keep.")
    DEARER = N_("Throw the {tile}: it costs more to keep than the {kept}.")
    KEEP_WAITING = N_("Throw the {tile}. The {kept} has a better chance: hope for a {awaited}!")
    """More unseen tiles would give `kept` a place on the table, and `awaited` is one of them."""
    KEEP_FOR_TWIN = N_("Throw the {tile}. The {kept} has a better chance: hope for a pair!")
    FEEDS = N_("Throw the {tile}. The {kept} is spare too, but helps the next player more to open.")
    FEEDS_DEARLY = N_(
        "Throw the {tile}, not the spare {kept}: you pay less if the next player opens with it."
    )
    FEEDS_NO_PAIR = N_(
        "Throw the {tile}, not the spare {kept}: the next player cannot hold its twin."
    )
    TOO_LATE = N_(
        "You may get no more turns. Throw the {tile}: it is the safest to give the next player."
    )
    WINS_LATER = N_("Throw the {tile}. Keep the {kept}: later it can win you an okey.")
    HIDES_OKEY = N_("Throw the {tile}. Keep your okey for now: on the table a rival could win it.")
    """The turn that sheds most would put it where an unseen tile wins it."""
    SAVES_OKEY = N_("Throw the {tile}. Keep your okey for now: it may help you finish.")
    GIVES_OKEY = N_("Throw the {tile}. With the {kept}, the next player could win an okey.")
    GIVES_PARTNERS_OKEY = N_(
        "Throw the {tile}. With the {kept}, the next player could win your partner's okey."
    )
    FINISH_FOR_PARTNER = N_(
        "Throw the {tile}. Keep the {kept} and try to finish: that clears your partner's rack too."
    )
    SAFE = N_("Throw the {tile}: it fits no set on the table.")
    ALL_COSTLY = N_("Any throw costs 101 this turn. Throw the {tile}.")
