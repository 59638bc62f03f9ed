"""Lessons over the protocol, played by a learner who only copies the hand."""

from itertools import count
from random import Random

import pytest

from okey import i18n
from okey.play.lessons import lessons
from okey.play.rack import Rack
from okey.rooms.lesson import allowance
from okey.rooms.lesson_list import lesson_list
from okey.rooms.limits import Limits, Pace, Rate
from okey.tutor.tutor import SECONDS_BEFORE_HELP
from tools.support.far_learner import FarLearner

NAMED = {lesson.name: lesson for lesson in lessons()}
SHAPES = {"classic": [(2, 14), (3, 8)], "101": [(3, 11), (4, 8)]}


@pytest.fixture
def server(serve):
    return serve(pace=Pace(bot=0, sweep=600))


def at(server, name, done, shape=(3, 8), **hello):
    return FarLearner(server, name, shape, **hello).learn(until=lambda now: now["done"] == done)


def at_the_try(server, name):
    return FarLearner(server, name, (3, 8)).learn(until=lambda now: now["alone"])


def position(learner):
    tutor = learner.tutor
    return tutor["done"], learner.view, learner.rack.rows(), tutor["words"], tutor["hand"]


@pytest.mark.parametrize("name", NAMED)
def test_the_hand_leads_through_a_lesson_on_any_rack_and_each_set_takes_one_move(server, name):
    lesson = NAMED[name]
    steps = [step for part in lesson.parts for step in part.steps]
    for shape in SHAPES[lesson.game]:
        learner, asked = FarLearner(server, name, shape), []
        learner.learn(lambda learner=learner, asked=asked: asked.append(learner.tutor))
        assert learner.rack.shape == shape and not learner.heard("refused")
        assert learner.tutor["finished"] and not asked[0]["finished"]
        for done, step in enumerate(steps):
            mine = [tutor for tutor in asked if (tutor["done"], tutor["deed"]) == (done, step.deed)]
            assert mine[0]["words"] == step.say or step.deed == "play"
            assert step.deed != "make" or len(mine) == 1
            assert (mine[0]["card"] is None) == (step.card is None)


@pytest.mark.parametrize("name", ["sets", "okey", "opening"])
def test_the_hand_is_right_however_the_tiles_are_jumbled_and_the_phone_is_turned(server, name):
    random, shapes = Random(2), [(2, 16), *SHAPES[NAMED[name].game]]
    learner, met = FarLearner(server, name), set()

    def meddle():
        if learner.tutor["deed"] in ("make", "build") and learner.tutor["done"] not in met:
            met.add(learner.tutor["done"])
            learner.turn(shapes[len(met) % 3])
            cells = [cell for tier in learner.rack.tiers for cell in tier]
            random.shuffle(cells)
            tiers = len(learner.rack.tiers)
            learner.stand(Rack(tuple(tuple(cells[tier::tiers]) for tier in range(tiers))))

    assert learner.learn(meddle).tutor["over"] and met


def test_turning_the_phone_is_no_wrong_try(server):
    learner = FarLearner(server, "sets", (3, 8))
    sentence = learner.tutor["words"]
    learner.turn((4, 8))
    assert (learner.tutor["words"], learner.tutor["sound"]) == (sentence, None)


def test_on_a_turned_phone_the_hand_still_does_what_the_sentence_says(server):
    learner = at(server, "okey", 4)
    learner.turn((2, 14))
    assert learner.rack.rows()[0].startswith("K9 R6 K11 . R7 R8")
    assert learner.tutor["hand"]["thing"]["tile"] == "F"
    assert learner.tutor["hand"]["drop"] == {"kind": "slot", "tier": 0, "column": 3}
    learner.copy_the_hand()
    assert learner.tutor["done"] == 5


def test_hops_waits_to_hear_where_a_drawn_tile_stands(server):
    learner = at(server, "turn", 1)
    before = learner.rack
    learner.client.send("move", step=learner.update["step"], move={"move": "draw"})
    learner.client.send("rack", rows=before.rows())
    assert learner.client.latest("tutor")["hand"] is None


def test_a_wrong_move_is_answered_and_the_sentence_comes_back_once_that_is_heard(server):
    learner = at(server, "turn", 2)
    before = position(learner)
    refusal = learner.move("throw", tile="R1")
    assert refusal["why"] == "objection" and learner.tutor["sound"] == "refuse"
    assert learner.tutor["words"] == refusal["words"] == "The red 1 is in a set. Keep it!"
    learner.send("learner", speaking=True)
    learner.wait(60)
    assert learner.tutor["words"] == refusal["words"]
    learner.send("learner", speaking=False)
    assert position(learner) == before and learner.tutor["speak"]


