"""The rule book says what holds at a table, and its pictures are true."""

from dataclasses import replace

import pytest

from okey.engine import CAFE_PENALTIES, Rules, is_pair, is_set
from okey.engine.rules import HOUSE_RULES
from okey.play.rule_book import BOOKS, pages_at, pages_of
from okey.play.rule_book.points import OKEY
from tools.support.driver import dealt
from tools.support.menus import press

CHANGES = [
    (key, value)
    for key, rule in HOUSE_RULES.items()
    for value, _label in rule.choices
    if value != getattr(Rules(game=rule.game), key)
]


def points(pages):
    return [point for page in pages for point in page.points]


def read(pages):
    return " ".join(point.words for point in points(pages))


@pytest.mark.parametrize(("key", "value"), CHANGES)
def test_every_house_rule_changes_the_book_and_leaves_its_pictures_true(key, value):
    game = HOUSE_RULES[key].game
    usual = Rules(game=game, teams=True, rising_opening=key == "rising_over_partner")
    rules = replace(usual, **{key: value})
    assert read(pages_at(rules)) != read(pages_at(usual))
    for point in points(pages_at(rules)):
        if point.claim == "pairs":
            assert all(is_pair(block, OKEY) for block in point.blocks)
        elif point.claim:
            found = {is_set(b, OKEY, run_12_13_1=rules.run_12_13_1) for b in point.blocks}
            assert found == {point.claim == "sets"}


def test_the_titles_book_knows_every_rule_of_101():
    shown = {(point.picture, str(point.when)) for point in points(pages_of("101"))}
    missing = [p for p in points(BOOKS["101"]) if (p.picture, str(p.when)) not in shown]
    assert [point.words for point in missing] == []


def test_rules_that_mean_nothing_at_a_table_are_left_out():
    swapping = Rules(game="101", **CAFE_PENALTIES)
    for words in ("wins an okey", "could win an okey", "okey in a group"):
        assert words in read(pages_at(swapping))
        assert words not in read(pages_at(replace(swapping, okey_swap="off")))
    assert "partner" not in read(pages_at(Rules(game="101", rising_opening=True))).lower()


def test_values_that_no_menu_offers_are_given_as_they_are(games):
    rules = Rules(game="101", add_limit=3, big_opening=160)
    assert "no more than 3 " in read(pages_at(rules)) and "160 points" in read(pages_at(rules))
    game = games.open(record=dealt(rules=rules), size=(480, 270))
    game.until_my_move()
    press(game, "menu", "rules", "in force")
    game.picture()
    told = game.scene.spoken()
    assert "Own rules" in told and "Limit on adding: 3." in told and "Big opening: 160." in told
    assert "Rise over your partner" not in told
