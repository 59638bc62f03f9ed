"""What has been said at a table, and what this person has typed that has not gone yet."""

from msgspec.structs import replace

from okey.direction import Name, isolated, with_names_isolated
from okey.net import Client, Lobby, Request, Said
from okey.rooms.talk import one_line

_KEPT = 50


class TalkLog:
    def __init__(self) -> None:
        self.lines: list[Said] = []
        """Oldest first. Each has its speaker's name, and its words are ready to be drawn."""
        self.unread: list[Said] = []
        self.sending: list[tuple[str, Request]] = []
        self.unsent: list[str] = []
        """Typed lines that were refused, cut off or put aside, to be offered again."""
        self.why_unsent = ""

    def keep_up(self, client: Client, hears_others: bool) -> list[Said]:
        """Returns what has been said just now, which leaves out what was only caught up on."""
        if (lobby := client.lobby) is None:
            return []
        for typed, request in self.sending:
            if not (request.waiting or request.done):
                self.unsent, self.why_unsent = [*self.unsent, typed], request.words
        self.sending = [each for each in self.sending if each[1].waiting]
        heard, said = client.take_heard(), client.take_said()
        known = {line.number for line in self.lines if line.number}
        missed = [line for line in heard if line.number not in known]
        known |= {line.number for line in missed}
        fresh = [line for line in said if not line.number or line.number not in known]
        for line in missed:
            if line.seat == lobby.seat:
                # They had read all before their own line, and it did arrive after all.
                self.unread = []
                self.unsent = [typed for typed in self.unsent if typed != line.what]
            self._add(line, lobby, hears_others)
        return [shown for line in fresh if (shown := self._add(line, lobby, hears_others))]

    def send(self, client: Client, typed: str) -> None:
        self.why_unsent = ""
        if line := one_line(typed):
            self.sending.append((line, client.say("chat", line)))

    def mark_read(self, line: Said | None = None) -> None:
        """This line, or else all of them."""
        self.unread = [each for each in self.unread if line and each is not line]

    def _add(self, said: Said, lobby: Lobby, hears_others: bool) -> Said | None:
        own = said.seat == lobby.seat
        if not (own or hears_others) or said.seat >= len(lobby.seats):
            return None
        name = said.name or lobby.seats[said.seat].name
        if said.kind == "gift":
            words = with_names_isolated(said.words, [name, *(seat.name for seat in lobby.seats)])
        else:
            words = isolated(said.words) if said.kind == "chat" else said.words
        line = replace(said, name=Name(name), words=words)
        self.lines = [*self.lines, line][-_KEPT:]
        if not own:
            self.unread = [*self.unread, line][-_KEPT:]
        elif self.sending and self.sending[0][0] == said.what:
            del self.sending[0]
        return line


def in_words(said: Said) -> str:
    return said.words if said.kind == "gift" else f"{said.name}: {said.words}"
