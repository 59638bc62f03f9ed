"""axe-core's verdict on a page, by all of its default rules."""

import subprocess
from functools import cache
from pathlib import Path

from okey.storage.locks import Lock
from tools.support.programs import lacking, require

_FOLDER = Path(__file__).parents[1] / "axe"
_INSTALL = ["install", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]
_PATIENCE = 120
# It judges no colour on a page that a test has dimmed.
_RUN = """async (kind) => {
    const { style } = document.documentElement;
    const dimmed = style.opacity;
    style.opacity = "";
    const found = (await axe.run({ resultTypes: [kind] }))[kind];
    style.opacity = dimmed;
    const why = ({ any, all, none }) => [...any, ...all, ...none][0].message;
    return found.flatMap(({ id, nodes }) => nodes.map((n) => `${id} at ${n.target}: ${why(n)}`));
}"""


def violations(page):
    return _run(page, "violations")


def undecided(page):
    """What it leaves to a person, such as the contrast of text on a picture."""
    return _run(page, "incomplete")


def _run(page, kind):
    # The page's content security policy would refuse a script element.
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())
    # What has just come up is faint, and cannot be pressed yet.
    page.locator(".settling").first.wait_for(state="detached")
    return page.evaluate(_RUN, kind)


@cache
def _source():
    npm, modules = require("npm"), _FOLDER / "node_modules"
    lock = Lock(modules / ".lock")
    assert lock.take(_PATIENCE), "another test is still installing axe-core"
    try:
        done = subprocess.run(
            [npm, *_INSTALL], cwd=_FOLDER, capture_output=True, text=True, timeout=_PATIENCE
        )
    finally:
        lock.release()
    if done.returncode:
        lacking(f"axe-core from npm ({done.stderr.strip()})")
    return (modules / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
