"""Stands in for prism_jobs in a real worker process, and fails as each text tells it to."""

import os
import time

from okey_scenes.speech.engine import Status


def prepare(language):
    return Status.READY


def speak(text):
    if text == "crash":
        os._exit(1)
    if text == "hang":
        time.sleep(600)
    return True


def is_speaking():
    return False


def stop():
    pass