def test_a_wrong_arrangement_touch_and_sort_are_each_answered(server):
    learner = FarLearner(server, "sets")
    learner.drag(learner.piece("K2"), 0, 2)
    assert learner.tutor["words"] == "Good try! The black 2 is not in this set."
    learner = at(server, "okey", 2)
    learner.send("touch", tile="K9")
    assert learner.tutor["words"] == "That is the black 9. Your okey has a gold rim."
    learner = at(server, "pairs", 3)
    learner.press("runs")
    assert learner.tutor["words"].startswith("That sorts them too!") and learner.tutor["done"] == 3


@pytest.mark.parametrize(
    ("name", "done", "told_to_throw"),
    [("opening", 4, False), ("penalties", 3, False), ("turn", 2, True)],
)
def test_a_second_draw_is_told_to_throw_only_when_that_is_the_step(
    server, name, done, told_to_throw
):
    said = at(server, name, done, (3, 11)).move("draw")["words"]
    assert ("throw" in said, said.startswith("Not yet!")) == (told_to_throw, not told_to_throw)


def test_add_all_is_objected_to_like_any_move(server):
    learner = at(server, "penalties", 5)
    assert learner.send("add_all", step=learner.update["step"])["why"] == "objection"
    assert learner.tutor["words"] == learner.heard("refused")[-1]["words"]


def test_a_try_gives_nothing_away_until_the_second_wrong_try(server):
    learner = at_the_try(server, "pairs")
    sentence = learner.tutor["words"]
    assert learner.tutor["alone"] and learner.tutor["lit"] is None
    learner.move("throw", tile="K8")
    assert not learner.tutor["hand"] and not learner.tutor["spots"]
    learner.wait(10)
    assert (learner.tutor["words"], learner.tutor["speak"]) == (sentence, False)
    learner.send("slip", words="First choose a tile.")
    assert learner.tutor["words"] == "First choose a tile." and learner.tutor["hand"]
    learner.wait(4)
    assert learner.tutor["words"] == "Let me help. Throw the red 10."


@pytest.mark.parametrize("busy", ["speaking", "paused"])
def test_help_comes_after_a_quiet_wait(server, busy):
    learner = at_the_try(server, "sets")
    learner.wait(10)
    learner.send("learner", **{busy: True})
    learner.wait(100)
    learner.send("learner")
    learner.wait(SECONDS_BEFORE_HELP - 12)
    assert learner.tutor["hand"] is None
    learner.wait(3)
    assert learner.tutor["words"].startswith("Let me help") and learner.tutor["hand"]["drop"]


def test_the_applause_waits_for_the_praise_to_be_read(server):
    learner = at(server, "turn", 6)
    learner.send("learner", speaking=True)
    learner.move("throw", tile="K2")
    learner.wait(10)
    tutor = learner.tutor
    assert (tutor["words"], tutor["finished"], tutor["over"]) == ("You did it!", True, False)
    learner.send("learner")
    learner.wait(0.1)
    assert learner.tutor["over"]


def test_a_double_tap_on_next_passes_one_step(server):
    learner = FarLearner(server, "okey")
    for _tap in range(2):
        learner.send("go_on", done=0)
    assert learner.tutor["done"] == 1 and learner.tutor["spots"] == [{"kind": "okey"}]


def test_a_step_offers_only_its_own_buttons_and_places(server):
    tutor = at(server, "finish", 5).tutor
    assert {"runs", "teach", "undo_sort"} <= set(tutor["hidden"]) and "finish" in tutor["put_off"]
    assert at(server, "finish", 1).tutor["lit"] == [{"kind": "pile", "seat": 3}]
    tutor = at(server, "hand", 1).tutor
    assert tutor["auto_sort"] and "runs" not in tutor["hidden"] and not tutor["put_off"]


def test_keys_and_another_language_change_the_words_in_mid_step(serve):
    learner, step = at(serve(pace=Pace()), "turn", 2), NAMED["turn"].steps[2]
    learner.send("learner", keys=True)
    assert learner.tutor["words"] == step.say_by_keys
    learner.move("throw", tile="R1")
    learner.send("language", language="tr")
    with i18n.speaking("tr"):
        assert learner.tutor["words"] == i18n._(step.say_by_keys) != step.say_by_keys
        learner.copy_the_hand()
        assert learner.tutor["words"] == i18n._(step.then)
    learner.send("language", language="en")
    assert learner.tutor["words"] == step.then


@pytest.mark.parametrize("name", ["sets", "hand", "adding"])
def test_a_step_back_restores_each_position_in_turn_even_after_a_reload(server, name):
    learner, seen = FarLearner(server, name, (4, 8)), []
    assert not learner.tutor["step_back"]
    learner.learn(lambda: seen.append(position(learner)), lambda now: now["alone"] or seen[6:])
    learner = FarLearner(server, name, (4, 8), place=learner.tutor["place"])
    for before in reversed(seen):
        learner.send("step_back")
        learner.until_asked()
        assert position(learner) == before


