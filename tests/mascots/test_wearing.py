"""Hats and figures through the real scenes: the wardrobe, and a family's table."""

from dataclasses import replace

from pygame import Vector2

from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.games import begin
from okey_scenes.mascots import Mood, bust
from tools.support import results
from tools.support.driver import dealt
from tools.support.tours.animals import in_their_hats


def family_table(games):
    """The snail is at the bottom, and the heron across the table."""
    game = games.open(step=0.2)
    family = in_their_hats(game)[::-1]
    begin(game.app, dealt(starter=0), Seating(family, open_racks=True))
    game.until_my_move()
    game.picture()
    return game, family


def test_a_hat_for_ones_own_animal_is_one_press_and_is_kept(games):
    game = games.open()
    results.count(game.app.store)
    for spot in ("mine", "looks", "look wizard"):
        game.click(spot)
    assert "Chosen: No hat." in game.scene.spoken() and "more pearls" in game.scene.spoken()
    game.choose("look party")
    assert game.scene.spoken().endswith("Choose a hat for your animal. Chosen: Party hat.")
    game.click("place pip")
    assert game.scene.spoken().endswith("Choose a hat for Pip. Chosen: No hat.")
    assert all(button.spoken or button.label for button in game.scene.buttons())
    outfit = games.open().app.store.profiles.current.outfit
    assert (outfit.animal, outfit.hops, outfit.pip) == ("party", "", "")


def test_each_person_wears_their_own_hat_and_a_guest_of_the_same_name_none(games):
    game, family = family_table(games)
    canvas = game.app.display.canvas
    worn = {seat: figure.hat_in(canvas.outfit) for seat, figure in game.table.cast.figures.items()}
    assert worn == {1: "party", 2: "straw", 3: "party"}
    assert people.face_of(canvas, family[2], 90) is bust(canvas, "heron", 90, "straw")
    guest = replace(family[2], profile="")
    assert people.face_of(canvas, guest, 90) is bust(canvas, "heron", 90, "")
    assert people.puppet_of(game.app, guest).hat_in(canvas.outfit) == ""


def test_across_the_table_a_hat_is_on_the_screen_and_no_feet_are_on_the_felt(games):
    game, _family = family_table(games)
    canvas = game.app.display.canvas
    with canvas.onto(picture := canvas.blank((1280, 720))):
        game.table.cast.figures[2].draw_body(canvas)
    drawn = picture.get_bounding_rect()
    assert drawn.top > 0 and drawn.bottom <= game.table.layout.nameplate(2).bottom


def test_a_persons_animal_answers_a_poke_but_has_no_lines(games):
    game, _family = family_table(games)
    cast = game.table.cast
    game.click(Vector2(cast.figures[1].box.center))
    assert (cast.figures[1].mood, cast.speech) == (Mood.POKED, None)
