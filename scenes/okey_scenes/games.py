"""Starting and resuming games: the one place where a save, a host and a table meet."""

from okey.engine import Rules
from okey.i18n import _
from okey.play.host import Host
from okey.play.record import Record
from okey.play.seating import Level, Seating, against_mascots
from okey.play.session import Session
from okey.progress.stakes import Stakes
from okey.storage import Save
from okey_scenes.app import App
from okey_scenes.ask import Answer, Ask
from okey_scenes.profile.rewards import CountedTable
from okey_scenes.routes import NewGame
from okey_scenes.table.scene import TableScene


def play_alone(app: App, rules: Rules, level: Level) -> None:
    seating = against_mascots(rules.players, app.store.profiles.me, level)
    offer(app, lambda: (Record(rules), seating, Stakes()))


def play_on(app: App, record: Record) -> None:
    seating = against_mascots(record.rules.players, app.store.profiles.me, app.settings.level)
    begin(app, record, seating)


def first_game(app: App, game: str) -> None:
    """The short, gentle game that the lessons lead into."""
    play_alone(app, Rules(game="101", hands=1) if game == "101" else Rules(points=10), "easy")


def offer(app: App, game: NewGame) -> None:
    """Start a game, after asking if that would end an unfinished one."""

    def afresh() -> None:
        app.store.abandon()
        begin(app, *game())

    if (unfinished := app.store.unfinished()) is None:
        begin(app, *game())
        return
    answers = [Answer(_("Continue it"), lambda: resume(app)), Answer(_("New game"), afresh)]
    detail = _("A new game takes its place.")
    if unfinished.stakes and unfinished.stakes.day:
        detail = _("It is a daily deal. A new game ends it, and only the first try wins pearls.")
    app.push(Ask(app, _("You have an unfinished game"), detail, answers))


def begin(app: App, record: Record, seating: Seating, stakes: Stakes | None = None) -> None:
    _sit_down(app, app.store.start(record, seating, stakes))


def resume(app: App) -> None:
    if save := app.store.resume():
        _sit_down(app, save)
    else:
        app.go_home()


def _sit_down(app: App, save: Save) -> None:
    if not app.settings.lessons_offered:
        app.change_settings(lessons_offered=True)
    rules = save.record.rules
    session = Session(Host(save.record, app.random, save), save.seating, app.thinker)

    def play_again() -> None:
        begin(app, Record(rules), session.seating, Stakes())

    table = CountedTable if save.stakes else TableScene
    app.go(table(app, session, save, play_again))
