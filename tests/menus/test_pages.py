import pytest

from okey.engine import is_pair, is_set
from okey_scenes.menus.pages import BOOKS, OKEY

CLAIMS = [p for book in BOOKS.values() for page in book for p in page.points if p.claim]


@pytest.mark.parametrize("point", CLAIMS, ids=lambda point: point.picture)
def test_the_pictures_in_the_rules_are_what_they_claim_to_be(point):
    judge = is_pair if point.claim == "pairs" else is_set
    assert {judge(block, OKEY) for block in point.blocks} == {point.claim != "not sets"}
