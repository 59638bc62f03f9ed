"""What a visitor may do next. A step returns whether it got to its end."""

from dataclasses import dataclass
from typing import Any

STEPS = []


@dataclass(frozen=True)
class Step:
    act: Any
    weight: float
    screens: tuple[str, ...]
    when: Any

    def suits(self, monkey, visitor):
        name = visitor.screen.name if visitor.screen else "closed"
        return name in self.screens and self.when(monkey, visitor)


def step(weight, screens="home lobby table", when=lambda _monkey, _visitor: True):
    def add(act):
        STEPS.append(Step(act, weight, tuple(screens.split()), when))
        return act

    return add


def online(_monkey, visitor):
    return visitor.online


def offered(key):
    """The screen has such a button, though a panel may be over it."""
    return lambda _monkey, visitor: any(each.startswith(key) for each in visitor.screen.under)


def clear(visitor):
    """Put away any panels."""
    for _panel in range(4):
        if not visitor.look().panel or not visitor.press("close", twice=False):
            break
    return not visitor.screen.panel


def any_key(monkey, visitor, *starts):
    keys = [key for key in visitor.look().keys if key.startswith(starts)]
    return bool(keys) and visitor.press(monkey.random.choice(keys))
