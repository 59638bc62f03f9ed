"""Everything that can go wrong online, and the plain words for it."""

from enum import StrEnum, auto

from okey.i18n import N_, _


class Why(StrEnum):
    VERSION = auto()
    BAD_MESSAGE = auto()
    NO_SUCH_TABLE = auto()
    BAD_TOKEN = auto()
    TABLE_FULL = auto()
    STARTED = auto()
    TOO_MANY_TRIES = auto()
    TOO_MANY_TABLES = auto()
    REMOVED = auto()
    REPLACED = auto()
    CLOSED = auto()
    EXPIRED = auto()
    LEFT = auto()
    BUSY = auto()
    TOO_FAST = auto()
    STOPPING = auto()

    STALE = auto()
    OUT_OF_TIME = auto()
    HOST_ONLY = auto()
    NO_SEAT = auto()
    NOT_NOW = auto()
    NOBODY_SEATED = auto()
    TOO_MANY_PEOPLE = auto()
    NO_CHAT = auto()
    TALK_SLOWER = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_FITS = auto()

    # Only a client can know these.
    UNREACHABLE = auto()
    NOT_OKEY = auto()
    UNTRUSTED = auto()
    HOST_LOST = auto()

    @property
    def passing(self) -> bool:
        """Whether it is worth connecting again."""
        return self in (Why.BUSY, Why.TOO_FAST, Why.STOPPING)

    @property
    def words(self) -> str:
        return _(_WORDS[self])


_WORDS = {
    Why.VERSION: N_("This game and the host's are different versions. Update the older one."),
    Why.BAD_MESSAGE: N_("The game and the host did not understand each other."),
    Why.NO_SUCH_TABLE: N_("There is no table with that code."),
    Why.BAD_TOKEN: N_("Your seat at that table is no longer kept."),
    Why.TABLE_FULL: N_("That table is full."),
    Why.STARTED: N_("That table's game has already started."),
    Why.TOO_MANY_TRIES: N_("Too many wrong codes. Wait a minute, then try again."),
    Why.TOO_MANY_TABLES: N_("There is no room for another table here. Try again later."),
    Why.REMOVED: N_("The host has removed you from the table."),
    Why.REPLACED: N_("Your seat is now open on another screen."),
    Why.CLOSED: N_("The host has closed the table."),
    Why.EXPIRED: N_("The table was closed because nobody was playing."),
    Why.LEFT: N_("You have left the table."),
    Why.BUSY: N_("The host is too busy just now. Try again in a moment."),
    Why.TOO_FAST: N_("Too much was sent too quickly."),
    Why.STOPPING: N_("The host has stopped. Your seat is kept in case it comes back."),
    Why.STALE: N_("The table has moved on, so that move was not played."),
    Why.OUT_OF_TIME: N_("Your time ran out, so this turn is being played for you."),
    Why.HOST_ONLY: N_("Only the host can do that."),
    Why.NO_SEAT: N_("You are watching, so you cannot do that."),
    Why.NOT_NOW: N_("That cannot be done now."),
    Why.NOBODY_SEATED: N_("Wait for someone to sit down."),
    Why.TOO_MANY_PEOPLE: N_("More people are seated than that game has room for."),
    Why.NO_CHAT: N_("Chat is turned off at this table."),
    Why.TALK_SLOWER: N_("Wait a moment before you say more."),
    Why.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    Why.NOTHING_FITS: N_("None of your tiles fits a set on the table."),
    Why.UNREACHABLE: N_("Nobody answers there. Check the address, and that you share a network."),
    Why.NOT_OKEY: N_("Something answers there, but it is not Pond Okey."),
    Why.UNTRUSTED: N_("That server's certificate cannot be trusted."),
    Why.HOST_LOST: N_("The connection to the host was lost."),
}


class Denied(Exception):
    """The server will not do it, and nothing has changed."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why
