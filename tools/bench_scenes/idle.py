"""What the game costs while it waits for the player, in its own loop and on the real clock."""

from tools.bench_scenes.sizes import FULL_HD
from tools.bench_scenes.trees import probe, trees

MOST_MINIMISED = 0.05
MOST_OF_BEFORE = 0.5
_CASES = (
    ("minimised", "classic", "WINDOWMINIMIZED"),
    ("unfocused", "classic", "WINDOWFOCUSLOST"),
    ("focused", "classic", "WINDOWFOCUSGAINED"),
    ("focused, 101", "101", "WINDOWFOCUSGAINED"),
)
_PROBE = """
import time
import pygame
from okey.engine import Rules
from tools.support.driver import Driver, dealt

game = Driver({size}, record=dealt(rules=Rules(game="{game}")), draws=True, step=0.1)
app, frames = game.app, []
game.wait(3)
game.post(pygame.{event})
show = app.display.show
app.display.show = lambda *given: (frames.append(1), show(*given))

def run(seconds):
    frames.clear()
    app.running = True
    pygame.time.set_timer(pygame.QUIT, 1000 * seconds, loops=1)
    cpu, clock = time.process_time(), time.monotonic()
    app.run()
    seconds = time.monotonic() - clock
    return (time.process_time() - cpu) / seconds, len(frames) / seconds

run(2)
print(*run(4))
app.close()
"""


def idle(against: str | None = None) -> bool:
    """All the process's threads count. A busy computer drops frames, so they are shown too."""
    met = True
    with trees(against) as copies:
        for name, game, event in _CASES:
            code = _PROBE.format(size=FULL_HD, game=game, event=event)
            found = {when: probe(tree, code) for when, tree in copies.items()}
            share, line = found["now"][0], f"waiting, {name}: "
            line += "; ".join(
                f"{when} {cpu:.1%} of a core at {rate:.0f} frames a second"
                for when, (cpu, rate) in found.items()
            )
            missed = share > MOST_MINIMISED and name == "minimised"
            if against and name != "minimised":
                line += f"; {share / found['before'][0]:.2f} of what it was"
                missed = share > MOST_OF_BEFORE * found["before"][0]
            print(line + " MISSED" * missed, flush=True)
            met &= not missed
    return met
