"""What read aloud costs the game loop: python -m tools.bench_speech [--seconds N]

A hand is played by keys at 60 frames a second, through a real Speech Dispatcher that is well,
frozen or killed. It needs Linux, with speech-dispatcher and its eSpeak NG module.
"""

import argparse
import os
import signal
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from okey.engine import Rules
from okey.play.record import Record
from okey_scenes.speech.engine import NoEngine
from okey_scenes.speech.system import SystemSpeech
from tools.support.dispatcher import Dispatcher, dispatcher
from tools.support.driver import Driver

FAULTS = {"off": None, "speaking": None, "frozen": signal.SIGSTOP, "killed": signal.SIGKILL}


class TimeIsUp(Exception):
    pass


def measure(name: str, service: Dispatcher, seconds: float) -> None:
    game = Driver((1920, 1080), seed=3, record=Record(Rules()), draws=True, step=1 / 60)
    game.by_keys, app, fault = True, game.app, FAULTS[name]
    frames: list[float] = []
    shares: list[float] = []
    """Of each frame, the clock time in speech's own code, so that any waiting counts."""
    draw_frame, began = app.frame, time.monotonic()

    def counted(work: Callable[..., None]) -> Callable[..., None]:
        def timed(*given: object) -> None:
            start = time.perf_counter()
            work(*given)
            shares[-1] += 1000 * (time.perf_counter() - start)

        return timed

    def frame(step: float) -> None:
        nonlocal fault
        clock, work = time.monotonic(), time.thread_time()
        shares.append(0)
        draw_frame(step)
        frames.append(1000 * (time.thread_time() - work))
        if fault and service.said():
            service.process.send_signal(fault)
            fault = None
        if clock - began > seconds:
            raise TimeIsUp
        time.sleep(max(0, clock + step - time.monotonic()))

    app.frame, app.read_aloud = frame, counted(app.read_aloud)
    app.voice.use(SystemSpeech() if name != "off" else NoEngine())
    with suppress(TimeIsUp):
        game.key(pygame.K_TAB if name == "off" else pygame.K_v)
        game.play_hand()
    why, closing = app.voice.why_off * (name != "off"), time.perf_counter()
    app.voice.close()
    closed = 1000 * (time.perf_counter() - closing)
    app.close()
    print(f"{name}: {len(frames)} frames, {len(service.said())} lines. {why}")
    for label, times in (("a frame's CPU", frames), ("speech's share", shares)):
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(f"  {label:15} median {median:5.2f} ms, p99 {p99:5.2f}, worst {max(times):5.1f}")
    print(f"  closing it took {closed:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=40, help="of play in each case")
    seconds = parser.parse_args().seconds
    for name in FAULTS:
        with tempfile.TemporaryDirectory() as folder, dispatcher() as service:
            os.environ |= service.environment | {"OKEY_HOME": folder}
            measure(name, service, seconds)


if __name__ == "__main__":
    main()
