"""Where buttons lead. Each route loads its own scenes, so that the title opens quickly."""

from pathlib import Path
from typing import TYPE_CHECKING

from okey.engine import Rules
from okey.engine.rules import Game
from okey_scenes.app import App

if TYPE_CHECKING:
    from okey.play.session import TableSession


def play(app: App, rules: Rules) -> None:
    from okey_scenes import games

    games.play_alone(app, rules, app.settings.level)


def resume(app: App) -> None:
    from okey_scenes import games

    games.resume(app)


def learn(app: App) -> None:
    from okey_scenes.learning import menu

    menu.learn(app)


def set_up(app: App) -> None:
    from okey_scenes.menus.setup import Setup

    app.push(Setup(app))


def with_friends(app: App) -> None:
    from okey_scenes.online.friends import Friends

    app.push(Friends(app))


def settings(app: App) -> None:
    from okey_scenes.menus.settings import SettingsPanel

    app.push(SettingsPanel(app))


def my_pond(app: App) -> None:
    from okey_scenes.profile.hub import MyPond

    app.push(MyPond(app))


def leaderboard(app: App) -> None:
    from okey_scenes.profile.leaderboard import Leaderboard

    app.push(Leaderboard(app))


def career(app: App, game: Game, partner: str | None, hops: bool) -> None:
    from okey_scenes.profile.career import Career

    app.go_home()
    app.push(Career(app, game, partner, hops))


def daily_deal(app: App) -> None:
    from okey_scenes.profile.daily import DailyPanel

    app.go_home()
    app.push(DailyPanel(app))


def past_games(app: App) -> None:
    from okey_scenes.replay.past_games import PastGames

    app.push(PastGames(app))


def replay(app: App, path: Path) -> None:
    from okey_scenes.replay.viewer import open_replay

    open_replay(app, path)


def review(app: App, session: "TableSession", seats: tuple[int, ...]) -> None:
    from okey_scenes.replay.review import offer_review

    offer_review(app, session, seats)


def language(app: App) -> None:
    from okey_scenes.menus.language import LanguagePanel

    app.push(LanguagePanel(app))


def rules(app: App) -> None:
    from okey_scenes.menus.rules import RulesBook

    app.push(RulesBook(app, None))
