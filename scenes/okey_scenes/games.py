"""Starting and resuming games: the one place where a save, a host and a table meet."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from okey.engine import Rules
from okey.i18n import _
from okey.play.record import Record
from okey.play.seating import Seating, against_mascots
from okey.progress.experience import table_level
from okey.progress.stakes import Stakes
from okey.storage import Save
from okey.tutor.course import first_rules
from okey_scenes.app import App
from okey_scenes.menus.sheet_101 import Sheet101
from okey_scenes.menus.welcome import welcome, welcome_again
from okey_scenes.profile.rewards import CountedTable
from okey_scenes.routes import NewGame
from okey_scenes.saved.session import SavedSession
from okey_scenes.saved.unfinished import UnfinishedGames, say_it_is_taken
from okey_scenes.table.scene import TableScene


def play_alone(app: App, rules: Rules) -> None:
    welcome(app, _alone(app, rules), partial(_start, app, rules))


def choose_101(app: App) -> None:
    """Hops asks his questions first, as an answer may change the level that the sheet shows."""
    sheet = app.opener(Sheet101, lambda rules: _start(app, rules, _alone(app, rules)))
    welcome(app, _alone(app, app.settings.table_101), lambda _asked: sheet())


def play_on(app: App, record: Record) -> None:
    begin(app, replace(record, ended_early=False), _alone(app, record.rules))


def first_game(app: App, game: str) -> None:
    """The short game that the lessons lead into."""
    play_alone(app, first_rules(game))


def offer(app: App, game: NewGame) -> None:
    """Start a game beside any others, or go back to the one that it would only double."""
    record, seating, stakes = game()
    if (waiting := app.store.under_way(record.rules, seating, stakes)) is None:
        begin(app, record, seating, stakes)
    elif save := _reopened(app, waiting.path):
        _sit_down(app, save).table.tell(_("This game was waiting for you."))
    elif stakes.is_match:
        say_it_is_taken(app)
    else:
        begin(app, record, seating, stakes)


def begin(app: App, record: Record, seating: Seating, stakes: Stakes | None = None) -> None:
    stakes = stakes and replace(stakes, level=table_level(seating))
    _sit_down(app, app.store.start(record, seating, stakes))


def choose_unfinished(app: App) -> None:
    app.push(UnfinishedGames(app, partial(resume, app)))


def resume(app: App, path: Path) -> bool:
    if save := _reopened(app, path):
        _sit_down(app, save)
    return save is not None


def _reopened(app: App, path: Path) -> Save | None:
    if save := app.store.resume(path):
        save.keep_seating(app.store.profiles.as_they_are_now(save.seating))
    return save


def _alone(app: App, rules: Rules) -> Seating:
    me = app.store.profiles.me
    return against_mascots(rules.players, me, me.level)


def _start(app: App, rules: Rules, seating: Seating) -> None:
    offer(app, lambda: (Record(rules), seating, Stakes()))


def _sit_down(app: App, save: Save) -> TableScene:
    if not app.settings.lessons_offered:
        app.change_settings(lessons_offered=True)
    rules, stakes = save.record.rules, save.stakes
    level = (stakes and stakes.level) or table_level(save.seating)

    def play_again() -> None:
        ended = session.seating.with_everyone_back()
        welcome_again(app, level, ended, partial(_start, app, rules))

    def reopen() -> None:
        if again := _reopened(app, save.path):
            table = _sit_down(app, again).table
            # That result has been seen, and would now name whoever has taken the finisher's seat.
            if table.view.result:
                table.session.next_hand()

    def crown() -> None:
        scene.table.show(session.view)
        app.go(scene.podium())

    session = SavedSession(app, save, reopen, crown)
    scene = (CountedTable if stakes else TableScene)(app, session, save, play_again)
    app.go(scene)
    return scene
