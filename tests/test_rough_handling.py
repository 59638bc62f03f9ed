"""Short seeded runs of the harnesses in tools/, each of which raises at the first fault."""

from random import Random

import pytest

from okey.rooms import client_messages
from tools import fuzz, kills
from tools.fuzz_messages.messages import valid_messages
from tools.monkey.monkey import Monkey
from tools.support import starts


def test_a_short_visit_by_a_monkey_breaks_nothing():
    monkey = Monkey(seed=1)
    monkey.run(800)
    assert len(monkey.inputs) >= 5


@pytest.mark.thorough
def test_a_monkey_reaches_many_scenes_and_breaks_none():
    monkey = Monkey(seed=1)
    monkey.run(4_000)
    assert len(monkey.inputs) >= 15 and monkey.inputs["CountedTable"] > 1000


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("start", "scenes"),
    [
        (starts.a_family_table, {"Curtain"}),
        (starts.a_table_of_101, {"Curtain", "CountedTable"}),
        (starts.a_review, {"ReviewScene", "Ask"}),
        (starts.saved_games, {"UnfinishedGames"}),
        (starts.a_lesson, {"LessonScene", "Reward"}),
        (starts.a_newcomer, {"ExperienceQuestion", "NextStepOffer"}),
    ],
)
def test_a_start_leads_where_it_says(games, start, scenes):
    game, reached = games.open(size=(480, 270), step=1 / 12), set()
    game.skips_question = False
    for seed in range(8):
        start(game, Random(seed))
        reached.add(type(game.scene).__name__)
    assert reached >= scenes


def test_no_move_that_was_shown_is_lost_to_a_kill(home):
    assert kills.kill(3, home)["moves"] >= 3


def test_the_fuzzer_has_a_sound_message_of_every_kind_to_damage():
    update = {"step": 0, "view": {"rack": ["R1"] * 14}}
    valid = valid_messages("123456", "token", update, Random(1))
    kinds = {type(client_messages.read(message)) for message in valid.values()}
    assert kinds == set(client_messages.KINDS.values())


def test_damaged_input_is_refused_and_never_crashes_a_reader():
    assert all(fuzz.readers().values())
    fuzz.fuzz(25)


@pytest.mark.thorough
def test_much_damaged_input_never_crashes_a_reader():
    fuzz.fuzz(150, seed=2)
    fuzz.show_damaged_homes(15)
