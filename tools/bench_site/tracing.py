"""The processor time of single threads, which only Chromium's trace gives."""

import json


def traced(browser, page, script, given=None):
    """The trace's events while a script runs."""
    browser.start_tracing(page=page, categories=["toplevel"])
    page.evaluate(script, given)
    return json.loads(browser.stop_tracing())["traceEvents"]


def tasks_of(events, thread):
    """In microseconds of the thread's own clock, `tts` is a task's start and `tdur` its length."""
    threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == thread
    }
    return [
        event for event in events if "tdur" in event and (event["pid"], event["tid"]) in threads
    ]
