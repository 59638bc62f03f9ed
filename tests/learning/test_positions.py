"""What the lessons say of their positions, held against the engine and the solver."""

from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest

from okey import words
from okey.engine import (
    Add,
    Draw,
    Finish,
    GiveBack,
    Placed,
    Show,
    Take,
    Throw,
    Tile,
    is_set,
    parse_tiles,
    queries,
)
from okey.engine.scoring import finish_points
from okey.engine.tiles import without
from okey.play import hints, objections
from okey.play.gathering import gather, gather_any, standing_sets
from okey.play.lessons import lessons
from okey.play.rack import Rack
from okey.solver import helpers
from okey_scenes.learning.menu import start_lesson
from tools.support.learner import learn

every_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
_ASKED = {}


@pytest.fixture
def asked(games, lesson, quick_help):
    """Each step, with the view and the rack at which it is asked, and whether it is the try's."""
    if lesson.name not in _ASKED:
        game, seen = games.open(size=(320, 180), step=0.1), []
        start_lesson(game.app, lesson)
        learn(
            game,
            lambda: seen.append(
                (game.scene.tutor.step, game.table.view, game.table.rack, game.scene.alone)
            ),
        )
        _ASKED[lesson.name] = [each for each in seen if each[0].deed != "play"]
    return _ASKED[lesson.name]


def every_move(view):
    yield from (Draw(), Take(), Show(), GiveBack())
    for tile in set(view.rack):
        yield from (Throw(tile), Finish(tile))
        yield from (Add(at, Placed(tile, tile)) for at in range(len(view.sets)))


def usable(view, tile):
    return bool(queries.fits(view, tile)) if view.sets else tile in helpers(view.rack, view.okey)


def in_a_set(view, tile):
    others = combinations(without(view.rack, tile), 2)
    return any(is_set(order, view.okey) for two in others for order in permutations((tile, *two)))


CLAIMS = {
    objections.HELPS: lambda view, tile: tile is view.offered and usable(view, tile),
    objections.NO_HELP: lambda view, tile: tile is view.offered and not usable(view, tile),
    objections.IS_OKEY: lambda view, tile: tile is view.okey,
    objections.IN_A_SET: in_a_set,
    objections.HAS_TWIN: lambda view, tile: view.rack.count(tile) == 2,
    objections.NEEDED: lambda view, tile: any(
        in_a_set(replace(view, rack=(*view.rack, wanted)), tile)
        for wanted in Tile
        if wanted is not view.okey
    ),
    objections.COSTS: lambda view, tile: queries.throw_penalty(view, tile) == 101,
    objections.FITS_TOO: queries.additions,
    objections.TAKEN_FITS: queries.additions,
    objections.STILL_FITS: lambda view, _tile: hints.fitting(view),
    objections.CAN_FINISH: lambda view, _tile: hints.finishes(view),
}


@every_lesson
def test_each_objection_is_true_of_the_position(asked):
    for step, view, rack, _alone in asked:
        for move in every_move(view):
            said = objections.objection(step, move, view, rack)
            about = move.tile.tile if isinstance(move, Add) else getattr(move, "tile", None)
            tile = about or view.offered or view.taken or view.indicator
            for claim, holds in CLAIMS.items():
                if said == claim.format(tile=words.tile_name(tile)):
                    assert holds(view, tile), (step.say, said)


@every_lesson
def test_a_try_takes_every_right_move_and_no_other(asked, lesson):
    tried = [each for each in asked if each[-1]]
    assert tried and tried[0][1].rack != asked[0][1].rack
    for step, view, rack, _alone in tried:
        legal = [move for move in every_move(view) if not queries.why_not(view, move)]
        taken = {m for m in legal if not objections.objection(step, m, view, rack)}
        assert taken == {move for move in legal if is_right(step, move, view, lesson)}, step.say


def is_right(step, move, view, lesson):
    match step.deed, move:
        case "draw" | "take", Draw() | Take():
            return isinstance(move, Take) == usable(view, view.offered)
        case "throw", Throw(tile) if lesson.game == "101":
            return not queries.fits(view, tile)
        case "throw", Throw(tile):
            return view.rack.count(tile) == 1 and not in_a_set(view, tile)
        case "finish", Throw():
            return len(view.rack) == 1
    return move.kind == step.deed or (step.deed, move.kind) == ("throw", "add")


@every_lesson
def test_however_the_rack_is_jumbled_the_hand_finds_a_way_to_the_set(asked):
    random = Random(1)
    for step, view, rack, _alone in asked:
        for columns in (14, 16) if step.deed in ("make", "build") else ():
            cells = [piece for _, piece in rack]
            cells += [None] * (2 * columns - len(cells))
            random.shuffle(cells)
            jumble = Rack((tuple(cells[:columns]), tuple(cells[columns:])))
            for _ in range(16):
                if len(standing_sets(jumble, view, step.tiles)) >= step.sets:
                    break
                way = (gather if step.deed == "make" else gather_any)(jumble, view, step.tiles)
                assert jumble[way.to] is None
                jumble = jumble.placed((way.piece,), *way.to)
            else:
                pytest.fail(f"no way to {step.do} from {jumble.rows()}")


def test_drawing_in_place_of_a_useless_take_is_not_told_that_the_tile_is_needed(games):
    game = games.open(step=0.1)
    start_lesson(game.app, next(lesson for lesson in lessons() if lesson.name == "adding"))
    learn(game, until=lambda scene: scene.tutor.deed == "take" and scene.tutor.at)
    game.click("stock")
    assert game.table.teaching.words == "This time, take Shelly's tile and see what happens."


@pytest.mark.parametrize("game", ["classic", "101"])
def test_the_cards_show_a_real_win_and_real_scores_and_the_goal_comes_first(game):
    course = [lesson for lesson in lessons() if lesson.game == game]
    rules, cards = course[0].rules, [s.card for each in course for s in each.steps if s.card]
    assert course[0].steps[0].card.sets
    assert {card.ends_game for card in cards if card.after} == {False, True}
    for card in cards:
        if card.sets:
            sets = [parse_tiles(tiles) for tiles in card.sets]
            assert all(is_set(tiles, Tile.R6) for tiles in sets)
            assert sum(map(len, sets)) == rules.rack_size
            continue
        mine, *theirs = (now - was for was, now in zip(card.before, card.after, strict=True))
        if game == "101":
            assert mine == -101 and min(theirs) > 0
        else:
            cost = finish_points(rules, with_okey=False, with_pairs=False)
            assert (mine, set(theirs)) == (0, {-cost}) and card.ends_game == (0 in card.after)
        assert card.winner(rules) == 0
