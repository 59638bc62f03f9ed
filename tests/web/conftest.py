from tools.support.browser_fixtures import browser, phones, server  # noqa: F401
