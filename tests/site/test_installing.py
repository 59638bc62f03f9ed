"""Only the whole of Chromium says whether a page can be installed. Its headless shell does not."""

from tools.support.phone import Phone, chromium


def test_nothing_stands_in_the_way_of_installing_the_site(site):
    # Python has no part in it, and takes long to start.
    site.hold("*.wasm")
    with chromium(light=True, whole=True) as browser:
        phone = Phone(browser)
        phone.dim()
        phone.page.goto(site.url)
        phone.see(".games")
        asked = phone.context.new_cdp_session(phone.page).send("Page.getInstallabilityErrors")
    # A test's browser is a private window, and that alone may stand in the way.
    assert {error["errorId"] for error in asked["installabilityErrors"]} <= {"in-incognito"}
