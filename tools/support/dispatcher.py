"""A real Speech Dispatcher with eSpeak NG, on its own socket, that logs and makes no sound."""

import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

_CONFIG = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
DisableAutoSpawn
"""
_TOLD = re.compile(r"SET SELF SYNTHESIS_VOICE ([^\r\n]*)|Queueing message \|(.*)\| with priority")


class Dispatcher:
    def __init__(self, folder, program):
        self._folder, self._program = folder, program
        self.process = None
        self._read, self._voice, self._said = 0, "", []
        (folder / "modules").mkdir()
        (folder / "modules" / "espeak-ng.conf").touch()
        (folder / "speechd.conf").write_text(_CONFIG)
        (folder / ".libao").write_text("default_driver=null\n")
        self.environment = {
            "SPEECHD_ADDRESS": f"unix_socket:{folder / 'socket'}",
            # A client must start no other dispatcher, and find no screen reader on the user's bus.
            "SPEECHD_CMD": str(folder / "no-program"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'no-bus'}",
            "OKEY_SPEECH": "on",
        }
        """For the programs that are to speak through it."""

    def start(self):
        folder = self._folder
        (folder / "socket").unlink(missing_ok=True)
        command = [self._program, "--run-single", "--timeout=0", "--log-level=5"]
        command += ["-C", folder, "-L", folder, "-P", folder / "pid"]
        command += ["-c", "unix_socket", "-S", folder / "socket"]
        homes = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"), str(folder))
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(command, env=os.environ | self.environment | homes, **quiet)
        deadline = time.monotonic() + 30
        while not (folder / "socket").exists():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("speech-dispatcher did not start")
            time.sleep(0.02)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def said(self):
        """Each text so far, with the voice that it was given to. The log is read only once."""
        with (self._folder / "speech-dispatcher.log").open("rb") as log:
            log.seek(self._read)
            whole_lines = b"".join(log.read().rpartition(b"\n")[:2])
        self._read += len(whole_lines)
        for voice, text in _TOLD.findall(whole_lines.decode(errors="replace")):
            self._voice = voice or self._voice
            self._said += [(self._voice, text)] * bool(text)
        return self._said


@contextmanager
def dispatcher(program="speech-dispatcher"):
    with tempfile.TemporaryDirectory() as folder:
        running = Dispatcher(Path(folder), program)
        try:
            running.start()
            yield running
        finally:
            if running.process:
                running.stop()
