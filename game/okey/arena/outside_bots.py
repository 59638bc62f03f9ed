"""A bot in another program: it reads a view as a line of JSON, and writes a move as another."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from okey.arena.protocol import view_fields
from okey.engine import Move, View
from okey.errors import BadInput, quoted
from okey.formats.json_input import decode_json, lines
from okey.formats.notation import parse_move
from okey.i18n import _

_SECONDS_TO_EXIT = 1.0


class OutsideBot:
    def __init__(self, name: str, command: str, patience: float) -> None:
        self._name, self._patience = quoted(name, 240), patience
        try:
            self._process = subprocess.Popen(
                _words(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            message = _("cannot start the bot {bot}: {cause}")
            cause = getattr(error, "strerror", None) or error
            raise BadInput(message.format(bot=self._name, cause=cause)) from None
        self._views: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[str | None] = SimpleQueue()
        # A pipe can block in either direction, and only a thread can be given up on everywhere.
        threading.Thread(target=self._exchange, daemon=True).start()

    def __call__(self, view: View) -> Move:
        self._views.put(json.dumps(view_fields(view)).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._patience)
        except Empty:
            message = _("the bot {bot} stalled: no move in {seconds} s. Does it flush its output?")
            raise BadInput(message.format(bot=self._name, seconds=f"{self._patience:g}")) from None
        if line is None:
            raise BadInput(self._exit_message())
        try:
            return parse_move(decode_json(line), view.okey)
        except BadInput as error:
            message = _("the bot {bot} wrote something that is not a move: {cause}")
            raise BadInput(message.format(bot=self._name, cause=error)) from None

    def close(self) -> None:
        """End the bot's input, and then the bot itself, with anything that it started."""
        self._views.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        if self._process.returncode is None:
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _exchange(self) -> None:
        assert self._process.stdin is not None and self._process.stdout is not None
        with suppress(OSError), self._process.stdout as output:
            with self._process.stdin as to_bot:
                answers = (line for _number, line in lines(output))  # type: ignore[arg-type]
                for view in iter(self._views.get, b""):
                    to_bot.write(view)
                    to_bot.flush()
                    self._answers.put(next(answers, None))
            # A bot may still print as it leaves, and must not meet a closed pipe.
            for _line in answers:
                pass
        self._answers.put(None)

    def _exit_message(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return _("the bot {bot} closed its input or output").format(bot=self._name)
        message = _("the bot {bot} ended with status {status} when it was due to move")
        return message.format(bot=self._name, status=status)


def _words(command: str) -> list[str]:
    # On Windows a backslash is part of a path, and escapes nothing.
    words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    if not words:
        raise ValueError(_("write its command after exec:"))
    return words
