"""What Hops asks before a game: each newcomer's experience, or a winner's next step."""

from collections.abc import Callable

from okey.play.seating import Level, Player, Seating
from okey.progress.experience import following, table_level
from okey.progress.next_steps import step_due
from okey_scenes.app import App
from okey_scenes.menus.experience_question import ExperienceQuestion
from okey_scenes.menus.next_step import NextStepOffer

Seated = Callable[[Seating], object]


def welcome(app: App, seating: Seating, start: Seated) -> None:
    """Start with everyone's help as they want it now, and mascots that suit them."""
    ask_people(app, seating, lambda asked: start(following(table_level(seating), asked)))


def welcome_again(app: App, level: Level, ended: Seating, start: Seated) -> None:
    """For Play again, which takes in whatever was changed since a game began at this level."""
    seating = app.store.profiles.as_they_are_now(ended)

    def remember(asked: Seating) -> None:
        # A guest's answer is kept nowhere else.
        if ended == app.settings.last_seating:
            app.change_settings(last_seating=asked)
        start(asked)

    welcome(app, following(level, seating), remember)


def welcome_to_match(app: App, start: Callable[[], object]) -> None:
    """For the daily deal and the career, whose mascots are fixed."""
    ask_people(app, Seating((app.store.profiles.me,)), lambda _asked: start(), levels=False)


def ask_people(
    app: App, seating: Seating, done: Seated, levels: bool = True, heard: Seated | None = None
) -> None:
    """`heard` gets each answer at once, so that a guest's is kept if the next person goes back."""
    seat = next((seat for seat in seating.people if not seating.players[seat].experience), None)
    if seat is None:
        _offer_step(app, seating, done, levels)
        return

    def answered(player: Player) -> None:
        app.store.profiles.keep_help(player)
        now = seating.with_player(seat, player)
        if heard:
            heard(now)
        ask_people(app, now, done, levels, heard)

    app.push(ExperienceQuestion(app, seating.players[seat], len(seating.people) > 1, answered))


def _offer_step(app: App, seating: Seating, done: Seated, levels: bool) -> None:
    """One offer at most. Harder mascots are offered only to one whom they are played for."""
    profiles = app.store.profiles
    for seat in seating.people:
        player = seating.players[seat]
        profile = profiles.owner(player)
        others = [p for at, p in enumerate(seating.players) if at != seat]
        facing = any(p.mascot and p.level == player.level for p in others)
        sharing = any(not p.mascot and p.level == player.level for p in others)
        if profile and (step := step_due(profile, levels and facing and not sharing)):
            break
    else:
        done(seating)
        return

    def answered(taken: bool) -> None:
        profiles.answer_step(profile, step, taken)
        done(seating.with_player(seat, step.taken_by(player)) if taken else seating)

    app.push(NextStepOffer(app, player, step, answered))
