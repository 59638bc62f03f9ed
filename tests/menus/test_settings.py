from okey.engine import Rules
from okey.play.lessons import lessons
from okey.play.seating import Player, against_mascots
from okey_scenes.learning.menu import start_lesson
from okey_scenes.ui.button import Look
from tools.support.driver import dealt
from tools.support.reading import written


def rows(game):
    return {str(spot).split()[0] for spot in game.scene.spots()} - {"done", "more"}


def chosen(game):
    return {b.name: b.label for b in game.scene.buttons() if b.look is Look.CHOSEN}


def speak_turkish(game):
    for spot in ("menu", "settings", "language picker", "tr", "done", "done", "resume"):
        game.click(spot)


def test_the_first_page_is_short_and_the_rest_is_one_press_further(games):
    game = games.open()
    game.click("settings")
    assert rows(game) == {"mute", "music", "read_aloud", "speed", "level", "larger", "language"}
    game.click("more")
    assert rows(game) == {"effects", "ambience", "chatter", "reduced_motion", "full_screen", "pond"}


def test_it_says_that_the_mascots_skill_does_not_change_in_this_game(games):
    game = games.dealt("K13")
    game.click("menu")
    game.click("settings")
    assert "From the next game on." in written(game)


def test_sound_is_on_when_the_game_can_be_heard(games):
    game = games.open()
    game.click("settings")
    assert chosen(game)["mute False"] == "On"
    game.click("mute True")
    assert game.app.settings.mute and chosen(game)["mute True"] == "Off"


def test_hops_gives_his_advice_again_in_a_language_chosen_at_the_table(games):
    game = games.seated(dealt(), against_mascots(Rules().players, Player(advice=True)))
    game.until(lambda: game.table.teaching and game.table.teaching.advice)
    english = game.table.teaching.advice
    speak_turkish(game)
    game.until(lambda: game.table.teaching and game.table.teaching.advice)
    turkish = game.table.teaching.advice
    assert turkish.move == english.move and turkish.words != english.words


def test_a_lesson_goes_on_in_a_language_chosen_in_the_middle_of_it(games):
    game = games.open()
    start_lesson(game.app, lessons()[0])
    game.until(lambda: game.table.teaching)
    assert game.table.teaching.words.startswith("Hello")
    speak_turkish(game)
    game.until(lambda: game.table.teaching)
    assert game.table.teaching.words.startswith("Merhaba")
