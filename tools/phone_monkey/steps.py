"""What a visitor may do next. A step returns whether it got to its end."""

from dataclasses import dataclass
from typing import Any

SHORTEST = "length:1 hands"
STEPS = []
"""Filled by importing the modules that have steps."""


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
        panel = visitor.look().panel
        if not panel or not visitor.press(
            "cancel" if panel == "progress" else "close", twice=False
        ):
            break
    return not visitor.screen.panel


def any_key(monkey, visitor, *starts):
    keys = [key for key in visitor.look().keys if key.startswith(starts)]
    return bool(keys) and visitor.press(monkey.random.choice(keys))


def hosts(monkey, visitor):
    table = monkey.table_of(visitor)
    return table is not None and any(one.hosts and one.name == visitor.name for one in table.people)


def guests_of(monkey, visitor):
    table = monkey.table_of(visitor)
    return [place.name for place in table.places if place.key and place.name != visitor.name]


def hosts_guests(monkey, visitor):
    return hosts(monkey, visitor) and guests_of(monkey, visitor)
