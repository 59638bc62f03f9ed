"""What is kept on this computer between runs: settings, saved games and profiles."""

from okey.storage.save import Save, Summary
from okey.storage.settings import Settings
from okey.storage.store import Store

__all__ = ["Save", "Settings", "Store", "Summary"]
