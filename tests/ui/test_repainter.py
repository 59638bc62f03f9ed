from random import Random

import pygame
import pytest
from pygame import Rect, Surface

from okey_scenes.mascots import Mood
from okey_scenes.ui.repainter import Repainter, paint
from tools.support.driver import dealt
from tools.support.positions import PAIRS

SIZE = 320, 180
BACKDROP = ((10, 90, 120), (0, 0, *SIZE), None, 0)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def tint(colour, at, side=20):
    picture = Surface((side, side), pygame.SRCALPHA)
    picture.fill((*colour, 150))
    return picture.premul_alpha(), (*at, side, side), None, pygame.BLEND_PREMULTIPLIED


def moved(stroke, at):
    return stroke[0], (*at, *stroke[1][2:]), *stroke[2:]


def test_only_what_has_changed_is_painted():
    window, repainter = Surface(SIZE), Repainter()
    still, mover = tint((255, 0, 0), (200, 100)), tint((0, 255, 0), (10, 10))
    assert repainter.show(window, [BACKDROP, still, mover]) == [window.get_rect()]
    assert repainter.show(window, [BACKDROP, still, mover]) == []
    strokes = [BACKDROP, still, moved(mover, (15, 10))]
    assert repainter.show(window, strokes) == [Rect(10, 10, 25, 20)]
    repainter.forget()
    assert repainter.show(window, strokes) == [window.get_rect()]


def test_whatever_changes_the_window_is_as_if_it_were_all_painted():
    random, window, repainter = Random(1), Surface(SIZE), Repainter()

    def place():
        return random.randrange(-30, SIZE[0]), random.randrange(-30, SIZE[1])

    def anything():
        colour = tuple(random.randrange(256) for _ in range(3))
        if random.random() < 0.8:
            return tint(colour, place(), random.randrange(5, 60))
        return colour, (*place(), 90, 70), None, random.choice((0, pygame.BLEND_RGB_MULT))

    strokes = [anything() for _ in range(25)]
    for _ in range(300):
        one, other = random.sample(range(len(strokes)), 2)
        match random.randrange(4):
            case 0:
                strokes[one] = anything()
            case 1:
                strokes[one] = moved(strokes[one], place())
            case 2:
                strokes[one], strokes[other] = strokes[other], strokes[one]
            case 3:
                strokes[one] = strokes[other]
        repainter.show(window, [BACKDROP, *strokes])
        whole = Surface(SIZE)
        for stroke in (BACKDROP, *strokes):
            paint(whole, stroke)
        assert pixels(window) == pixels(whole)


def test_scattered_pictures_leave_nothing_behind_and_stay_under_what_follows():
    random, window, repainter = Random(2), Surface(SIZE), Repainter()
    repainted = 0
    for frame in range(60):
        # Of one colour, so that their own order cannot show.
        places = [
            (random.randrange(-30, 330), random.randrange(-30, 190)) for _ in range(frame % 20)
        ]
        petals = [tint((250, 0, 0), at, random.randrange(5, 30)) for at in places]
        under, over = tint((0, 250, 0), (5 * frame, 9), 50), ((0, 0, 9), (90, 60, 80, 70), None, 0)
        strokes = [BACKDROP, under, *petals, over]
        patches = repainter.show(window, strokes, None, slice(2, 2 + len(petals)))
        repainted += sum(patch.w * patch.h for patch in patches)
        whole = Surface(SIZE)
        for stroke in strokes:
            paint(whole, stroke)
        assert pixels(window) == pixels(whole)
    assert repainted < 60 * SIZE[0] * SIZE[1] / 3


def test_the_petals_stay_on_a_picture_that_is_giving_way():
    window, repainter, petal = Surface(SIZE), Repainter(), tint((250, 0, 0), (200, 100))
    repainter.show(window, [BACKDROP, petal], None, slice(1, 2))
    before = pixels(window)
    repainter.show(window, [BACKDROP], Rect(0, 0, 10, 10))
    assert pixels(window) == before
    repainter.show(window, [BACKDROP])
    assert window.get_at((205, 105))[:3] == BACKDROP[0]


@pytest.mark.parametrize("step", [1 / 60, 1 / 20])
def test_those_who_watch_a_party_take_turns_to_move_and_lose_no_time(games, monkeypatch, step):
    game = games.open(record=dealt(f"{PAIRS} B7"))
    game.drag(game.piece("B7"), "middle")
    game.until(lambda: getattr(game.scene, "party", None))
    moves = {seat: [] for seat in game.table.cast.figures}
    for seat, puppet in game.table.cast.figures.items():
        puppet.play(Mood.CHEER)
        monkeypatch.setattr(
            puppet, "update", lambda seconds, _calm, at=seat: moves[at].append(seconds)
        )
    for _ in range(20):
        game.app.frame(step)
    game.app.frame(1 / 20)
    for seconds in moves.values():
        assert sum(seconds) == pytest.approx(20 * step + 1 / 20)
        assert len(seconds) == (11 if step < 0.02 else 21)


@pytest.mark.parametrize("language", ["en", pytest.param("ar", marks=pytest.mark.thorough)])
def test_a_pause_a_drag_and_a_party_leave_nothing_behind(games, language):
    record = dealt(f"{PAIRS} B7")
    game = games.open(size=(640, 360), record=record, draws=True, step=0.1, language=language)
    canvas, compared = game.app.display.canvas, []

    def compare():
        patched = pixels(canvas.surface)
        canvas.spoil()
        game.app.draw(canvas)
        compared.append(patched == pixels(canvas.surface))

    game.after_frame = compare
    game.wait(0.5)
    game.click("menu")
    game.click("resume")
    game.drag(game.piece("B7"), "middle")
    game.wait(2.5)
    assert game.scene.party
    assert len(compared) > 40
    assert all(compared)
