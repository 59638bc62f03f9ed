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
    Reason.ONLY_IN_101: N_("That move belongs to Okey 101, and this is classic Okey."),
    Reason.NOTHING_TO_LAY: N_("Choose a set or a pair to lay first."),
    Reason.NOT_A_SET: N_("Those tiles are not a run, a group or a pair."),
    Reason.OKEY_UNCLEAR: N_("That okey could mean two things. Say which tile it stands for."),
    Reason.MIXED_OPENING: N_("Open with sets or with pairs, but not with both."),
    Reason.TOO_FEW_POINTS: N_("To open, your sets must add up to 101 or more."),
    Reason.TOO_FEW_PAIRS: N_("To open with pairs, you need five or more."),
    Reason.MUST_BEAT_OPENING: N_("At this table you must beat the best opening so far."),
    Reason.OPEN_FIRST: N_("You must open before you can play on the table's sets."),
    Reason.WAIT_A_TURN: N_("You have only just opened. You can do that from your next turn."),
    Reason.PAIRS_ONLY: N_("You opened with pairs, so you can only lay more pairs."),
    Reason.SETS_ONLY: N_("You opened with sets, so you can only lay more sets."),
    Reason.NO_PAIRS_OPENER: N_("You can lay pairs once someone has opened with pairs."),
    Reason.NO_SUCH_SET: N_("There is no such set on the table."),
    Reason.DOES_NOT_FIT: N_("That tile does not fit that set."),
    Reason.PAIRS_TAKE_NOTHING: N_("Nothing can be added to a pair."),
    Reason.NO_SWAP_RULE: N_("This table plays without swapping for okeys."),
    Reason.NOT_THE_OKEYS_TILE: N_("No okey in that set stands for that tile."),
    Reason.REPLAY_THE_OKEY: N_("The okey must go straight back on the table."),
    Reason.KEEP_ONE: N_("Keep one tile to throw."),
    Reason.KEEP_ONE_BESIDES_TAKEN: N_("Keep one tile to throw, besides the one that you took."),
    Reason.USE_THE_TAKEN_TILE: N_("Put the tile that you took on the table, or give it back."),
    Reason.NOTHING_TO_GIVE_BACK: N_("You have no taken tile to give back."),
    Reason.DRAW_AFTER_GIVING_BACK: N_("You gave that tile back, so draw from the stock."),
    Reason.NOT_THE_LAST_TILE: N_("To finish, put all your other tiles on the table first."),
    Reason.ADD_LIMIT: N_("That end of the run takes no more from you until your next turn."),
    Reason.GROUP_NOT_FULL: N_("At this table an okey can be won only from a group of four."),
}

_TILES = {
    Colour.RED: N_("red {number}"),
    Colour.YELLOW: N_("yellow {number}"),
    Colour.BLUE: N_("blue {number}"),
    Colour.BLACK: N_("black {number}"),
}

LOCAL_NETWORK_PURPOSE = N_("Pond Okey uses your network only to play with friends on it.")
"""What macOS shows when it asks the user."""


def refusal(reason: Reason) -> str:
    """Why a move was refused, in one friendly line."""
    return _(_REFUSALS[reason])


def tile_name(tile: Tile) -> str:
    if tile is Tile.F:
        return _("false joker")
    return _(_TILES[tile.colour]).format(number=tile.number)


def number(value: int) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")
