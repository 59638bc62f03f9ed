"""A newcomer's help in the browser, which must come out as the desktop's does."""

from dataclasses import asdict, replace
from itertools import product
from random import Random

import pytest

from okey.engine import Rules
from okey.play.names import LEVELS
from okey.play.seating import Player
from okey.progress.experience import AIDS, PRESETS, SWITCHES, with_experience
from okey.progress.help_words import help_offered
from okey.progress.looks import Outfit
from okey.progress.next_steps import ANSWERED, step_due
from okey.progress.profile import Offer, Profile
from okey.progress.results import Result
from tools.support import phone_positions
from tools.support.in_memory import BRISK
from tools.support.newcomer import presses
from tools.support.node_cases import answers
from tools.support.serving import serving
from tools.support.tours.browser_newcomer import sit_as_newcomer

KEPT = ("experience", "level", *SWITCHES, *AIDS)
WIN = Result(id="", profile="", game="classic", rivals="easy", teams=False, place=1, pearls=1)
CAREER = """
import * as mine from "#web/experience.js";
import { about } from "#web/i18n.js";
import { setStored } from "#web/storage.js";
function answer({ lists, before, chosen, agrees }) {
  Object.assign(about, lists);
  for (const [key, value] of Object.entries({ ...before, steps: null })) setStored(key, value);
  const setting = (key) => mine[key]?.() ?? mine.helps(key);
  mine.chooseExperience(chosen);
  return agrees.map((agreed, game) => {
    for (const _return of [1, 2]) mine.noteGame({ id: `${game}`, won: true });
    mine.noteGame({ id: `lost ${game}`, won: false });
    const step = mine.stepDue();
    if (step) mine.answerStep(step, agreed);
    return [step?.name ?? null, ...Object.keys(before).map(setting)];
  });
}
"""


def on_the_desktop(player, chosen, agrees):
    player, offers = with_experience(player, chosen), {Offer(ANSWERED, 0, True)}
    for wins, agreed in enumerate(agrees, 1):
        step = step_due(Profile(player, frozenset(), Outfit(), (WIN,) * wins, 0, frozenset(offers)))
        if step:
            offers.add(Offer(step.name, wins, agreed))
            player = step.taken_by(player) if agreed else player
        yield [step and step.name, *(getattr(player, key) for key in KEPT)]


def test_each_answer_and_each_next_step_brings_what_it_does_on_the_desktop():
    lists = {"help": help_offered(), "levels": [{"id": level} for level in LEVELS]}
    random, cases, wanted = Random(1), [], []
    for was, level, chosen in product(("", *PRESETS), LEVELS, PRESETS):
        switches = {key: random.random() < 0.5 for key in (*SWITCHES, *AIDS)}
        player = replace(Player(), experience=was, level=level, **switches)
        agrees = [random.random() < 0.8 for _game in range(30)]
        before = {key: asdict(player)[key] for key in KEPT}
        cases.append({"lists": lists, "before": before, "chosen": chosen, "agrees": agrees})
        wanted.append(list(on_the_desktop(player, chosen, agrees)))
    assert any(career[0][1] == "new" and career[-1][1] == "expert" for career in wanted)
    assert answers(CAREER, cases) == wanted


@pytest.fixture
def server(tmp_path):
    """However busy the computer is, the next mascot is still waiting."""
    with serving(tmp_path, pace=replace(BRISK, take_back=600)) as server:
        yield server


def test_a_child_who_follows_the_arrow_opens_and_finishes_after_a_slip(phones, server):
    phone = phones((375, 629))
    record = phone_positions.played(phone_positions.ALL_IN_SETS, rules=Rules(game="101"))
    sit_as_newcomer(phone, server, record)
    phone.see('[data-key="follow"]')
    stood = phone.rack
    phone.throw("B9")
    phone.tap(phone.see('[data-key="take-back"]'))
    phone.see('[data-key="follow"]')
    assert phone.rack == stood
    assert list(presses(phone)) == ["lay", "finish", "finish"]
    assert phone.see("dialog.party .last-words").inner_text().startswith("Hops")
