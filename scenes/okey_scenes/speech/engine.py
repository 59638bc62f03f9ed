"""What the voice asks of a speech engine. No call to one may wait for anything."""

from enum import Enum, auto
from typing import Protocol


class Status(Enum):
    STARTING = auto()
    READY = auto()
    NO_LIBRARY = auto()
    NO_SERVICE = auto()
    NO_VOICE = auto()
    FAILED = auto()


class Engine(Protocol):
    @property
    def status(self) -> Status:
        """For the language last prepared."""

    @property
    def busy(self) -> bool | None:
        """Whether it is speaking, or None if it cannot tell."""

    def prepare(self, language: str) -> None: ...

    def speak(self, text: str) -> None:
        """After whatever it is still saying."""

    def stop(self) -> None: ...

    def close(self) -> None: ...


class NoEngine:
    status = Status.NO_LIBRARY
    busy = False

    def prepare(self, language: str) -> None:
        pass

    def speak(self, text: str) -> None:
        pass

    def stop(self) -> None:
        pass

    def close(self) -> None:
        pass
