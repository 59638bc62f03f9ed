"""Imports a module in steps, by importing what it needs first, one module at a time."""

import gc
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec

from okey_scenes.ui.workshop import Steps

_OURS = ("okey", "okey_scenes")


def loading(name: str, pause: Callable[[], None], _begun: tuple[str, ...] = ()) -> Steps[None]:
    """`pause` ends a frame's work, so that a long step has the next to itself."""
    if name in sys.modules or name in _begun:
        return
    if package := name.rpartition(".")[0]:
        yield from loading(package, pause, _begun)
    brings_its_own = False
    for needed in _needs(name):
        # A package's own modules cannot be imported before it is.
        if needed.startswith(f"{name}."):
            brings_its_own = True
        else:
            yield from loading(needed, pause, (*_begun, name))
    if brings_its_own:
        pause()
        yield
    import_module(name)
    # Modules last for ever, and looking through them all takes the collector two frames.
    gc.freeze()
    yield


def _needs(name: str) -> Iterator[str]:
    """The game's modules that it imports. One that is missed only makes a step longer."""
    spec = find_spec(name)
    get_code = getattr(spec and spec.loader, "get_code", None)
    code = get_code(name) if get_code else None
    package = ""
    # `from a.b import c, d` leaves the names a.b, c and d, in that order.
    for word in code.co_names if code else ():
        if word.partition(".")[0] in _OURS:
            package = word
            yield word
        elif hasattr(sys.modules.get(package), "__path__") and find_spec(f"{package}.{word}"):
            yield f"{package}.{word}"
        else:
            package = ""
