"""A first evening, from the title to the podium and back. CI runs it on two Pythons."""

from okey_scenes.menus.podium import Podium


def test_a_short_game_is_played_to_its_podium_and_its_pearls_are_kept(games):
    game = games.open(size=(480, 270))
    game.click("short")
    while not isinstance(game.scene, Podium):
        game.play_hand()
        game.wait(4)
        game.picture()
        game.click("next")
    game.wait(2)
    game.picture()
    (result,) = game.app.store.profiles.current.results
    game = games.open()
    assert game.app.store.profiles.current.pearls == result.pearls > 0
    assert "continue" not in game.scene.spots() and game.app.store.take_notices() == []
