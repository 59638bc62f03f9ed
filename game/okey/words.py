"""The game's own things, put into the player's language."""

from okey.engine import Colour, Reason, Tile
from okey.i18n import N_, _

_REFUSALS = {
    Reason.GAME_OVER: N_("The game is over."),
    Reason.NO_HAND: N_("No hand is being played: wait for the deal."),
    Reason.HAND_IN_PLAY: N_("This hand has not ended yet."),
    Reason.WRONG_STARTER: N_("The start moves one seat to the right on each hand."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn yet."),
    Reason.DRAW_FIRST: N_("Draw or take a tile first."),
    Reason.ALREADY_DREW: N_("You already have this turn's tile. Now throw one."),
    Reason.STARTER_THROWS: N_("You start with an extra tile, so just throw one."),
    Reason.NOT_IN_RACK: N_("That tile is not on your rack."),
    Reason.NOT_A_FINISH: N_("To finish, the other 14 tiles must be all sets or all pairs."),
    Reason.NO_SHOW_RULE: N_("This table plays without the show."),
    Reason.ALREADY_SHOWN: N_("The indicator has already been shown this hand."),
    Reason.TOO_LATE_TO_SHOW: N_("You can only show on your first turn."),
    Reason.NO_TWIN: N_("To show, you need the tile that matches the indicator."),
}

_TILES = {
    Colour.RED: N_("red {number}"),
    Colour.YELLOW: N_("yellow {number}"),
    Colour.BLUE: N_("blue {number}"),
    Colour.BLACK: N_("black {number}"),
}


def refusal(reason: Reason) -> str:
    """Why a move was refused, in one friendly line."""
    return _(_REFUSALS[reason])


def tile_name(tile: Tile) -> str:
    if tile is Tile.F:
        return _("false joker")
    return _(_TILES[tile.colour]).format(number=tile.number)
