"""One person: a phone, its line, and a finger that sometimes taps twice."""

from pathlib import Path

from tools.phone_monkey.agreement import screen_of
from tools.support.phone import Phone
from tools.support.relay import Relay

_AIM = (Path(__file__).parent / "aim.js").read_text(encoding="utf-8")
_SET_OPACITY = "(opacity) => { document.documentElement.style.opacity = opacity; }"
_WAKE = """() => {
    dispatchEvent(new Event("online"));
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_CLUMSINESS = 0.35
# Some are shorter than a round trip, and some are between one and two.
_GAPS_MS = (40, 120, 200, 280)
_LOOKS_FOR_MS = 2500


class Visitor:
    def __init__(self, name, browser, server, random, size, locale, round_trip):
        self.name, self.size, self._random = name, size, random
        self.line = Relay(server.url, round_trip)
        self.phone = Phone(browser, size, locale=locale)
        self.phone.dim()
        self.online = True
        self.screen = None
        """As last seen. None while the page is closed."""
        self.held = set()
        """Each seat whose token has been seen on this phone, as (code, key)."""
        self.left = set()
        """The codes of the tables that the page has let them walk away from for good."""
        self.touches = []

    def close(self):
        self.phone.close()
        self.line.close()

    def look(self):
        page = self.phone.page
        self.screen = None if page.is_closed() else screen_of(page)
        return self.screen

    def visit(self, path="/"):
        if self.phone.page.is_closed():
            self.phone.open_page()
        self.touches.append(f"opens {path}")
        self.phone.page.goto(self.line.url + path)
        self.phone.see("body[data-screen]")

    def turn(self):
        self.size = self.size[::-1]
        self.phone.turn_to(self.size)

    def wake(self):
        self.line.mend()
        self.online = True
        if not self.phone.page.is_closed():
            self.phone.page.evaluate(_WAKE)

    def aim(self, selector):
        """Fingers land high and low, where something else may be about to appear."""
        down = self._random.choice((0.2, 0.5, 0.8))
        point = self.phone.page.evaluate(_AIM, [selector, _LOOKS_FOR_MS, down])
        return point and tuple(point)

    def touch(self, selector, *, twice=None):
        """Whether there was such a control within reach."""
        # Drawn first, so that what is found on the page does not shift the seed's later choices.
        clumsy, gap = self._random.random() < _CLUMSINESS, self._random.choice(_GAPS_MS)
        twice = clumsy if twice is None else twice
        point, label = self.aim(selector), selector.removeprefix('[data-key="').removesuffix('"]')
        if not point:
            self.touches.append(f"(no {label})")
        elif twice:
            self.touches.append(f"{label} twice in {gap} ms")
            self.phone.double_tap(point, gap)
        else:
            self.touches.append(label)
            self.phone.tap(point)
        return bool(point)

    def press(self, *keys, twice=None):
        """One after another, for as long as they are there. Whether all were."""
        return all(self.touch(f'[data-key="{key}"]', twice=twice) for key in keys)

    def type(self, field, text):
        selector = f"[name={field}]"
        if not self.aim(selector):
            return False
        self.phone.page.locator(selector).last.fill(text)
        self.touches.append(f"types {text!r}")
        return True

    def picture(self, path):
        if not (page := self.phone.page).is_closed():
            page.evaluate(_SET_OPACITY, 1)
            page.screenshot(path=path, caret="initial")
            page.evaluate(_SET_OPACITY, 0)
