"""The browser client in WebKitGTK, the engine of Safari, worked by mouse on a virtual screen.

Selenium only talks to a driver that is started here, so its manager, which downloads browsers and
reports statistics, never runs.
"""

import os
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tools.support.clients import PATIENCE, fetched, until
from tools.support.hinted import Hinted
from tools.support.phone import PAUSE
from tools.support.programs import require, require_module
from tools.support.screen import virtual_screen

_SHOWN = """(selector) => [...document.querySelectorAll(selector)]
    .find((node) => node.getClientRects().length) ?? null"""
_NOTE_ERRORS = """() => {
    window.errors = [];
    const note = (event) => errors.push(
        String(event.message ?? event.reason ?? event.violatedDirective ?? event.target.src));
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, note, true);
}"""


@contextmanager
def webkit(size):
    program, webdriver = require("WebKitWebDriver"), require_module("selenium.webdriver")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"

    def is_up():
        with suppress(OSError):
            return fetched(f"{url}/status")

    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        # This is where WebKitGTK finds that reduced motion is preferred.
        settings = Path(home, "gtk-3.0", "settings.ini")
        settings.parent.mkdir()
        settings.write_text("[Settings]\ngtk-enable-animations=0\n", encoding="utf-8")
        environment = os.environ | {
            **{f"XDG_{kind}_HOME": home for kind in ("CACHE", "CONFIG", "DATA")},
            "DISPLAY": stack.enter_context(virtual_screen()),
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, compositing is most of the work.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        command = [program, "--host=127.0.0.1", f"--port={port}"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = stack.enter_context(subprocess.Popen(command, env=environment, **quiet))
        stack.callback(process.terminate)
        until(is_up)
        driver = webdriver.Remote(url, options=webdriver.WebKitGTKOptions())
        stack.callback(driver.quit)
        phone = WebKitPhone(driver)
        phone.turn_to(size)
        yield phone


class WebKitPhone(Hinted):
    def __init__(self, driver):
        self.driver = driver

    @property
    def errors(self):
        """Since the page was loaded."""
        return self.evaluate("() => errors")

    def evaluate(self, function, *given):
        return self.driver.execute_script(
            f"const run = \n{function}\n;return run(...arguments)", *given
        )

    def open(self, url):
        self.driver.get(url)
        self.evaluate(_NOTE_ERRORS)
        self.see("body[data-screen]")

    def dim(self):
        """Lay this page out but do not paint it."""
        self.evaluate("() => { document.documentElement.style.opacity = 0; }")

    def turn_to(self, size):
        """Give the page, and not its window, this size."""
        inner, outer = (
            self.evaluate("() => [innerWidth, innerHeight]"),
            self.driver.get_window_size(),
        )
        frame = outer["width"] - inner[0], outer["height"] - inner[1]
        self.driver.set_window_size(size[0] + frame[0], size[1] + frame[1])

    def see(self, selector):
        """Waits for it, and gives it back for `tap`: an element may be drawn afresh meanwhile."""
        give_up = time.monotonic() + PATIENCE
        while not self.has(selector):
            assert time.monotonic() < give_up, f"{selector} was never shown"
            time.sleep(0.05)
        return selector

    def using(self, selector, use):
        """What `use` makes of the element. It is found again if it is drawn afresh meanwhile."""
        stale = require_module("selenium.common.exceptions").StaleElementReferenceException
        while True:
            with suppress(stale):
                if found := self.evaluate(_SHOWN, self.see(selector)):
                    return use(found)

    def has(self, selector):
        # An element that is handed back can go stale on its way.
        return self.evaluate(f"(selector) => ({_SHOWN})(selector) !== null", selector)

    def about_table(self, name):
        return self.evaluate("(name) => document.querySelector('.table').dataset[name]", name) or ""

    def tap(self, selector):
        self.evaluate(PAUSE)
        self.using(selector, lambda element: element.click())

    def press(self, key):
        within = "dialog[open] " if self.has("dialog[open]") else ""
        self.tap(f'{within}[data-key="{key}"]')
