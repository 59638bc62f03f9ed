"""Every name that a release offered is still there, and still takes the calls that it took.

A line of the list is a module or `module:name(parameters)`. `:x` is keyword-only, and `x?` has a
default.
"""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

LINES = (Path(__file__).parents[1] / "samples" / "api-1.0.0.txt").read_text("utf-8").splitlines()

pytestmark = pytest.mark.filterwarnings(r"ignore:okey\S+ is now okey:DeprecationWarning")


def check(line):
    module, name, parameters = re.fullmatch(r"([\w.]+)(?::([\w.]+)(?:\((.*)\))?)?", line).groups()
    thing = import_module(module)
    for part in name.split(".") if name else ():
        thing = getattr(thing, part)
    if parameters is not None:
        assert callable(thing)
        # Exceptions and type aliases are listed with no parameters, and have no signature.
        if parameters or inspect.isfunction(thing) or hasattr(thing, "__dataclass_fields__"):
            check_calls(inspect.signature(thing), parameters.split())


def check_calls(signature, promised):
    named = [word for word in promised if not word.startswith("*")]
    names = {word: word.strip(":?") for word in named}
    in_order = [names[word] for word in named if not word.startswith(":")]
    by_name = {names[word]: None for word in named if word.startswith(":")}
    bound = signature.bind(*in_order, **by_name).arguments
    assert [bound.get(name) for name in in_order] == in_order
    signature.bind(**dict.fromkeys(names.values()))
    signature.bind(**{names[word]: None for word in named if not word.endswith("?")})


@pytest.mark.parametrize("line", LINES)
def test_a_released_line_holds(line):
    check(line)


@pytest.mark.parametrize(
    "line",
    [
        "okey.solver.gone",
        "okey.solver:gone",
        "okey.engine:Rules.gone",
        "okey.engine:CAFE()",
        "okey.solver:distance()",
        "okey.solver:distance(okey tiles)",
        "okey.solver:distance(rack okey)",
        "okey.solver:distance(tiles okey?)",
        "okey.solver:distance(tiles okey :gone?)",
        "okey.solver:best_opening(tiles okey run_12_13_1?)",
    ],
)
def test_a_broken_promise_is_noticed(line):
    with pytest.raises((ImportError, AttributeError, AssertionError, TypeError)):
        check(line)
