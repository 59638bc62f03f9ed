"""Imports a module in steps, by importing what it needs first, one module at a time."""

import gc
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec

from okey_scenes.ui.workshop import Steps

_OURS = ("okey.", "okey_scenes.")


def loading(name: str, _begun: tuple[str, ...] = ()) -> Steps[None]:
    if name in sys.modules or name in _begun:
        return
    for needed in _needs(name):
        yield from loading(needed, (*_begun, name))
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
        if word.startswith(_OURS) or word in ("okey", "okey_scenes"):
            package = word
            yield word
        elif hasattr(sys.modules.get(package), "__path__") and find_spec(f"{package}.{word}"):
            yield f"{package}.{word}"
        else:
            package = ""
