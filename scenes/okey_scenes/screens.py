"""Where each route leads. Its scenes are loaded once the title is up, so that it opens quickly."""

from pathlib import Path
from typing import TYPE_CHECKING

from okey.engine import Rules
from okey.i18n import _
from okey_scenes.app import App
from okey_scenes.loading import loading
from okey_scenes.menus.title import Title
from okey_scenes.pond import Pond
from okey_scenes.routes import NewGame, Routes
from okey_scenes.ui.workshop import Steps

if TYPE_CHECKING:
    from okey.play.session import TableSession
    from okey.storage.kept_seat import KeptSeat

_FOR_A_TABLE = (
    *("okey.solver", "okey_scenes.games", "okey_scenes.learning.menu"),
    *("pickle", "socket", "subprocess", "multiprocessing", "okey.play.workers"),
)
_LESS_URGENT = (
    *("okey_scenes.menus.setup", "okey_scenes.profile.hub"),
    *("okey.rooms.server_messages", "okey.rooms.limits", "okey_scenes.online.friends"),
)


class Screens(Routes):
    def __init__(self, app: App) -> None:
        self._app = app

    def title(self) -> Title:
        return Title(self._app)

    def preparing_the_title(self) -> Steps[None]:
        pond = Pond(Title.vista, self._app.evening)
        yield from self._app.ahead.lull()
        yield from self._app.ahead.rehearsing(pond.prepare)
        yield from self._app.ahead.rehearsing(lambda canvas: canvas.svg("logo.svg"))

    def preparing_the_rest(self) -> Steps[None]:
        for name in _FOR_A_TABLE:
            yield from loading(name, self._app.ahead.pause)
        from okey.play.lessons import each_lesson
        from okey_scenes.table.preparing import for_any_table

        yield from for_any_table(self._app)
        for _lesson in each_lesson():
            yield
        for name in _LESS_URGENT:
            yield from loading(name, self._app.ahead.pause)

    def inform(self, heading: str, detail: str) -> None:
        from okey_scenes.ask import Answer, PublicAsk

        self._app.push(PublicAsk(self._app, heading, detail, [Answer(_("OK"))]))

    def play(self, rules: Rules) -> None:
        from okey_scenes import games

        games.play_alone(self._app, rules)

    def play_101(self) -> None:
        from okey_scenes import games

        games.choose_101(self._app)

    def offer(self, game: NewGame) -> None:
        from okey_scenes import games

        games.offer(self._app, game)

    def resume(self) -> None:
        from okey_scenes import games

        games.choose_unfinished(self._app)

    def learn(self) -> None:
        from okey_scenes.learning import menu

        menu.learn(self._app)

    def set_up(self) -> None:
        from okey_scenes.menus.setup import Setup

        self._app.push(Setup(self._app))

    def with_friends(self) -> None:
        from okey_scenes.online.friends import Friends

        self._app.push(Friends(self._app))

    def go_back_to(self, seat: "KeptSeat") -> None:
        from okey_scenes.online import entering

        entering.go_back(self._app, seat)

    def give_up_seat(self, seat: "KeptSeat") -> None:
        from okey_scenes.online import entering

        entering.give_up(self._app, seat)

    def settings(self) -> None:
        from okey_scenes.menus.settings import SettingsPanel

        self._app.push(SettingsPanel(self._app))

    def my_pond(self) -> None:
        from okey_scenes.profile.hub import MyPond

        self._app.push(MyPond(self._app))

    def players(self) -> None:
        from okey_scenes.profile.players import Players

        self._app.push(Players(self._app, closes=True))

    def leaderboard(self) -> None:
        from okey_scenes.profile.leaderboard import Leaderboard

        self._app.push(Leaderboard(self._app))

    def replay(self, path: Path) -> None:
        from okey_scenes.replay.viewer import open_replay

        open_replay(self._app, path)

    def review(self, session: "TableSession", seats: tuple[int, ...]) -> None:
        from okey_scenes.replay.review import offer_review

        offer_review(self._app, session, seats)

    def language(self) -> None:
        from okey_scenes.menus.language import LanguagePanel

        self._app.push(LanguagePanel(self._app))

    def rules(self) -> None:
        from okey_scenes.menus.rule_book import RuleBook

        self._app.push(RuleBook(self._app, None))
