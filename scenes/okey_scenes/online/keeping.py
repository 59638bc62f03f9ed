"""Keeps one visit's seat on the disk, up with what the table says."""

from dataclasses import replace

from okey.net import Client
from okey.play.seating import Player
from okey.storage.kept_seat import KeptSeat
from okey.storage.kept_seats import KeptSeats


class Keeper:
    def __init__(self, seats: KeptSeats, seat: KeptSeat | None, folder: int) -> None:
        self.seat = seat
        self._seats, self._folder = seats, folder
        self._seen: tuple[object, ...] | None = None

    def keep_up(self, client: Client, link: str) -> None:
        lobby, ticket = client.lobby, client.ticket
        if not (lobby and ticket):
            return
        scores = client.session.view.scores if client.session else ()
        if (seen := (lobby, ticket, scores, link)) == self._seen:
            return
        taken = [at for at, place in enumerate(lobby.seats) if place.person or lobby.started]
        seat = replace(
            self.seat or KeptSeat(path=self._seats.path_for(ticket), ticket=ticket),
            ticket=ticket,
            server=client.server,
            profile=client.me.profile,
            folder=self._folder,
            link=link,
            leaving=False,
            phase=lobby.phase,
            rules=lobby.rules,
            players=tuple(_as_listed(lobby.seats[at].player) for at in taken),
            own=taken.index(lobby.seat) if lobby.seat in taken else None,
            scores=tuple(scores) if len(scores) == len(taken) else (),
        )
        if seat != self.seat or self._seen is None:
            self._seats.keep(seat, first=self._seen is None)
        self.seat, self._seen = seat, seen

    def drop(self) -> None:
        if self.seat:
            self._seats.drop(self.seat)
        self.seat = None

    def close(self) -> None:
        """Written once more, since the file's time is when it was last played."""
        if self.seat:
            if self._seen:
                self._seats.keep(self.seat)
            self._seats.release(self.seat.path)


def _as_listed(player: Player) -> Player:
    return Player(mascot=player.mascot) if player.mascot else player
