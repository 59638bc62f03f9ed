"""The settings on disk. Each copy of the game writes only what was changed in it."""

from contextlib import suppress
from pathlib import Path

from okey.errors import BadInput
from okey.formats.notation import fields_of
from okey.i18n import N_
from okey.storage.disk import Disk, Newer, replace
from okey.storage.documents import Document, document_bytes, read_document
from okey.storage.locks import TIMEOUT, Lock
from okey.storage.settings import Settings
from okey.storage.values import Reader, plain, unusable

FORMAT = "okey-settings"
VERSION = 1
_NAME = "settings.json"
_VOLUMES = ("effects_volume", "ambience_volume", "music_volume")
_TABLES = ("last_rules", "last_101")

_DAMAGED = N_("The settings file could not be read, so the usual settings are in use.")
_NEWER = N_("The settings file is from a newer Pond Okey, so the usual settings are in use.")
_PARTLY = N_("Part of the settings file could not be used, but the rest has been read.")


class SettingsFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / _NAME
        self._lock = Lock(disk.folder / "settings.lock")
        try:
            self.settings, faults = _parsed(read_document(self._path, FORMAT, VERSION))
        except (FileNotFoundError, NotADirectoryError):
            self.settings, faults = Settings(), []
        except (OSError, BadInput, Newer):
            self.settings, faults = Settings(), ["format"]
        self._written: Document = _fields(self.settings)
        if faults:
            # Saving reads the file again, under the lock, and deals with what is wrong in it.
            self.save()

    def save(self) -> None:
        ours = _fields(self.settings)
        try:
            # A copy that is stuck with the lock must not keep this one from saving.
            with suppress(OSError):
                self._lock.take(TIMEOUT)
            theirs = self._on_disk()
            if theirs is not None:
                merged = _merged(self._written, ours, theirs)
                replace(self._path, document_bytes(FORMAT, VERSION, merged))
                self._written = ours
        except OSError as error:
            self._disk.cannot_write(error)
        finally:
            self._lock.release()

    def ticket_on_disk(self) -> str:
        """Another copy may have changed it since this one began."""
        with suppress(OSError, BadInput, Newer):
            return str(read_document(self._path, FORMAT, VERSION).get("ticket") or "")
        return self.settings.ticket

    def set_ticket(self, ticket: str, *, hosting: bool) -> None:
        """The two are written together, whatever another copy has put there."""
        self.settings.ticket, self.settings.hosting = ticket, hosting
        self._written |= {"ticket": None, "hosting": None}
        self.save()

    def forget_ticket(self, token: str) -> None:
        """Another table's ticket is left as it is."""
        if self.ticket_on_disk().endswith(f"#{token}"):
            self.set_ticket("", hosting=False)
        elif self.settings.ticket.endswith(f"#{token}"):
            self.settings.ticket, self.settings.hosting = "", False
            self._written |= {"ticket": "", "hosting": False}

    def _on_disk(self) -> Document | None:
        """The usable part of the file, or None if writing would lose something that is in it."""
        try:
            fields = read_document(self._path, FORMAT, VERSION)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, BadInput, Newer) as error:
            return {} if self._disk.report(error, _DAMAGED, _NEWER, self._path) else None
        settings, faults = _parsed(fields)
        if faults and not self._disk.keep_aside(_PARTLY, unusable(faults), self._path, copy=True):
            return None
        return {**fields, **_fields(settings)}


def stored_language(folder: Path) -> str:
    """It only reads. A fault in the file is left for the game, which can explain it."""
    with suppress(OSError, BadInput, Newer):
        return str(read_document(folder / _NAME, FORMAT, VERSION).get("language") or "")
    return ""


def _fields(settings: Settings) -> Document:
    """Rules are written as in a record, so that an older game reads all that it can play."""
    tables = {name: fields_of(rules) for name in _TABLES if (rules := getattr(settings, name))}
    fields: Document = plain(settings)
    return fields | tables


def _parsed(fields: Document) -> tuple[Settings, list[str]]:
    reader = Reader()
    found = reader.plain(fields, Settings, *_TABLES, "last_seating")
    for name in _VOLUMES:
        if not 0 <= found.get(name, 0) <= 10:
            reader.faults.append(name)
            del found[name]
    settings = Settings(**found)
    for name in _TABLES:
        if fields.get(name) is not None:
            setattr(settings, name, reader.rules(fields[name], name))
    if settings.last_101 and settings.last_101.game != "101":
        reader.faults.append("last_101")
        settings.last_101 = None
    if fields.get("last_seating") is not None:
        seating = reader.seating(fields["last_seating"], "last_seating", None)
        rules = settings.last_rules
        # A seating for another number of players is out of date, which is no one's mistake.
        if seating and (rules is None or rules.players == len(seating.players)):
            settings.last_seating = seating
    return settings, reader.faults


def _merged(before: Document, ours: Document, theirs: Document) -> Document:
    """The file's settings, with the changes that this copy has made since it last wrote."""
    changed = {name for name in ours if ours[name] != before[name]}
    # Rules and seating must fit each other, so they come from one copy.
    if changed & (table := {"last_rules", "last_seating"}):
        changed |= table
    return {**ours, **theirs, **{name: ours[name] for name in changed}}
