"""Bodies are counted at the server, gzipped as GitHub Pages does, from an empty browser.

Home: all that is sent, fonts and pictures too, until the page is quiet and Settings has opened,
with the runtime and the service worker held back. The worst language counts.
First deal: all that is sent until Short game's rack shows, with nothing held back.
"""

from contextlib import contextmanager
from fnmatch import fnmatchcase

from okey import i18n
from tools.bench_site.result import Result
from tools.bench_site.visiting import visit
from tools.build_site.hosting import Host
from tools.support.offline import wait_until_kept

_BEHIND_THE_HOME_PAGE = ("*/pyodide-*", "*.zip", "*/runtime.json", "*/service-worker.js")
_QUIET_MS = 1500


def measure(browser, folder, _options):
    homes = {code: _home(browser, folder, code) for code in i18n.languages()}
    heaviest = max(homes, key=homes.get)
    each = ", ".join(f"{code} {size:.2f}" for code, size in homes.items())
    yield Result("Before the home page is pressed", homes[heaviest], "MB", 1, each)
    with _visit(browser, folder, heaviest) as (host, phone):
        phone.play_alone(host.url)
        phone.see(".piece")
        yield Result("To the first deal", _megabytes(host.requests), "MB", 9, heaviest)
        wait_until_kept(phone)
        yield Result("With all that is kept for offline", _megabytes(host.requests), "MB")


def _home(browser, folder, language):
    with _visit(browser, folder, language) as (host, phone):
        for pattern in _BEHIND_THE_HOME_PAGE:
            host.hold(pattern)
        phone.page.goto(host.url)
        phone.see('[data-key="short"]')
        _wait_for_quiet(host, phone)
        sent = [
            request
            for request in host.requests
            if not any(fnmatchcase(request.path, held) for held in _BEHIND_THE_HOME_PAGE)
        ]
        phone.press("settings")
        phone.see("dialog.settings")
        return _megabytes(sent)


@contextmanager
def _visit(browser, folder, language):
    with visit(browser, folder, gzip=True, locale=language) as (host, phone):
        host.caching = Host.caching
        yield host, phone


def _wait_for_quiet(host, phone):
    before = -1
    while before < (before := len(host.requests)):
        phone.page.wait_for_timeout(_QUIET_MS)


def _megabytes(requests):
    return sum(request.size for request in requests) / 1e6
