import shutil
from xml.etree import ElementTree

import pygame
import pytest
from pygame import Rect, Surface

import okey_assets
from okey_scenes.pond import Pond, Vista
from okey_scenes.ui.canvas import Canvas

HOLE = (255, 0, 255)
TABLE = Rect(180, 146, 920, 554)
STEAM = Rect(1030, 265, 40, 65)
OPEN_WATER = (150, 270)


@pytest.fixture(scope="module")
def canvas():
    return Canvas(Surface((1280, 720)))


def shot(pond, canvas):
    canvas.surface.fill(HOLE)
    pond.draw(canvas)
    return canvas.surface.copy()


def changes(before, after):
    mask = pygame.mask.from_threshold(before, (0, 0, 0), (1, 1, 1, 255), after)
    mask.invert()
    return mask


def count_in(mask, box):
    return mask.overlap_area(pygame.Mask(box.size, fill=True), box.topleft)


def edited_map(folder, edit):
    for part in ("maps", "art/pond"):
        shutil.copytree(okey_assets.ROOT / part, folder / part)
    path = folder / "maps" / "pond.tmx"
    tree = ElementTree.parse(path)
    edit(tree.getroot())
    tree.write(path)
    return path


@pytest.mark.parametrize("vista", [Vista.TITLE, Vista.TABLE])
@pytest.mark.parametrize("evening", [False, True])
@pytest.mark.parametrize("size", [(333, 251), (1500, 90), (90, 1500), (2000, 3), (3, 900), (1, 1)])
def test_the_pond_fills_a_window_of_any_shape(vista, evening, size):
    picture = shot(Pond(vista, evening), Canvas(Surface(size)))
    for unpainted in (HOLE, (0, 0, 0)):
        assert pygame.mask.from_threshold(picture, unpainted, (2, 2, 2, 255)).count() == 0


def test_moving_a_prop_in_the_map_moves_it_on_screen(canvas, tmp_path):
    def move_the_tea(root):
        tea = root.find(".//object[@name='tea']")
        tea.set("x", str(float(tea.get("x")) - 400))

    before = shot(Pond(Vista.TABLE), canvas)
    after = shot(Pond(Vista.TABLE, path=edited_map(tmp_path, move_the_tea)), canvas)
    tea = before.get_at((1049, 360))
    assert tea.r > 2 * tea.g
    assert after.get_at((649, 360)) == tea
    assert after.get_at((1049, 360)).g > after.get_at((1049, 360)).r


def test_a_prop_flipped_in_the_map_is_flipped_on_screen(canvas, tmp_path):
    def flip_the_tea(root):
        tea = root.find(".//object[@name='tea']")
        tea.set("gid", str(int(tea.get("gid")) | 1 << 31))

    before = shot(Pond(Vista.TABLE), canvas)
    after = shot(Pond(Vista.TABLE, path=edited_map(tmp_path, flip_the_tea)), canvas)
    assert after.get_at((1034, 372)) == before.get_at((1065, 372)) != before.get_at((1034, 372))


@pytest.mark.parametrize("evening", [False, True])
def test_only_the_steam_moves_over_the_table(canvas, evening):
    pond = Pond(Vista.TABLE, evening)
    first = shot(pond, canvas)
    for _ in range(60):
        pond.ripple((170, 300))
        pond.update(0.83)
        moved = changes(first, shot(pond, canvas))
        # The table's corners are round.
        for part in (TABLE.inflate(0, -72), TABLE.inflate(-72, 0)):
            assert count_in(moved, part) == count_in(moved, STEAM) < moved.count()
    assert count_in(moved, STEAM) > 0


def test_the_pond_moves_by_the_clock_and_not_by_frames(canvas):
    slow, fast = Pond(Vista.TITLE), Pond(Vista.TITLE)
    slow.update(2)
    for _ in range(128):
        fast.update(1 / 64)
    assert changes(shot(slow, canvas), shot(fast, canvas)).count() == 0


def test_a_calm_pond_is_nearly_still(canvas):
    def movement(calm):
        pond = Pond(Vista.TITLE)
        before = shot(pond, canvas)
        pond.update(0.25, calm)
        return changes(before, shot(pond, canvas)).count()

    assert movement(calm=True) < movement(calm=False) / 2


def ripple_after(canvas, point, seconds):
    touched, untouched = Pond(Vista.TABLE), Pond(Vista.TABLE)
    touched.ripple(point)
    for pond in (touched, untouched):
        pond.update(seconds)
    return changes(shot(touched, canvas), shot(untouched, canvas))


def test_a_ripple_spreads_from_the_touch_and_dies_away(canvas):
    young, old, gone = (ripple_after(canvas, OPEN_WATER, seconds) for seconds in (0.1, 0.7, 2))
    assert 0 < young.count() < old.count()
    assert pygame.Vector2(young.centroid()).distance_to(OPEN_WATER) < 6
    assert gone.count() == 0


@pytest.mark.parametrize("point", [(190, 300), (640, 20), (60, 392), (-5, 300), (90, 9000)])
def test_a_touch_off_the_water_makes_no_ripple(canvas, point):
    assert ripple_after(canvas, point, 0.7).count() == 0
