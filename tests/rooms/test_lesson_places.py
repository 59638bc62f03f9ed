"""A lesson goes on from the place that a page hands back, which may be anything."""

import json
import re
from pathlib import Path

import pytest
from msgspec import structs

from okey.play.lessons import lessons
from okey.rooms.lesson import room
from okey.rooms.limits import MOST_BYTES, Pace
from okey.tutor import bookmark
from tools.support.far_learner import FarLearner, repacked, unpacked

NAMED = {lesson.name: lesson for lesson in lessons()}
SAMPLE = Path(__file__).parents[1] / "samples" / "lesson-place-v1.txt"
BY_CHANCE = re.compile(r'"(code|step|id|you|server|place)":("[^"]*"|\d+)')


@pytest.fixture
def server(serve):
    return serve(pace=Pace(bot=0, sweep=600))


def position(learner):
    told = {
        name: value
        for name, value in learner.tutor.items()
        if name not in ("step", "sound", "speak")
    }
    return told, learner.view, learner.rack.rows()


def place_at(server, name, done):
    return FarLearner(server, name).learn(until=lambda now: now["done"] == done).tutor["place"]


def afresh(server, name, place):
    """What the learner is told."""
    learner = FarLearner(server, name, place=place)
    assert position(learner) == position(FarLearner(server, name))
    return learner.heard("notice")[0]["words"]


@pytest.mark.parametrize("name", NAMED)
def test_a_fresh_host_goes_on_from_every_step_with_the_same_rack(server, serve, name):
    learner, other = FarLearner(server, name, (3, 11)), serve(pace=Pace(bot=0, sweep=600))

    def reload():
        learner.wait(10)  # An aside is not kept.
        again = FarLearner(other, name, (3, 11), place=learner.tutor["place"])
        assert position(again) == position(learner)
        again.client.close()

    learner.learn(reload)
    assert FarLearner(other, name, place=learner.tutor["place"]).learn().tutor["over"]


def test_a_reload_between_a_move_and_its_rack_loses_no_tile(server):
    learner = FarLearner(server, "finish", (3, 8)).learn(until=lambda now: now["done"] == 1)
    learner.client.send("move", step=learner.update["step"], move={"move": "take"})
    again = FarLearner(server, "finish", (2, 14), place=learner.client.latest("tutor")["place"])
    assert again.tutor["hand"]["thing"]["tile"] == "Y7" and again.rack.shape == (2, 14)


def test_the_sample_opens(server):
    learner = FarLearner(server, "finish", (3, 8), place=SAMPLE.read_text().strip())
    assert learner.tutor["done"] == 5 and not learner.heard("notice")
    assert learner.rack.rows()[2].startswith("K4 Y4 B4 . Y5 Y6 Y7")


@pytest.mark.parametrize("place", ["x", "1.", "1.AAAA", "1.ç", "².1", "1." + "A" * 3000])
def test_a_damaged_place_starts_the_lesson_again(server, place):
    assert "could not be read" in afresh(server, "turn", place)


def test_a_place_that_unpacks_to_a_flood_is_not_read(server):
    assert "could not be read" in afresh(server, "turn", repacked([[0] * 1000] * 500))


def test_a_newer_place_is_said_to_be_newer(server):
    assert "newer version" in afresh(server, "turn", "2" + place_at(server, "turn", 1)[1:])


def test_a_place_outlives_new_words_but_not_a_new_deal(server, monkeypatch):
    place, turn = place_at(server, "turn", 2), NAMED["turn"]
    steps = tuple(structs.replace(step, say="Go on.") for step in turn.steps)
    monkeypatch.setattr(room, "lessons", lambda: [structs.replace(turn, steps=steps)])
    assert FarLearner(server, "turn", place=place).tutor["done"] == 2
    monkeypatch.setattr(room, "lessons", lambda: [structs.replace(turn, stock="K7")])
    assert "has changed" in afresh(server, "turn", place)


@pytest.mark.parametrize(
    ("part", "step", "moves"),
    [(0, 3, []), (0, 99, []), (2, 0, []), (0, 1, [{"move": "take"}]), (0, 2, [{"move": "fly"}])],
)
def test_a_place_that_no_learner_could_reach_is_not_believed(server, part, step, moves):
    forged = unpacked(place_at(server, "turn", 0))
    forged["stops"][-1][:3] = part, step, moves
    assert "could not be read" in afresh(server, "turn", repacked(forged))


def test_a_long_hand_keeps_its_place_short_by_forgetting_its_first_steps_back(server, monkeypatch):
    assert bookmark.MOST_LETTERS < MOST_BYTES - 1500, "the rest of an arrival must fit too"
    monkeypatch.setattr(bookmark, "MOST_LETTERS", 260)
    learner = FarLearner(server, "hand").learn(until=lambda now: now["done"] == 2)
    place = learner.tutor["place"]
    assert len(place) <= 260 and len(unpacked(place)["stops"]) < 8
    assert FarLearner(server, "hand", place=place).view == learner.view


def test_the_real_hands_place_and_cues_name_only_tiles_that_the_learner_has_held(server):
    learner, held = FarLearner(server, "hand"), set()

    def look():
        held.update(learner.view["rack"])
        told = {**learner.tutor, "place": unpacked(learner.tutor["place"]), "picture": None}
        assert set(re.findall(r"\b(?:[RYBK]\d+|F)\b", json.dumps(told))) <= held

    learner.learn(look)


def test_lessons_that_differ_only_in_hidden_tiles_send_the_same_bytes(server, monkeypatch):
    heard = []
    for others in (("R2 Y3", "K1 K2", "B1"), ("K1 K2", "R2 Y3", "B1")):
        lesson = structs.replace(NAMED["turn"], others=others)
        monkeypatch.setattr(room, "lessons", lambda lesson=lesson: [lesson])
        learner = FarLearner(server, "turn").learn()
        heard.append([BY_CHANCE.sub("", text) for text in learner.client.bytes])
    assert heard[0] == heard[1]
