"""Places that chance alone seldom comes to, from which the rough harnesses set out."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import get_args

from okey.engine import CAFE_PENALTIES, Rules
from okey.play.lessons import lessons
from okey.play.record import Record
from okey.play.seating import Level, Player, Seating, against_mascots
from okey.progress.experience import PRESETS, with_experience
from okey.progress.next_steps import WINS_AFTER_A_NO
from okey.progress.stakes import Stakes
from okey_scenes.games import begin
from okey_scenes.learning.menu import start_lesson
from okey_scenes.learning.scene import LessonScene
from okey_scenes.replay.past_games import PastGames
from okey_scenes.table.overlays.hand_result import HandResultPanel
from tools.support import learner
from tools.support.crowded import crowded_table
from tools.support.driver import Driver, dealt
from tools.support.hands import cafe, swaps
from tools.support.positions import PAIRS, SETS
from tools.support.results import count
from tools.support.rule_mixes import combination, combinations
from tools.support.tours.common import played_on

NAMES = ("Ada", "Büyükanne", "ليلى", "क्षमा", "W" * 40, "{name} %s", "")


def any_rules(random: Random) -> Rules:
    game = random.choice(("classic", "101"))
    rules = combination(game, random.randrange(combinations(game)))
    if game == "101" and random.random() < 0.5:
        rules = replace(rules, **CAFE_PENALTIES)
    rules = rules.with_head_start(random.randrange(rules.players), random.choice((0, 0, 4)))
    return replace(rules, hands=random.choice((1, 2, 3)))


def any_seating(random: Random, me: Player, players: int, people: int) -> Seating:
    """`me` is in seat 0, and each person has help of their own."""
    # Hard's thinking would take up much of a run.
    seating = against_mascots(players, level=random.choices(get_args(Level), (5, 4, 1))[0])
    for seat in (0, *random.sample(range(1, players), people - 1)):
        person = Player(name=random.choice(NAMES), avatar="heron") if seat else me
        person = with_experience(person, random.choice(list(PRESETS)))
        seating = seating.with_player(seat, replace(person, helper=random.random() < 0.5))
    return replace(seating, open_racks=people > 1 and random.random() < 0.3)


def near_a_finish(random: Random) -> Record:
    """Seat 0 can finish in this turn."""
    hands = random.choice((1, 2))
    if random.random() < 0.5:
        rack = f"{random.choice((SETS, PAIRS))} {random.choice(('B2', 'B7'))}"
        return dealt(rack, rules=Rules(hands=hands, teams=random.random() < 0.5))
    if random.random() < 0.3:
        return cafe.costly_hand(*cafe.ONE_ROUND)
    return swaps.a_swap_to_make(*random.choice((swaps.TO_ADD, swaps.TO_LAY)), hands=hands)


def _sit_down(game: Driver, random: Random, record: Record, people: int) -> None:
    seating = any_seating(random, game.app.store.profiles.me, record.rules.players, people)
    begin(game.app, record, seating, Stakes())
    game.tick()


def a_family_table(game: Driver, random: Random) -> None:
    rules = any_rules(random)
    record = played_on(Record(rules), random.randrange(1, 40), random.getrandbits(16))
    _sit_down(game, random, record, random.randint(2, rules.players))


def a_table_of_101(game: Driver, random: Random) -> None:
    """With sets laid, an okey to take, or penalties being paid."""
    made = random.choice(
        (
            crowded_table,
            lambda: swaps.a_swap_to_make(*swaps.TO_CHOOSE, **CAFE_PENALTIES),
            lambda: cafe.costly_hand(*cafe.ONE_ROUND[: random.randrange(len(cafe.ONE_ROUND))]),
        )
    )
    _sit_down(game, random, made(), random.choice((1, 1, 2, 4)))


def a_finish(game: Driver, random: Random) -> None:
    _sit_down(game, random, near_a_finish(random), random.choice((1, 1, 3)))


def a_review(game: Driver, random: Random) -> None:
    record = played_on(Record(replace(any_rules(random), hands=1)), 400, random.getrandbits(16))
    a_move_short = replace(record, entries=record.entries[:-1])
    _sit_down(game, random, a_move_short, random.choice((1, 2)))
    game.until_my_move()
    game.play_hand()
    if isinstance(game.scene, HandResultPanel) and "review" in game.scene.spots():
        game.click("review")


def saved_games(game: Driver, random: Random) -> None:
    store = game.app.store
    for _ in range(random.randint(1, 3)):
        rules = any_rules(random)
        people = random.randint(1, rules.players)
        seating = any_seating(random, store.profiles.me, rules.players, people)
        if people > 1 and random.random() < 0.5:
            seating = seating.with_stand_in(random.choice(seating.people))
        store.start(played_on(Record(rules), random.randrange(1, 20)), seating, Stakes()).close()
    game.app.routes.resume()


def a_lesson(game: Driver, random: Random) -> None:
    """At any of its steps, or at its end."""
    start_lesson(game.app, random.choice(lessons()))
    steps = iter(range(random.choice((0, 2, 5, 10, 400))))

    def far_enough(_scene: LessonScene) -> bool:
        return next(steps, None) is None

    learner.learn(game, until=far_enough)


def a_newcomer(game: Driver, random: Random) -> None:
    """Hops has his question to ask them or, after some wins, a next step to offer."""
    profiles = game.app.store.profiles
    player = profiles.add(Player(name=f"{random.choice(NAMES)[:30]} {random.getrandbits(16)}"))
    profiles.choose(player.profile)
    if random.random() < 0.5:
        profiles.keep_help(with_experience(profiles.me, "new"))
        for _ in range(WINS_AFTER_A_NO):
            count(game.app.store, level="easy")
    game.app.go_home()
    game.click(random.choice(("short", "101")))


def past_games(game: Driver, random: Random) -> None:
    record = played_on(Record(any_rules(random)), random.randrange(8, 80), random.getrandbits(16))
    store = game.app.store
    seating = any_seating(random, store.profiles.me, record.rules.players, random.choice((1, 2)))
    save = store.start(record, seating, Stakes())
    save.close()
    store.give_up(save.path)
    game.app.push(PastGames(game.app))


def my_pond(game: Driver, _random: Random) -> None:
    game.app.routes.my_pond()


def the_set_up(game: Driver, _random: Random) -> None:
    game.app.routes.set_up()


STARTS: tuple[Callable[[Driver, Random], None], ...] = (
    *(a_family_table, a_table_of_101, a_finish) * 2,
    *(a_review, saved_games, a_lesson, a_newcomer, past_games, my_pond, the_set_up),
)
