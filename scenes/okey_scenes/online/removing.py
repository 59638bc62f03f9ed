"""The host's question before someone is sent away."""

from okey.i18n import _, ngettext
from okey.net import Lobby, Place
from okey.play.names import own_name
from okey_scenes.ask import Answer, Ask
from okey_scenes.online.visit import Visit


class RemoveQuestion(Ask):
    """It is about a person, wherever they come to sit, and it goes when they do."""

    def __init__(self, visit: Visit, place: Place) -> None:
        question = _("Remove {name}?").format(name=own_name(place.player))
        answers = [Answer(_("Cancel")), Answer(_("Remove"), self._remove)]
        super().__init__(visit.app, question, "", answers)
        self._visit, self._place = visit, place

    def keep_up(self) -> None:
        if self.app.scene is self and (self._seat() is None or not self._visit.lobby.sets_up):
            self.app.pop()

    def _remove(self) -> None:
        if (seat := self._seat()) is not None:
            self._visit.client.remove(seat, self._place.id)

    def _seat(self) -> int | None:
        # A server of release 1.0.0 gives no ids, but no two people at its table have one face.
        wanted = self._place.id or self._place.player
        seats = enumerate(self._visit.lobby.seats)
        return next((at for at, it in seats if it.person and (it.id or it.player) == wanted), None)


def can_remove(lobby: Lobby, seat: int) -> bool:
    return lobby.sets_up and lobby.seats[seat] in lobby.others


def readmit_label(lobby: Lobby) -> str:
    line = ngettext(
        "Let {count} removed person come back", "Let {count} removed people come back", lobby.barred
    )
    return line.format(count=lobby.barred)
