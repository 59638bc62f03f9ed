"""A folder's one lasting secret, from which the ids of its people or of its server are made."""

import os
import re
from contextlib import suppress
from pathlib import Path

from okey.errors import BadInput
from okey.formats.json_input import field
from okey.i18n import N_
from okey.storage.disk import Disk, Newer, replace
from okey.storage.documents import document_bytes, read_document
from okey.storage.locks import TIMEOUT, Lock
from okey.storage.values import unusable

FORMAT = "okey-identity"
VERSION = 1

_TROUBLE = N_("The file by which online tables know you could not be read, so a new one is in use.")


class Identity:
    """On a disk that cannot keep it, it lasts for this run."""

    def __init__(self, disk: Disk) -> None:
        self._secret = os.urandom(32).hex()
        path, lock = disk.folder / "identity.json", Lock(disk.folder / "identity.lock")
        with suppress(OSError):
            lock.take(TIMEOUT)
        try:
            self._secret = _read_secret(path)
        except (OSError, BadInput, Newer) as error:
            if isinstance(error, FileNotFoundError | NotADirectoryError) or disk.report(
                error, _TROUBLE, _TROUBLE, path
            ):
                with suppress(OSError):
                    replace(path, document_bytes(FORMAT, VERSION, {"secret": self._secret}))
        finally:
            lock.release()

    def id_for(self, *purpose: str) -> str:
        """One tells nothing of another."""
        # Imported here, as it is slow and the title does not need it.
        import hmac

        return hmac.new(self._secret.encode(), repr(purpose).encode(), "sha256").hexdigest()[:32]


def _read_secret(path: Path) -> str:
    """One that has been cut short could be guessed, and with it every seat."""
    secret = field(read_document(path, FORMAT, VERSION), "secret", str)
    if not re.fullmatch("[0-9a-f]{32,}", secret):
        raise unusable(["secret"])
    return secret
