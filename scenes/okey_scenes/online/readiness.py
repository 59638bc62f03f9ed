"""Who is ready to go on, and who is waited for, in words."""

from collections.abc import Iterable

from okey.direction import Name
from okey.i18n import _
from okey.net import Lobby
from okey_scenes.speech.phrasing import listed


def who_is_ready(lobby: Lobby) -> str:
    return _naming(_("Ready: {names}"), (place.name for place in lobby.others if place.ready))


def who_is_awaited(lobby: Lobby) -> str:
    late = (place.name for place in lobby.others if not (place.ready or place.away))
    return _naming(_("Waiting for {names}…"), late) or _("Waiting for the others…")


def who_wants_a_rematch(lobby: Lobby) -> str:
    keen = (place.name for place in lobby.others if place.ready)
    return _naming(_("Wants to play again: {names}"), keen)


def who_is_coming(lobby: Lobby) -> str:
    coming = (place.coming for place in lobby.seats if place.coming)
    return _naming(_("Joining the next game: {names}"), coming)


def _naming(line: str, names: Iterable[str]) -> str:
    everyone = listed(*map(Name, names))
    return everyone and line.format(names=everyone)
