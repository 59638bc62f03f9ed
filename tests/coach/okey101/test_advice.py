from dataclasses import replace
from pathlib import Path

import pytest

from okey.coach.advice import advise
from okey.coach.claims import words_for
from okey.coach.okey101.advice import reasoned_move
from okey.coach.okey101.reasons import Why
from okey.engine import (
    CAFE_PENALTIES,
    Add,
    Draw,
    GiveBack,
    Lay,
    Opening,
    Swap,
    Swapped,
    Take,
    Throw,
    Tile,
    queries,
    view_for,
)
from okey.engine.okey101.charges import rack_points
from okey.engine.table_sets import okey_standing_for
from okey.play.record import read_record, replay
from okey.solver import best_opening, best_turn
from okey.solver.turns import plan_for
from tools.support.hands import penalties
from tools.support.hands.okey101 import seen, turns
from tools.support.positions import move_from
from tools.support.throw_claims import check_a_throw


def followed(view):
    """The view once the advice has been followed up to the throw, and that throw."""
    while isinstance(move := reasoned_move(view)[0], Take | Lay | Add | Swap):
        view = queries.after(view, move)
    return view, move


def points(view, rack):
    return best_opening(rack, view.okey, run_12_13_1=view.rules.run_12_13_1).points


def holds_for_a_fetch(view, move, claim):
    if claim.why is Why.DRAW_GAVE_BACK:
        return move == Draw() and Take.kind not in view.can
    holding = view if view.taken else queries.after(view, Take())
    turn, opened = queries.turn_of(holding), view.openings[view.seat]
    assert claim.tile is holding.taken
    if move == Take():
        end, throw = followed(view)
        assert throw != GiveBack() and end.taken is None
        made = end.openings[view.seat]
        opened_with = None if opened else (made.pairs, made.value, paid(view, end, "feed"))
        return {
            Why.TAKE_TO_FINISH: len(end.rack) == 1,
            Why.TAKE_TO_OPEN: opened_with == (False, claim.count, 0),
            Why.TAKE_TO_FINE: opened_with == (False, claim.count, claim.points or None),
            Why.TAKE_FOR_PAIRS: opened_with == (True, claim.count, 0),
            Why.TAKE_TO_FINE_PAIRS: opened_with == (True, claim.count, claim.points or None),
            Why.TAKE_FOR_OKEY: any(
                isinstance(e, Swapped) for e in end.history[len(view.history) :]
            ),
            Why.TAKE_TO_PLAY: bool(opened),
        }[claim.why]
    assert move == (GiveBack() if view.taken else Draw())
    match claim.why:
        case Why.DRAW_ONLY_PAIRS | Why.GIVE_BACK_PAIRS:
            return not opened and plan_for(turn, pairs=True) and not plan_for(turn)
        case Why.DRAW_UNDER_PARTNER | Why.DRAW_UNDER_RIVAL:
            seats = [
                at for at, made in enumerate(view.openings) if made and made.value == claim.needed
            ]
            ours = view.rules.teams and seats == [(view.seat + 2) % 4]
            assert seats and ours == (claim.why is Why.DRAW_UNDER_PARTNER)
            return 101 <= points(view, view.rack) == claim.count <= claim.needed
        case Why.DRAW_SPOILS:
            return len(plan_for(turn).left) > len(plan_for(queries.turn_of(view)).left)
        case Why.DRAW_CANNOT_OPEN | Why.DRAW_NO_PLACE:
            return best_turn(holding) is None and bool(opened) == (claim.why is Why.DRAW_NO_PLACE)
    return claim.why is Why.GIVE_BACK and best_turn(holding) is None


def paid(view, then, why):
    return sum(p.points for p in then.penalties[len(view.penalties) :] if p.why == why)


def can_be_won(view, sets):
    return any(okey_standing_for(s, t, view.okey) is not None for s in sets for t in view.unseen())


def holds_for_an_opening(view, then, claim):
    made, partner = then.openings[view.seat], view.openings[(view.seat + 2) % view.rules.players]
    with_okey, new = view.okey in claim.about, then.sets[len(view.sets) :]
    assert not view.openings[view.seat] and made.value == claim.count
    assert made.pairs == claim.why.name.endswith("PAIRS")
    match claim.why:
        case Why.OPEN_BIG | Why.OPEN_BIG_PAIRS:
            return paid(view, then, "big_opening") == claim.points < 0
        case Why.OPEN_TO_FINE:
            return paid(view, then, "feed") == claim.points > 0 and claim.tile is view.taken
        case Why.OPEN_UNDER_PARTNER:
            return view.rules.teams and partner.value == claim.needed >= made.value
        case Why.OPEN_LOW:
            beaten = replace(then, seat=(view.seat + 2) % 4).points_to_open == made.value + 1
            return beaten and not partner and isinstance(reasoned_move(then)[0], Lay | Add)
        case Why.OPEN_KEEPING_OKEY:
            return not with_okey and view.okey in followed(then)[0].rack
        case Why.OPEN_SAFELY:
            return with_okey and not can_be_won(then, new)
    return not paid(view, then, "big_opening")


