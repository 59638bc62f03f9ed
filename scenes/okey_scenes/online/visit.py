"""One stay at an online table. It shows whichever scene the table's state calls for."""

from collections.abc import Callable

from okey.engine.variants import Game
from okey.i18n import _
from okey.net import Client, Embedded, Lobby, Said, Why, spaced
from okey.storage.kept_seat import KeptSeat
from okey_scenes.app import App
from okey_scenes.ask import Answer, Ask
from okey_scenes.online.holding import Holding
from okey_scenes.online.hosting import Hosting
from okey_scenes.online.keeping import Keeper
from okey_scenes.online.leaving import Leaving, ask_to_forget, say_farewell, stay_or_go
from okey_scenes.online.reopened import Reopened
from okey_scenes.online.talk_log import TalkLog
from okey_scenes.scene import Scene

Stage = Callable[["Visit"], Scene]
"""Makes the lobby or the table, which know of their visit while it knows neither."""


class Visit:
    def __init__(
        self,
        app: App,
        client: Client,
        hosting: Hosting | None,
        stage: Stage,
        seat: KeptSeat | None = None,
    ) -> None:
        """`seat` is the kept one that the client is going back to."""
        self.app, self.client = app, client
        self.server: Embedded | None = hosting.server if hosting else None
        self.talk = TalkLog()
        self.last_game: Game | None = None
        """The game that was last played during this stay."""
        self._hosting, self._stage, self._before = hosting, stage, seat
        self._keeper = Keeper(app.store.seats, seat, hosting.folder.number if hosting else 0)
        self._reopened = Reopened(app, client, self.server, seat) if self.server and seat else None
        self._session, self._last_lobby = client.session, client.lobby
        # A goodbye that is still on its way would end the very seat that is being taken.
        app.errands.stop(client.bound_for)
        if hosting:
            client.keep_calling()
        self._depth = len(app.scenes)
        self._moving = self._over = self._warned = False

    @property
    def lobby(self) -> Lobby:
        assert self.client.lobby is not None
        return self.client.lobby

    @property
    def profile(self) -> str:
        """The profile that sat down, which need not be the current one."""
        return self.client.me.profile

    @property
    def link(self) -> str:
        return self.server.link(self.lobby.code) if self.server else self.lobby.link

    @property
    def code(self) -> str:
        return _in_halves(self.lobby.code)

    def trouble(self) -> str:
        """What is wrong with the connection just now, if anything."""
        lost = self.client.status == "reconnecting"
        return _("The connection was lost. Trying again…") if lost else ""

    def calling(self) -> str:
        """What is under way, until the table answers."""
        if self._before:
            return _("Going back to table {code}…").format(code=_in_halves(self._before.code))
        return _("Opening the table…") if self.server else _("Calling the host…")

    def keep_up(self) -> list[Said]:
        """Hear the server, and return what people have said since the last frame."""
        client = self.client
        if self._over:
            return []
        client.poll()
        self._keep_seat()
        if self.server and not self.server.running and client.status != "ended":
            client.disconnect()
            self._end(_("The table stopped working."))
            return []
        if client.status == "ended":
            self._end(client.why.words if client.why else "")
            return []
        if client.session is not self._session:
            self._session = client.session
            self.show(self._stage(self))
        if client.lobby and client.lobby.started == bool(client.session):
            self._tell_the_host()
        return self.talk.keep_up(client, self.app.settings.hear_others)

    def show(self, scene: Scene) -> None:
        self._moving = True
        self.app.go(scene)
        self._moving = False

    def ask_to_leave(self) -> None:
        lobby = self._last_lobby
        if lobby is None:
            self._turn_back()
        elif self._hosting:
            self._ask_the_host(lobby)
        elif self._keeper.seat is None:
            self.app.go_home()
        else:
            answers, detail = [Answer(_("Stay")), Answer(_("Leave"), self._leave)], ""
            if lobby.phase == "playing":
                answers.insert(1, Answer(_("Come back later"), self.app.go_home))
                detail = stay_or_go(lobby)
            self.app.push(Ask(self.app, _("Leave the table?"), detail, answers))

    def scene_closed(self) -> None:
        """Unless the visit is only changing scene, hang up. The seat is kept for a return."""
        if self._moving or self._over:
            return
        self._over = True
        self.client.poll()
        self._keep_seat()
        self.client.disconnect()
        if self._hosting:
            # With no seat at it, nothing could ever open the table again.
            lost = self._last_lobby if self._keeper.seat is None else None
            self._hosting.stop(delete=lost.code if lost else "")
        self._keeper.close()

    def _keep_seat(self) -> None:
        client = self.client
        self._last_lobby = client.lobby or self._last_lobby
        if client.status == "ended" and client.ticket is None:
            if not self._is_unreadable:
                self._keeper.drop()
        elif client.lobby and not (self.server and self.server.unsaved):
            if client.ticket and self._keeper.seat is None:
                self.app.errands.stop(self.app.store.seats.path_for(client.ticket))
            self._keeper.keep_up(client, self.link)

    @property
    def _is_unreadable(self) -> bool:
        """Whether this computer has the table's files, though its server could not open it."""
        hosting, seat = self._hosting, self._keeper.seat
        return bool(
            hosting and seat and not self._last_lobby and hosting.folder.knows_of(seat.code)
        )

    def _tell_the_host(self) -> None:
        app = self.app
        if self._reopened and self._reopened.wanted and self._reopened not in app.scenes:
            app.push(self._reopened)
        if self.server and self.server.unsaved and not self._warned:
            self._warned = True
            detail = _("You can play, but the game is lost when you leave. The reason: {cause}")
            app.routes.inform(
                _("This table is not saved"), detail.format(cause=self.server.unsaved)
            )

    def _ask_the_host(self, lobby: Lobby) -> None:
        detail = _("This computer holds the table, so nobody can play on without it.")
        answers = [Answer(_("Stay")), Answer(_("Close the table"), self._close_table)]
        if lobby.phase == "playing" and self._keeper.seat:
            answers.insert(1, Answer(_("Come back later"), self.app.go_home))
            kept = _(
                "If you come back later, the game waits under “Continue” for as long as you like."
            )
            detail = "\n".join((detail, kept, _("If you close the table, the game is deleted.")))
        self.app.push(Ask(self.app, _("Leave the table?"), detail, answers))

    def _close_table(self) -> None:
        assert self._hosting and self._last_lobby
        self._over = True
        self._hosting.close_table(self.client, self._last_lobby.code)
        self._keeper.drop()
        self.app.go_home()

    def _leave(self) -> None:
        self._over, down = True, self.client.status != "connected"
        farewell = say_farewell(self.app, self._keeper.seat, self.client)
        self.app.go_home()
        self.app.push(Leaving(self.app, farewell, down))

    def _turn_back(self) -> None:
        """An old seat stays as it was. A new one, which may be on its way, is given back."""
        if self._before is None and self._hosting is None:
            self._over = True
            say_farewell(self.app, None, self.client)
        self._step_back()

    def _step_back(self) -> None:
        """To the screen that this visit began on, where an address can be put right."""
        while len(self.app.scenes) > self._depth:
            self.app.pop()

    def _sit_again(self) -> None:
        was = self.client
        assert self.server and was.ticket
        self.client = Client.resume(was.ticket, was.me, self.server.address, was.server)
        self._session = self._reopened = None
        self.show(self._stage(self))

    def _end(self, why: str) -> None:
        app, client, lobby = self.app, self.client, self._last_lobby
        if lobby and self._hosting and self._hosting.runs(lobby.code, client.why):
            again = self._sit_again if client.ticket else None
            self.show(Holding(app, why, again, self.ask_to_leave, self.scene_closed))
            return
        (app.go_home if lobby else self._step_back)()
        seat = self._keeper.seat
        if seat and client.why is Why.BAD_TOKEN:
            ask_to_forget(app, seat, self._hosting.folder.path if self._hosting else None)
        elif seat:
            kept = _("Your seat is kept. You will find it under “With friends”.")
            heading = _("Not at the table") if lobby else _("That did not work")
            app.routes.inform(heading, why if client.why is Why.STOPPING else f"{why}\n{kept}")
        else:
            app.routes.inform(
                _("You have left the table.") if lobby else _("That did not work"), why
            )


def _in_halves(code: str) -> str:
    """A space that does not break also keeps the halves in order among Arabic words."""
    return spaced(code).replace(" ", "\u00a0")
