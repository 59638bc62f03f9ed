"""What is kept on this computer between runs: settings, saved games and profiles."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from okey.storage.save import Save, Summary
    from okey.storage.settings import Settings
    from okey.storage.store import Store

__all__ = ["Save", "Settings", "Store", "Summary"]

_MODULES = {"Save": "save", "Settings": "settings", "Store": "store", "Summary": "save"}


def __getattr__(name: str) -> object:
    """Loaded on first use, since every text command comes here for the language alone."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
