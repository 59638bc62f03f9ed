"""A sentence runs as its language does, and a name in it as the name does."""

import pytest

from okey import i18n
from okey.direction import isolated, with_names_isolated
from okey.i18n import _
from okey.play.names import own_name
from okey.play.seating import Player
from okey.rooms.talk import words_for
from okey_scenes.speech.phrasing import listed, plain
from tools.support.reading import drawn_order

LAYLA, SALMA = "ليلى", "سلمى"


def named(name):
    return own_name(Player(name=name))


@pytest.fixture
def seen(games):
    game = games.open()

    def order(words, **room):
        lines = drawn_order(game, words, **room)
        return lines if room else lines[0]

    return order


@pytest.mark.parametrize("language", ["en", "tr", "hi"])
def test_a_gift_between_two_arabic_names_still_starts_with_its_giver_on_the_left(seen, language):
    i18n.set_language(language)
    words = seen(words_for("gift", "tea", named(LAYLA), named(SALMA)))
    expected = seen(words_for("gift", "tea", "G", "R"))
    assert "".join(words) == "".join(expected).replace("G", LAYLA).replace("R", SALMA)


def test_a_number_or_a_name_after_an_arabic_name_stays_after_it(seen):
    assert seen(f"{named(LAYLA)} 101 ceza yedi.") == [LAYLA, "101", "ceza", "yedi."]
    assert seen(listed(named(LAYLA), named(SALMA))) == [LAYLA, ",", SALMA]
    assert seen(f"{named(LAYLA)} 12") == [LAYLA, "12"]


def test_an_arabic_sentence_runs_from_the_right_whatever_latin_names_are_in_it(seen):
    i18n.set_language("ar")
    assert seen(listed(named("Ada"), named("Bo"))) == ["Bo", "،", "Ada"]
    assert seen(f"{named('Ada')} 101 نقطة") == ["نقطة", "101", "Ada"]
    assert seen(f"دور {named('Ada 2!')}.") == [".", "Ada", "2!", "دور"]


def test_numbers_that_end_an_arabic_sentence_on_a_line_of_their_own_run_from_the_right(seen):
    i18n.set_language("ar")
    assert "".join(seen("نقاط البداية\n10، 20.", width=1200)[1]) == ".20،10"


def test_a_name_keeps_its_own_direction_alone_and_in_a_sentence(seen):
    assert seen(named(f"{LAYLA} Ada")) == ["Ada", LAYLA]
    assert seen(f"{LAYLA} 2") == ["2", LAYLA]
    assert seen(_("{name} wins!").format(name=named(f"{LAYLA} Bo"))) == ["Bo", LAYLA, "wins!"]
    i18n.set_language("ar")
    assert seen(named(f"Ada {LAYLA}")) == ["Ada", LAYLA]


def test_typed_words_keep_their_direction_on_every_line_that_they_wrap_to(seen):
    lines = seen(isolated(f"{LAYLA} {SALMA} Bo {LAYLA}"), width=100)
    assert lines == [[SALMA, LAYLA], [LAYLA, "Bo"]]


def test_names_are_found_in_a_sentence_from_the_server(seen):
    words = with_names_isolated(f"{LAYLA} 20 saniyedir yok.", ["", "Ada (", LAYLA])
    assert seen(words) == [LAYLA, "20", "saniyedir", "yok."]


def test_the_marks_are_neither_stored_nor_spoken_nor_added_where_nothing_mixes():
    assert named(LAYLA) == LAYLA
    assert plain(f"{named(LAYLA)} wins!") == f"{LAYLA} wins!"
    assert f"{named('Ayşe')} wins!" == "Ayşe wins!"
