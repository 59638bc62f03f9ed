"""What the server tells the person who runs it."""

import logging
from contextvars import Context

from okey.i18n import _

_log = logging.getLogger("okey.net")


def warn(sentence: str, **values: object) -> None:
    """In the server's own language, whichever guest is being answered."""
    _log.warning("%s", Context().run(_, sentence).format(**values))
