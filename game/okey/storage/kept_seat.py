"""A seat at an online table, as it is kept in its file."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from okey.engine import Rules
from okey.formats.notation import fields_of
from okey.play.seating import SEATING_ORDER, Player, Seating
from okey.storage.documents import Document, document_bytes, read_document
from okey.storage.values import Reader, unusable

FORMAT = "okey-seat"
VERSION = 1
TICKET = re.compile(
    r"(?P<site>https?://[^/\s]+?(:(?P<port>\d{1,5}))?)/t/(?P<code>[0-9]{6})#(?P<token>\S{1,64})"
)
_MOST_FOLDERS = 10_000
_PLAIN = ("server", "profile", "folder", "link", "leaving", "phase", "own", "scores")


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptSeat:
    path: Path
    ticket: str
    server: str = ""
    """The id of the server that gave the ticket."""
    profile: str = ""
    folder: int = 0
    """For a table on this computer, the number of its `HostedFolder`."""
    link: str = ""
    """The one that friends were last shown."""
    leaving: bool = False
    """It has been given up, and its server has yet to hear of that."""
    phase: Literal["lobby", "playing", "over"] = "playing"
    rules: Rules | None = None
    players: tuple[Player, ...] = ()
    """Before a game, only the people."""
    own: int | None = None
    """Which of the players this is. A TV is none of them."""
    scores: tuple[int, ...] = ()
    played: float = field(default=0.0, compare=False)

    @property
    def site(self) -> str:
        return self._part("site")

    @property
    def port(self) -> int:
        return int(self._part("port") or 0)

    @property
    def code(self) -> str:
        return self._part("code")

    @property
    def is_tv(self) -> bool:
        return self.own is None and self.rules is not None

    @property
    def is_saved_game(self) -> bool:
        """A game in play on this computer."""
        return bool(self.folder) and self.phase == "playing" and not self.leaving

    def _part(self, name: str) -> str:
        parts = TICKET.fullmatch(self.ticket)
        assert parts is not None
        return parts[name]


def token_of(ticket: str) -> str:
    return ticket.partition("#")[2]


def read_seat(path: Path) -> tuple[KeptSeat, list[str]]:
    """With the names of any values that were passed over. Raises OSError, BadInput or Newer."""
    fields, reader = read_document(path, FORMAT, VERSION), Reader()
    found = reader.plain(fields, KeptSeat, "path", "rules", "players", "played")
    if not TICKET.fullmatch(found.get("ticket", "")):
        raise unusable(["ticket"])
    if "folder" in reader.faults or not 0 <= found.get("folder", 0) < _MOST_FOLDERS:
        raise unusable(["folder"])
    if fields.get("rules") is not None:
        found["rules"] = reader.rules(fields["rules"], "rules")
    players = found["players"] = read_players(reader, fields.get("players", []))
    for name, fits in (
        ("own", found.get("own") in (None, *Seating(players).people)),
        ("scores", len(found.get("scores", ())) in (0, len(players))),
    ):
        if not fits:
            reader.faults.append(name)
            del found[name]
    return KeptSeat(path=path, played=path.stat().st_mtime, **found), reader.faults


def read_players(reader: Reader, listed: object) -> tuple[Player, ...]:
    if isinstance(listed, list) and len(listed) <= 4:
        players = tuple(reader.player(each, "players") for each in listed)
        if all(player.mascot in (None, *SEATING_ORDER) for player in players):
            return tuple(Player(**_listed(player)) for player in players)
    reader.faults.append("players")
    return ()


def seat_bytes(seat: KeptSeat) -> bytes:
    fields: Document = {name: getattr(seat, name) for name in ("ticket", *_PLAIN)}
    fields["rules"] = fields_of(seat.rules) if seat.rules else None
    fields["players"] = [_listed(player) for player in seat.players]
    return document_bytes(FORMAT, VERSION, fields)


def _listed(one: Player) -> Document:
    """All that a seat's file holds of a player."""
    return {"mascot": one.mascot} if one.mascot else {"name": one.name, "avatar": one.avatar}