def holds_for_a_table_move(view, move, claim):
    then = queries.after(view, move)
    if claim.why.name.startswith("OPEN"):
        return holds_for_an_opening(view, then, claim)
    assert claim.why.name.startswith(move.kind.upper())
    match claim.why:
        case Why.LAY_TO_FINISH | Why.ADD_TO_FINISH | Why.SWAP_TO_FINISH:
            return len(followed(then)[0].rack) == 1
        case Why.LAY_TO_DOUBLE:
            end, last = followed(then)
            return queries.after(end, Throw(last.tile)).result.in_one_turn
        case Why.LAY:
            gone = rack_points(view.rack, view.okey) - rack_points(then.rack, view.okey)
            return gone == claim.count
        case Why.SWAP | Why.SWAP_TO_FINE:
            fined = paid(view, then, "lost_okey")
            assert bool(fined) == (claim.why is Why.SWAP_TO_FINE)
            return move.tile is claim.tile and fined == claim.points
    assert move.tile.tile is claim.tile
    assert (claim.tile is view.okey) == claim.why.name.startswith("ADD_OKEY") or claim.kept
    match claim.why:
        case Why.ADD_OKEY_SAFELY:
            return not can_be_won(then, [then.sets[move.set]])
        case Why.ADD_THEN_SWAP:
            return move.set in set(queries.wins_okey(then, claim.kept)) - set(
                queries.wins_okey(view, claim.kept)
            )
        case Why.ADD_TO_LIMIT:
            waits = move.set not in [add.set for add in queries.additions(then, claim.kept)]
            fits = move.set in queries.fits(then, claim.kept)
            return waits and fits and claim.count == view.rules.add_limit
    return True


def holds_for_a_throw(view, move, claim):
    assert claim.tile is move.tile
    if claim.why in (Why.FINISH, Why.FINISH_WITH_OKEY):
        with_okey = claim.why is Why.FINISH_WITH_OKEY
        return view.rack == (move.tile,) and (move.tile is view.okey) == with_okey
    assert claim.why is Why.ALL_COSTLY or not queries.throw_penalty(view, move.tile)
    return check_a_throw(view, claim)


def check(view):
    move, claim = reasoned_move(view)
    assert queries.why_not(view, move) is None
    assert set(claim.about) <= set(view.rack)
    assert len(words_for(claim)) < 105
    if isinstance(move, Take | Draw | GiveBack):
        holds = holds_for_a_fetch
    else:
        holds = holds_for_a_table_move if isinstance(move, Lay | Add | Swap) else holds_for_a_throw
    assert holds(view, move, claim), (claim, view)
    return claim.why


def test_every_claim_is_true_in_a_sample_of_real_positions():
    assert len({check(view) for view, _move in turns()[::4]}) >= 12


@pytest.mark.thorough
def test_every_claim_is_true_in_the_positions_of_real_hands():
    costly = [turn for hand, _end in penalties.hands(3) for turn in hand]
    reasons = [check(view) for view, _move in (*turns(), *costly)]
    assert len(set(reasons)) >= 25
    assert reasons.count(Why.SAFE) < len(reasons) / 20


@pytest.mark.parametrize(
    ("position", "more", "words"),
    [
        (("K2", "R1 R2 R3"), {"offered": "R4"}, "Take the red 4: with it you can finish!"),
        (("K2 K13 Y5", "R1 R2 R3"), {}, "Throw the black 13: high tiles cost the most"),
        (("B7", "R1 R2 R3"), {}, "Your last tile is the okey."),
        (("R2 K5 Y9 Y1", "R1 B7=R2 R3"), {}, "Put your red 2 in this set"),
        (("R4 K5", "R1 R2 R3"), {}, "Add the red 4 here: you can finish this turn!"),
        (("R4 K1 K9", "R1 R2 R3"), {"opened": None}, "Throw the black 1. The red 4 fits"),
        (("R4 B7", "R1 R2 R3"), {"opened": None}, "Any throw costs 101 this turn. Throw the red 4"),
    ],
)
def test_it_says_why_in_plain_words(position, more, words):
    check(view := seen(*position, **more))
    assert advise(view).words.startswith(words)


def test_it_helps_a_player_who_took_a_useless_tile():
    holding = queries.after(seen("K2 K9 Y5", "R1 R2 R3", offered="Y12"), Take())
    assert check(holding) is Why.GIVE_BACK
    assert check(queries.after(holding, GiveBack())) is Why.DRAW_GAVE_BACK


def test_it_points_at_the_throw_and_at_the_tile_to_keep():
    advice = advise(seen("R4 K9", "R1 R2 R3", opened=None))
    assert (advice.move, advice.tiles) == (Throw(Tile.K9), (Tile.K9, Tile.R4))


