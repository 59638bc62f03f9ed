from tools.support.browser_fixtures import browser, file_by_file, phones, server  # noqa: F401
