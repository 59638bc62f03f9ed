"""The site's first screen, before the runtime has come."""

BOXES = """() => [...document.querySelectorAll(".games button, .elsewhere button, .named")].map(
    (button) => [button.dataset.key, button.getBoundingClientRect().toJSON()])"""


def test_it_needs_no_runtime_and_nothing_that_comes_late_moves_a_button(phones, site):
    phone = phones((320, 568))
    site.hold("*/fonts/*")
    phone.context.route("**/*.wasm", lambda _never_answered: None)
    phone.page.goto(site.url, wait_until="commit")
    phone.see(".games")
    before = phone.page.evaluate(BOXES)
    site.mend()
    phone.page.evaluate("dispatchEvent(new Event('beforeinstallprompt'))")
    phone.see('[data-key="install"]')
    assert phone.faults() == []
    assert phone.page.evaluate(BOXES) == before
    assert not phone.has('[data-key="by-code"]')

    phone.see(".loading-line .meter")
    phone.page.locator(".offline-line").evaluate("line => line.append('Ready to play offline')")
    assert not phone.page.locator(".offline-line").is_visible(), "it lies on the loading line"

    phone.press("rules")
    phone.press("book:101")
    phone.see(".point", "101")
