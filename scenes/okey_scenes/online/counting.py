"""Counts an online game for the profile that sat down, and keeps it among the past games."""

from dataclasses import replace

from okey.engine import Move, View
from okey.net import Lobby, RemoteSession
from okey.play.seating import Seating
from okey.progress.online import Tally, key_for
from okey.progress.stakes import Stakes
from okey_scenes.online.visit import Visit


class Counter:
    """For one game, at one seat. It goes by the session's view, which no animation holds up."""

    def __init__(self, visit: Visit, session: RemoteSession) -> None:
        self._visit, self._session, self._lobby = visit, session, visit.lobby
        key = key_for(visit.client.token or "", self._lobby.game)
        self._files = visit.app.store.online_game(key)
        self._tally = self._files.read_tally()
        self._seen = self._to_move = session.view
        self._hands_kept: set[int] = set()
        self._counted = False
        self._see(session.view)
        self.keep_up()

    @property
    def stakes(self) -> Stakes:
        return self._tally.stakes(self._session.view)

    def keep_up(self) -> None:
        session, client = self._session, self._visit.client
        if client.session is session and client.lobby:
            self._lobby = client.lobby
        if (view := session.view) is not self._seen:
            self._see(view)
        if view.winners and view.results and not self._counted:
            self._counted, profiles = True, self._visit.app.store.profiles
            if profiles.count_online(self._tally, view, self._seating(), _is_full(self._lobby)):
                self._files.forget_tally()
        for number in sorted(session.opened.keys() - self._hands_kept):
            self._hands_kept.add(number)
            if record := session.opened[number].record:
                self._files.add_hand(number, record)
            if view.winners and number == view.hand_number:
                self._files.put_among_past_games(self._seating(), self.stakes)

    def played(self, move: Move) -> None:
        self._keep(self._tally.after_making(move, self._to_move))

    def _see(self, view: View) -> None:
        self._seen = view
        if view.can:
            self._to_move = view
        self._keep(self._tally.after_seeing(view))

    def _keep(self, tally: Tally) -> None:
        if tally != self._tally and tally.is_begun and not self._counted:
            self._files.keep_tally(tally)
        self._tally = tally

    def _seating(self) -> Seating:
        players, own = self._session.seating.players, self._session.seat
        profile = self._visit.profile
        return Seating(
            tuple(replace(it, profile=profile * (at == own)) for at, it in enumerate(players))
        )


def _is_full(lobby: Lobby) -> bool:
    return not any(place.stand_in for place in lobby.seats)
