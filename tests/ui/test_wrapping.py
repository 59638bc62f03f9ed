import pygame
import pytest

from okey_scenes.ui.text import BODY, fit, width_of


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def lines(text, room_for):
    return fit(text, BODY, width_of(room_for, BODY) + 8, 500).lines


def test_a_last_word_is_not_left_alone_on_its_line():
    text = "It makes a pair. Seven pairs win!"
    assert lines(text, text.removesuffix(" win!")) == ("It makes a pair. Seven", "pairs win!")


def test_a_long_last_word_takes_no_company_that_would_not_fit():
    assert lines("I go to my grandmother's", "grandmother's") == ("I go to my", "grandmother's")
