"""A learner who reads nothing, and only copies the ghost hand."""

import pygame

from okey_scenes.learning.reward import Reward
from okey_scenes.learning.scene import LessonScene
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.ui.button import Look
from okey_scenes.ui.input import Key

_SUGGESTED = (Look.GO, Look.READY)
KEYS = {
    Key.UP: pygame.K_UP,
    Key.DOWN: pygame.K_DOWN,
    Key.LEFT: pygame.K_LEFT,
    Key.RIGHT: pygame.K_RIGHT,
    Key.OK: pygame.K_RETURN,
}


def until_asked(game):
    """Until Hops asks for something, getting past any panel. False at the end."""
    while True:
        game.until(lambda: not isinstance(game.scene, LessonScene) or _asks(game.scene))
        if isinstance(game.scene, LessonScene | Reward):
            return isinstance(game.scene, LessonScene)
        if isinstance(game.scene, HandResultPanel):
            game.until_the_scores()
        press_suggested(game)


def _asks(scene):
    table = scene.table
    return scene.tutor.step and table.my_turn and not scene.busy and table.teaching


def press_suggested(game):
    game.wait(0.6)
    (gold,) = [button for button in game.scene.buttons() if button.look in _SUGGESTED]
    assert gold.picture, f"{gold.label} has no picture"
    game.choose(gold.name)


def copy_the_hand(game):
    """Wait for the hand, as long as a try makes it wait, and do what it does."""
    shown = game.scene.demonstration
    game.tick()
    game.until(lambda: shown.ghost.act)
    act = shown.ghost.act
    if shown.key:
        game.key(KEYS[shown.key])
    elif act.end is None:
        game.click(act.start)
    elif act.by_presses:
        game.click(act.start)
        game.click(act.end)
    else:
        game.drag(act.start, act.end)


def learn(game, before_each=lambda: None, until=lambda scene: False):
    """Copy the hand to the end of the lesson, or until a step is reached."""
    for _ in range(400):
        if not until_asked(game) or until(game.scene):
            return
        before_each()
        copy_the_hand(game)
    raise AssertionError(f"stuck at {game.scene.tutor.step}")
