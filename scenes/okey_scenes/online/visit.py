"""One stay at an online table. It shows whichever scene the table's state calls for."""

from collections.abc import Callable

from okey.engine.variants import Game
from okey.i18n import _
from okey.net import Client, Embedded, Lobby, Said, spaced
from okey_scenes.app import App
from okey_scenes.ask import Answer, Ask
from okey_scenes.online.talk_log import TalkLog
from okey_scenes.scene import Scene

Stage = Callable[["Visit"], Scene]
"""Makes the lobby or the table, which know of their visit while it knows neither."""


class Visit:
    def __init__(self, app: App, client: Client, server: Embedded | None, stage: Stage) -> None:
        self.app, self.client, self.server = app, client, server
        self.talk = TalkLog()
        self.last_game: Game | None = None
        """The game that was last played during this stay."""
        self._stage = stage
        self._session, self._ticket = client.session, client.ticket
        self._moving = self._over = False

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
        """A space that does not break also keeps the halves in order among Arabic words."""
        return spaced(self.lobby.code).replace(" ", "\u00a0")

    def trouble(self) -> str:
        """What is wrong with the connection just now, if anything."""
        lost = self.client.status == "reconnecting"
        return _("The connection was lost. Trying again…") if lost else ""

    def keep_up(self) -> list[Said]:
        """Hear the server, and return what people have said since the last frame."""
        client, settings = self.client, self.app.settings
        if self._over:
            return []
        client.poll()
        if client.ticket and client.ticket != self._ticket:
            self._ticket = client.ticket
            self.app.change_settings(ticket=client.ticket, hosting=self.server is not None)
        if client.status == "ended":
            self._go_home(client.why.words if client.why else "")
            return []
        if client.session is not self._session:
            self._session = client.session
            self.show(self._stage(self))
        return self.talk.keep_up(client, settings.hear_others)

    def show(self, scene: Scene) -> None:
        self._moving = True
        self.app.go(scene)
        self._moving = False

    def ask_to_leave(self) -> None:
        lobby, stay = self.client.lobby, Answer(_("Stay"))
        if lobby is None or (lobby.seat is None and not lobby.hosting):
            self._leave(self.client.leave)
            return
        later = [Answer(_("Come back later"), self.app.go_home)] * (lobby.phase == "playing")
        if self.server:
            close = Answer(_("Close the table"), lambda: self._leave(self.client.close_table))
            detail = _("This computer holds the table, so nobody can play on without it.")
            answers = [stay, *later, close]
        else:
            answers = [stay, *later, Answer(_("Leave"), lambda: self._leave(self.client.leave))]
            detail = _("A mascot will play your tiles from here on.") if later else ""
        self.app.push(Ask(self.app, _("Leave the table?"), detail, answers))

    def scene_closed(self) -> None:
        """Unless the visit is only changing scene, hang up. The seat is kept for a return."""
        if self._moving or self._over:
            return
        self._over = True
        self.client.disconnect()
        if self._ticket == self.app.settings.ticket and not self.client.ticket:
            self.app.change_settings(ticket="", hosting=False)
        if self.server:
            self.server.stop()

    def _leave(self, goodbye: Callable[[], None]) -> None:
        goodbye()
        self.app.go_home()

    def _go_home(self, why: str) -> None:
        app, seated = self.app, self.client.lobby is not None
        if seated:
            app.go_home()
        else:
            # Back to the screen on which the address was typed, so that it can be put right.
            while not self._over:
                app.pop()
        heading = _("You have left the table.") if seated else _("That did not work")
        app.routes.inform(heading, why)
