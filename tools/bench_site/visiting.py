from contextlib import closing, contextmanager

from tools.support.phone import Phone
from tools.support.site import hosting

# What is measured is bytes and processor time, so a busy computer only has to be waited for.
_PATIENCE_MS = 300_000


@contextmanager
def visit(browser, folder, *, gzip=False, **options):
    """A host, and a phone that has never been there."""
    with hosting(folder, gzip=gzip) as host, closing(Phone(browser, **options)) as phone:
        phone.context.set_default_timeout(_PATIENCE_MS)
        yield host, phone
