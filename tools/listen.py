"""Run the game and print what it says, with no sound: python -m tools.listen [okey's arguments]

It speaks through a real Speech Dispatcher of its own, so this needs Linux with speech-dispatcher
and its eSpeak NG module.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time

from tools.support.dispatcher import dispatcher


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    _own, arguments = parser.parse_known_args()
    if not shutil.which("speech-dispatcher"):
        parser.error("install speech-dispatcher and speech-dispatcher-espeak-ng first")
    command = [sys.executable, "-m", "okey_scenes", *arguments]
    with (
        dispatcher() as service,
        subprocess.Popen(command, env=os.environ | service.environment) as game,
    ):
        told, began = 0, time.monotonic()
        while game.poll() is None:
            time.sleep(0.2)
            for _voice, line in service.said()[told:]:
                print(f"{time.monotonic() - began:6.1f}  {line}", flush=True)
                told += 1
        return game.returncode


if __name__ == "__main__":
    sys.exit(main())
