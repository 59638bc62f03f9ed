"""What is kept on this computer between runs: settings and saved games."""

from okey.storage.save import Save, Summary
from okey.storage.settings import Settings
from okey.storage.store import Store

__all__ = ["Save", "Settings", "Store", "Summary"]
