"""What the game costs while it waits for the player."""

import time

import pygame

from tools.bench_scenes.sizes import FULL_HD
from tools.support.driver import Driver, dealt


def idle() -> None:
    for name, event in (
        ("minimised", pygame.WINDOWMINIMIZED),
        ("unfocused", pygame.WINDOWFOCUSLOST),
        ("watched", pygame.WINDOWFOCUSGAINED),
    ):
        game = Driver(FULL_HD, record=dealt(), draws=True)
        time.sleep(1)
        game.wait(3)
        game.post(event)
        pygame.time.set_timer(pygame.QUIT, 4000, loops=1)
        before = time.process_time()
        game.app.run()
        print(f"{name}, waiting for the player: {(time.process_time() - before) / 4:.1%} of a core")
        game.app.close()
