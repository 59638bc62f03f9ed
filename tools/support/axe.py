"""axe-core's verdict on a page, by all of its default rules."""

from functools import cache
from pathlib import Path

from tools.support.npm import installed

_FOLDER = Path(__file__).parents[1] / "axe"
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
    return (installed(_FOLDER, "axe-core") / "axe.min.js").read_text(encoding="utf-8")