OPENS = "R11 R12 R13 K10 Y10 B10 K12 Y12 B12"
SPARE = "Y1 K4 B2"
CLOSED = {"opened": None, **CAFE_PENALTIES}


@pytest.mark.parametrize(
    ("position", "more", "words"),
    [
        (
            (f"R11 R12 K10 Y10 B10 K12 Y12 B12 {SPARE}",),
            {**CLOSED, "offered": "R13"},
            "Take the red 13: these sets open with 102, and its thrower pays 130!",
        ),
        (
            (f"R1 R1 Y4 Y4 K6 K6 B9 B9 R8 {SPARE}",),
            {**CLOSED, "offered": "R8", "stock": 0},
            "Take the red 8: these pairs open, and its thrower pays 160!",
        ),
        (
            (f"{OPENS} K13 Y13 B13 R3 R4 R5 {SPARE}",),
            CLOSED,
            "These sets make 153: a big opening! Open, and score −101.",
        ),
        (
            (f"Y9 K9 {SPARE}", "R9 B9 B7=K9 | R1 R2 R3"),
            CAFE_PENALTIES,
            "9 to make four. Then your",
        ),
        (
            (f"R2 {SPARE}", "R1 B7=R2 R3"),
            CAFE_PENALTIES,
            "you win its okey, and a rival pays 101!",
        ),
        (
            (f"R2 {SPARE}", "R1 B7=R2 R3"),
            CLOSED,
            "The red 2 can win an okey, so throwing it costs 101.",
        ),
        (
            ("K4 K13 Y1", "R1 B7=R2 R3"),
            {**CAFE_PENALTIES, "offered": "R2"},
            "Take the red 2: it wins you an okey from the table!",
        ),
        ((f"{OPENS} Y1",), CLOSED, "open and finish in one turn, and that counts double!"),
        ((f"{OPENS} Y1", "R1 R2 R3"), CLOSED, "Lay these: you can finish this turn!"),
    ],
)
def test_it_knows_the_cafes_rules(position, more, words):
    check(view := seen(*position, **more))
    assert words in advise(view).words


def test_it_says_which_tile_the_add_limit_keeps_back():
    view = seen(f"R4 R5 R6 {SPARE}", "R1 R2 R3", opened="pairs", **CAFE_PENALTIES)
    said = []
    for move in ("add 0 R4", "add 0 R5", None):
        said.append(check(view))
        view = move and queries.after(view, move_from(move))
    assert said == [Why.ADD, Why.ADD_TO_LIMIT, Why.KEEP_LIMITED]


@pytest.mark.parametrize(
    ("over_partner", "offered", "words"),
    [
        (False, None, "These sets make 102. Open: you need not beat your partner's 120."),
        (True, "B4", "Draw from the stock. These sets make 102, but must beat your partner's 120."),
    ],
)
def test_it_knows_whether_a_partners_opening_must_be_beaten(over_partner, offered, words):
    rules = {"teams": True, "rising_opening": True, "rising_over_partner": over_partner}
    view = seen(f"{OPENS} {SPARE}", opened=None, offered=offered, **rules)
    check(view := replace(view, openings=(None, None, Opening(False, 120, 2), None)))
    assert advise(view).words == words


@pytest.mark.parametrize(("owner", "why"), [(1, Why.GIVES_OKEY), (2, Why.GIVES_PARTNERS_OKEY)])
def test_it_keeps_back_the_tile_that_would_win_the_next_player_an_okey(owner, why):
    view = seen("R12 K2 K3", "R11 B7=R12 R13", opened=None, teams=True)
    assert check(view := replace(view, sets=(replace(view.sets[0], owner=owner),))) is why
    assert advise(view).move != Throw(Tile.R12)


def test_it_opens_low_where_the_partner_must_beat_the_opening():
    view = seen(f"{OPENS} R3 R4 R5 {SPARE}", opened=None, teams=True, rising_opening=True)
    rivals = (None, Opening(True, 5, 1), None, Opening(True, 6, 3))
    assert check(view := replace(view, openings=rivals)) is Why.OPEN_LOW
    assert advise(view).words.startswith("Open with just these, for 102")


def test_it_keeps_an_okey_off_the_table_where_losing_it_costs():
    assert check(seen(f"{OPENS} B7 R3 R5 Y1 K4", **CLOSED)) is Why.OPEN_KEEPING_OKEY
    assert check(seen("B7 K13 Y1 K4 B2", "R5 R6 R7", **CAFE_PENALTIES)) is Why.HIDES_OKEY


def test_a_set_is_broken_on_the_last_turn_for_safety_and_not_for_its_friends():
    record = read_record(Path(__file__).parents[2] / "cases" / "101-last-turn.jsonl")
    view = view_for(replay(record), 0)
    move, claim = reasoned_move(view)
    assert (view.stock, move, claim.why) == (1, Throw(Tile.R3), Why.TOO_LATE)
    assert check_a_throw(view, claim)
    assert reasoned_move(replace(view, stock=12))[1].why is not Why.TOO_LATE
