import io

import pygame
import pytest
from pygame import Surface

from okey.steps import finished
from okey_scenes.ui.canvas import read_art
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.svg import rasterised, view_box
from okey_scenes.ui.workshop import NOTHING, Allowance, Workshop


class Bench:
    """Each piece of work takes one tick of its clock."""

    def __init__(self):
        self.workshop, self.done = Workshop(1_000_000), []

    def frame(self, ticks, owed=False):
        return self.workshop.within(Allowance(lambda: len(self.done), len(self.done) + ticks, owed))

    def simple(self, name):
        def make():
            self.done.append(name)
            return Sprite(Surface((1, 1)), (0, 0))

        return self.workshop.get(name, make)

    def long(self):
        def steps():
            for step in range(5):
                self.done.append(step)
                yield
            return self.simple("last")

        return self.workshop.get("long", steps)


def test_what_does_not_fit_in_a_frame_comes_in_the_next():
    bench = Bench()
    with bench.frame(2):
        assert [bench.simple(name) is NOTHING for name in "abca"] == [False, False, True, False]
    with bench.frame(2):
        assert bench.simple("c") is not NOTHING
    assert bench.done == ["a", "b", "c"]


def test_long_work_goes_on_from_where_it_stopped_even_when_it_is_wanted_at_once():
    bench = Bench()
    for done in ([0, 1], [0, 1, 2, 3]):
        with bench.frame(2):
            assert bench.long() is NOTHING
        assert bench.done == done
    assert bench.long() is not NOTHING
    assert bench.done == [0, 1, 2, 3, 4, "last"]


def test_no_picture_is_kept_that_lacks_a_part():
    bench, parts = Bench(), []

    def whole():
        parts[:] = [bench.simple(name) for name in "abc"]
        return parts[0]

    with bench.frame(2):
        assert bench.workshop.get("whole", whole) is NOTHING
    with bench.frame(2):
        assert bench.workshop.get("whole", whole) is not NOTHING
    assert NOTHING not in parts
    assert bench.done == ["a", "b", "c"]


def test_a_part_that_two_pictures_make_at_once_takes_its_room_only_once():
    workshop = Workshop(8)

    def part():
        yield
        return Sprite(Surface((1, 1)), (0, 0))

    both = [workshop.keeping("part", part()) for _picture in range(2)]
    for steps in both:
        next(steps)
    *_, made = map(finished, both)
    workshop.get("other", part)
    assert workshop.get("part", part) is made


def test_a_computer_with_no_time_to_spare_still_takes_the_step_that_it_is_owed():
    bench = Bench()
    with bench.frame(0, owed=True):
        assert [bench.simple(name) is NOTHING for name in "ab"] == [False, True]


@pytest.mark.parametrize("name", ["table/rack.svg", "party/rays-okey.svg", "curtain.svg"])
def test_a_picture_drawn_in_bands_has_no_seams(name):
    source = read_art(name)
    size = tuple(round(0.9 * side) for side in view_box(source).size)
    assert len(list(rasterised(source, size))) > 1
    banded = finished(rasterised(source, size))
    whole = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).premul_alpha()
    assert banded.size == whole.size
    pairs = zip(*(pygame.image.tobytes(each, "RGBA") for each in (banded, whole)), strict=True)
    # The rasteriser drifts by a fraction of a pixel along a long slope, so edges differ a little.
    assert max(abs(one - other) for one, other in pairs) < 64
