"""A lesson, which has no table on the server to agree with, so it is all one step."""

from okey.play.lessons import lessons
from tools.phone_monkey import mishaps
from tools.phone_monkey.steps import any_key, clear, offered, step
from tools.support import phone_learner

_MUDDLES = 8
_MOST_TOUCHES = 100


@step(3, "home", lambda monkey, visitor: visitor.online and offered("learn")(monkey, visitor))
def muddle_through_a_lesson(monkey, visitor):
    """Whatever has been touched, copying the hand must still lead on."""
    if not clear(visitor) or "learn" not in visitor.screen.keys:
        return False
    phone, name = visitor.phone, monkey.random.choice(lessons()).name
    visitor.touches.append(f"starts {name}")
    phone_learner.start_lesson(phone, name)
    for _muddle in range(_MUDDLES):
        if not (visitor.look().table or {}).get("lesson"):
            break
        monkey.random.choice(_WAYS)(monkey, visitor)
        monkey.wait_for_answers()
    went_on = bool((visitor.look().table or {}).get("lesson"))
    if went_on:
        _go_on_a_step(monkey, visitor)
    visitor.visit("/?again")
    return went_on


def _go_on_a_step(monkey, visitor):
    done = visitor.screen.table.get("done")
    for _touch in range(_MOST_TOUCHES):
        seen = _copy_the_hand(monkey, visitor)
        if seen["done"] != done or seen["panel"] == "reward":
            return
        monkey.wait_for_answers()
    raise AssertionError(f"{visitor.name} is stuck at {seen}")


def _copy_the_hand(_monkey, visitor):
    """On a slow line a panel may go between the look and the touch, so none is waited for."""
    seen = phone_learner.until_asked(visitor.phone)
    if not seen["panel"]:
        phone_learner.copy_the_hand(visitor.phone, seen)
    elif seen["panel"] != "reward":
        visitor.touch('dialog[open] footer .go, [data-key="aloud:no"]', twice=False)
    return seen


def _fumble(monkey, visitor):
    clear(visitor)
    if tiles := (visitor.screen.table or {}).get("rack"):
        visitor.touch(f'[data-piece="{monkey.random.choice(tiles)}"]')
    any_key(monkey, visitor, "pile:", "set:", "stock", "middle", "sort:", "undo", "step-back")
    clear(visitor)


def _reload(monkey, visitor):
    mishaps.reload(monkey, visitor)
    visitor.phone.see(".table.lesson")


_WAYS = (*[_copy_the_hand] * 3, *[_fumble] * 4, _reload, mishaps.turn_the_phone)