def test_a_step_back_while_the_others_play_takes_back_only_the_throw(serve):
    learner = at(serve(pace=Pace()), "turn", 2)
    before = position(learner)
    learner.copy_the_hand()
    learner.wait(1)
    assert not learner.view["can"]
    learner.send("step_back")
    learner.wait(10)
    assert position(learner) == before


def test_a_real_hand_that_a_mascot_wins_leads_on_to_the_try(server):
    learner = at(server, "hand", 1)
    while not learner.view["result"]:
        learner.move("draw")
        learner.move("throw", tile=learner.view["rack"][-1])
        learner.until_asked()
    assert learner.view["result"]["finisher"] != 0 and learner.tutor["next"]
    assert learner.table["phase"] == "playing" and "earned" not in learner.update
    assert not learner.heard("seal") + learner.heard("opened") + learner.view["winners"]
    learner.press("next")
    assert learner.tutor["alone"] and learner.tutor["done"] == 2


@pytest.mark.parametrize(
    ("kind", "fields", "why"),
    [
        ("rack", {"rows": ["R1 R2", "R3"]}, "bad_message"),
        ("rack", {"rows": []}, "bad_message"),
        ("rack", {"rows": ["Q9" + " ." * 15] * 2}, "bad_message"),
        ("touch", {"tile": "R14"}, "bad_message"),
        ("move", {"step": 1, "move": {"move": "draw"}}, "stale"),
        *((kind, {}, "not_now") for kind in ("teach", "record", "rematch", "start", "next")),
        ("take_back", {"step": 1}, "not_now"),
        ("setup", {"clock": True}, "not_now"),
    ],
)
def test_what_cannot_be_done_is_refused_and_changes_nothing(server, kind, fields, why):
    learner = FarLearner(server, "sets")
    before = position(learner)
    assert learner.send(kind, **fields)["why"] == why and position(learner) == before


def test_an_unknown_lesson_or_shape_is_turned_away_with_the_cause(server):
    assert server.connect().arrive("lesson", lesson="x")["why"] == "no_such_table"
    ended = server.connect().arrive("lesson", lesson="turn", shape={"tiers": 2, "columns": 8})
    assert "shape" in ended["words"] and not server.dispatcher.registry.lessons


def test_a_lessons_messages_do_nothing_at_another_table(server):
    client = server.connect()
    client.arrive("create", alone=True)
    assert client.ask("step_back")["why"] == client.ask("go_on", done=0)["why"] == "not_now"


def test_nobody_can_enter_a_lesson_and_it_goes_with_its_connection(serve):
    server = serve(limits=Limits(tables_per_address=1))
    learner = at(server, "turn", 5)
    for kind in ("join", "watch"):
        assert server.connect().arrive(kind, code=learner.table["code"])["why"] == "no_such_table"
    assert server.connect().arrive("lesson", lesson="turn")["why"] == "too_many_tables"
    assert server.connect().arrive("create")["type"] == "welcome"
    learner.client.close()
    assert not server.dispatcher.registry.lessons
    learner = FarLearner(server, "turn")
    learner.send("leave")
    assert learner.heard("ended")[0]["why"] == "left" and not server.dispatcher.registry.lessons


def test_an_address_that_keeps_the_tutor_busy_is_made_to_wait(serve, monkeypatch):
    monkeypatch.setattr(allowance, "perf_counter", count(step=0.06).__next__)
    server = serve(limits=Limits(tutoring=Rate(1000, 100)))
    learner = FarLearner(server, "sets")
    for _drag in range(20):
        learner.stand(learner.rack)
    (ended,) = learner.heard("ended")
    assert (ended["why"], ended["retry"]) == ("too_fast", True)
    assert server.connect().arrive("lesson", lesson="sets")["why"] == "busy"
    assert server.connect("elsewhere").arrive("lesson", lesson="sets")["type"] == "welcome"
    server.wait(1)
    assert FarLearner(server, "sets", place=learner.tutor["place"]).tutor["done"] == 0


def test_a_lesson_is_neither_stored_nor_counted(serve, tmp_path):
    server = serve(tmp_path)
    before = set(tmp_path.rglob("*.json*"))
    FarLearner(server, "finish").learn()
    assert set(tmp_path.rglob("*.json*")) == before
    client = server.connect()
    client.arrive("create")
    assert client.ask("leaders", game="classic")["rows"] == []


def test_the_list_leads_from_each_lesson_to_the_next_and_at_last_to_a_game():
    listed = {each["name"]: each for each in lesson_list("tr")["lessons"]}
    assert list(listed) == list(NAMED) and listed["sets"]["picture"] == ["B4", "B5", "B6"]
    assert listed["turn"]["then"] == {"words": "Sonraki ders", "lesson": "sets", "rules": None}
    assert listed["hand"]["then"]["rules"]["points"] == 10
    assert listed["penalties"]["then"]["rules"]["game"] == "101"
