"""The static site's licences."""

from tools.support.site import built, hosting


def licences(phone, _server):
    with hosting(built()) as host:
        host.hold("*/runtime.json")
        phone.page.goto(host.url)
        phone.press("settings")
        yield "site-settings"
        phone.press("licences")
        phone.see("dialog.licences")
        yield "licences"
        phone.tap(phone.see("dialog.licences .plate", "Pyodide"))
        yield "licence"
        phone.page.goto("about:blank")


TOURS = {"licences": licences}
