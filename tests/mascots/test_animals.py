"""The animals that stand for people: their shapes, their good temper and their hats."""

from itertools import combinations

import pygame
import pytest
from pygame import Surface, Vector2

from okey.mascots import MASCOTS
from okey.play.names import AVATARS
from okey.progress.looks import looks_for
from okey_scenes.mascots import THROW_RELEASE, Mood, Puppet, bust
from okey_scenes.mascots.rig import load_clips
from okey_scenes.ui.canvas import Canvas

SEAT = Vector2(160, 240)
CANVAS = Canvas(Surface((1280, 720), pygame.SRCALPHA))
HATS = [look.name for look in looks_for("animal") if look.name]
each_animal = pytest.mark.parametrize("name", AVATARS)


def posed(name, mood, seconds=None, target=None):
    puppet = Puppet(name, SEAT)
    puppet.play(mood, target=target)
    for _ in range(10):
        puppet.update((seconds or load_clips(name)[mood].still) / 10)
    return puppet


def photo(puppet, hat=""):
    puppet.own_hat = lambda: hat
    frame = CANVAS.surface.subsurface(0, 0, 320, 280)
    frame.fill((0, 0, 0, 0))
    puppet.draw_body(CANVAS)
    return frame.copy()


def test_no_two_figures_have_nearly_the_same_silhouette():
    shapes = [pygame.mask.from_surface(photo(Puppet(n, SEAT))) for n in (*AVATARS, *MASCOTS)]
    for one, other in combinations(shapes, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.85


@pytest.mark.parametrize("name", [*AVATARS, *MASCOTS])
def test_no_applause_and_nothing_that_a_persons_animal_does_is_miserable(name):
    clips = load_clips(name)
    for clip in clips.values() if name in AVATARS else [clips[Mood.CLAP]]:
        shown = {drawing for _times, drawings in clip.swaps.values() for drawing in drawings}
        assert shown.isdisjoint({"cloud", "cry", "wail", "frown", "sad", "hidden"})


def test_a_shared_mood_takes_each_animals_tempo_unless_it_goes_with_a_tile():
    snail, dragonfly = load_clips("snail"), load_clips("dragonfly")
    assert snail[Mood.WAVE].seconds > 2 * dragonfly[Mood.WAVE].seconds
    assert snail[Mood.THROW] == dragonfly[Mood.THROW]


@each_animal
@pytest.mark.parametrize("way", [(-300, 60), (300, 60), (200, -200)])
def test_a_tile_leaves_a_hand_that_has_gone_out_towards_the_pile(name, way):
    pile = SEAT + way
    thrown_from = posed(name, Mood.THROW, THROW_RELEASE, pile).hand
    assert thrown_from.distance_to(pile) < (SEAT - (0, 70)).distance_to(pile) - 30


@each_animal
def test_in_every_mood_each_hat_rests_on_the_head_and_leaves_the_eyes_clear(name):
    def pupils(picture):
        dark = pygame.mask.from_threshold(picture, "#2A1C18", (3, 3, 3))
        return sum(patch.count() for patch in dark.connected_components(20))

    for mood in Mood:
        puppet = posed(name, mood)
        bare = photo(puppet)
        assert bare.get_at(puppet.top_of_head + Vector2(0, 2)).a == 255, mood
        for hat in HATS:
            dressed = photo(puppet, hat)
            assert pupils(dressed) >= 0.97 * pupils(bare), (mood, hat)
            crown = puppet.top_of_head - (0, 8)
            assert dressed.get_at(crown) != bare.get_at(crown), (mood, hat)


@each_animal
def test_a_bust_keeps_to_its_square_in_any_hat(name):
    busts = [bust(CANVAS, name, 60, hat).surface for hat in ("", *HATS)]
    assert all(54 <= max(picture.size) <= 62 for picture in busts)
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in busts}) == len(busts)
