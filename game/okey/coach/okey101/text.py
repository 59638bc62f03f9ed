"""Each claim about 101 as one short line for a child."""

from okey.coach.okey101.reasons import Claim, Why
from okey.i18n import N_, _, ngettext
from okey.words import tile_name

_SENTENCES = {
    Why.TAKE_TO_FINISH: N_("Take the {tile}: with it you can finish!"),
    Why.TAKE_TO_OPEN: N_("Take the {tile}: with it your sets make {count}, and you can open!"),
    Why.TAKE_TO_PLAY: N_("Take the {tile}: you can put it on the table this turn."),
    Why.DRAW_CANNOT_OPEN: N_("Draw a new tile. You could keep the {tile} only by opening with it."),
    Why.DRAW_ONLY_PAIRS: N_(
        "Draw a new tile. The {tile} opens only with pairs, and then your rack counts double."
    ),
    Why.DRAW_NO_PLACE: N_("Draw a new tile. You could not put the {tile} on the table this turn."),
    Why.DRAW_SPOILS: N_("Draw a new tile. You can play more of your own tiles without the {tile}."),
    Why.DRAW_GAVE_BACK: N_("You gave that tile back, so draw from the stock."),
    Why.GIVE_BACK: N_("You can't put the {tile} on the table, so give it back. That is free."),
    Why.GIVE_BACK_PAIRS: N_(
        "Give the {tile} back. It opens only with pairs, and then your rack counts double."
    ),
    Why.OPEN: N_("These sets make {count}. Open with them!"),
    Why.ADD: N_("Add the {tile} here: tiles left on your rack count against you."),
    Why.ADD_OKEY: N_("Add your okey here: on your rack it counts 101 against you."),
    Why.SWAP: N_("The okey here stands for your {tile}. Swap them, and use the okey yourself!"),
    Why.LAY_TO_FINISH: N_("Lay these: you can finish this turn!"),
    Why.ADD_TO_FINISH: N_("Add the {tile} here: you can finish this turn!"),
    Why.SWAP_TO_FINISH: N_("Swap your {tile} for this okey: you can finish this turn!"),
    Why.FINISH: N_("The {tile} is your last tile. Throw it, and you finish!"),
    Why.FINISH_WITH_OKEY: N_(
        "Your last tile is the okey. Throw it, and your finish counts double!"
    ),
    Why.KEEP_FITTING: N_("The {kept} fits the table, so throwing it costs 101. Throw the {tile}."),
    Why.PAIRS_WAIT: N_(
        "Your pairs can wait: your sets make {count} of {needed} already. Throw the {tile}."
    ),
    Why.LONELY: N_("Throw the {tile}: it has no friends on your rack."),
    Why.KEEPS_SETS: N_("Throw the {tile}: without it your sets still make {count} of {needed}."),
    Why.ADDS_LITTLE: N_(
        "Throw the {tile}: it adds only {count} to your sets, and you need {needed}."
    ),
    Why.HIGHEST: N_("Throw the {tile}: what you keep counts against you, and no tile counts more."),
    Why.KEEP_WAITING: N_("Throw the {tile}. With a {awaited}, your {kept} could go on the table."),
    Why.KEEP_FOR_TWIN: N_(
        "Throw the {tile}. Keep the {kept}: its twin would give you a pair to lay."
    ),
    Why.SAFE: N_("Throw the {tile}: it fits no set on the table, so it costs no penalty."),
    Why.ALL_COSTLY: N_("Any throw costs 101 this turn. Throw the {tile}."),
}


def words_for(claim: Claim) -> str:
    tiles = {"tile": claim.tile, "kept": claim.kept, "awaited": claim.awaited}
    names = {name: tile_name(tile) for name, tile in tiles.items() if tile}
    return _sentence(claim).format(**names, count=claim.count, needed=claim.needed)


def _sentence(claim: Claim) -> str:
    match claim.why:
        case Why.TAKE_FOR_PAIRS:
            return ngettext(
                "Take the {tile}: with it you can open with {count} pair!",
                "Take the {tile}: with it you can open with {count} pairs!",
                claim.count,
            )
        case Why.OPEN_PAIRS:
            return ngettext(
                "Open with {count} pair: a player who never opens is charged 202.",
                "Open with {count} pairs: a player who never opens is charged 202.",
                claim.count,
            )
        case Why.GOING_FOR_PAIRS:
            return ngettext(
                "You have {count} pair, and need {needed}. The {tile} has no twin, so throw it.",
                "You have {count} pairs, and need {needed}. The {tile} has no twin, so throw it.",
                claim.count,
            )
        case Why.LAY:
            return ngettext(
                "Lay these: that takes {count} point off your rack.",
                "Lay these: that takes {count} points off your rack.",
                claim.count,
            )
    return _(_SENTENCES[claim.why])
