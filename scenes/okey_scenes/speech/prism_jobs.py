"""The calls into prismatoid. They run in a worker process, as any of them can block or crash."""

import sys
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from okey.languages import system_wishes
from okey_scenes.speech.engine import Status

if TYPE_CHECKING:
    from prism import Backend, Context

_NEED_A_WINDOW = ("UIA", "VoiceOver")
_USUAL_REGIONS = {"en": ("en-us", "en-gb")}
_speaker: "Backend | None" = None
_language = ""


def prepare(language: str) -> Status:
    """Choose a running screen reader, or else the best service with a voice for the language."""
    global _speaker, _language
    try:
        import prism
    except (ImportError, OSError):
        return Status.NO_LIBRARY
    # Opening a service lists all its voices, which can take seconds. To ask twice is to start over.
    before, _language = _language, language
    with suppress(prism.PrismError):
        if _speaker and language != before and _speaks(_speaker, language):
            return Status.READY
    _speaker = None
    context, status = _context(), Status.NO_SERVICE
    for known in map(context.id_of, range(context.backends_count)):
        if context.name_of(known) in _NEED_A_WINDOW:
            continue
        try:
            backend = context.create(known)
            if not backend.features.is_supported_at_runtime:
                continue
            if _speaks(backend, language):
                _speaker = backend
                return Status.READY
            status = Status.NO_VOICE
        except prism.common.PrismNoVoicesError:
            status = Status.NO_VOICE
        except (prism.PrismError, ValueError):
            continue
    return status


def speak(text: str) -> bool:
    """Whether the engine will be able to tell when it has finished."""
    speaker = _chosen()
    # `output` also writes to a braille display.
    (speaker.output if speaker.features.supports_output else speaker.speak)(text)
    return bool(speaker.features.supports_is_speaking)


def is_speaking() -> bool:
    if sys.platform == "darwin":
        _turn_run_loop()
    return bool(_chosen().speaking)


def stop() -> None:
    import prism

    try:
        _chosen().stop()
    except prism.PrismError:
        # Some engines refuse to stop when they are silent. A broken one fails the next `speak`.
        return


def best_voice(tags: list[str], language: str, wishes: list[str]) -> int | None:
    """The first voice of the user's own region, of the language's usual one, or of any."""
    tags = [_tag(tag) for tag in tags]
    regions = [wish for wish in map(_tag, wishes) if wish.startswith(f"{language}-")]
    for wanted in (*regions, language, *_USUAL_REGIONS.get(language, ())):
        if wanted in tags:
            return tags.index(wanted)
    return next((at for at, tag in enumerate(tags) if tag.startswith(f"{language}-")), None)


def _speaks(backend: "Backend", language: str) -> bool:
    """Set its voice, if it has one for the language. A screen reader keeps its user's own."""
    if not backend.features.supports_get_voice_language:
        return True
    tags = [backend.get_voice_language(at) for at in range(backend.voices_count)]
    if (best := best_voice(tags, language, system_wishes())) is None:
        return False
    # The voice that the user has chosen for their system comes first, if it fits.
    own = backend.voice if backend.features.supports_get_voice else best
    backend.voice = own if _tag(tags[own]).split("-")[0] == language else best
    return True


def _tag(locale: str) -> str:
    return locale.split(".")[0].replace("_", "-").lower()


def _chosen() -> "Backend":
    if _speaker is None:
        raise LookupError("no voice has been prepared in this process")
    return _speaker


@cache
def _context() -> "Context":
    from prism import Context

    return Context()


def _turn_run_loop() -> None:
    """Apple's synthesiser does its work on the main run loop, which nothing else here turns."""
    import ctypes

    core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    mode = ctypes.c_void_p.in_dll(core, "kCFRunLoopDefaultMode")
    core.CFRunLoopRunInMode(mode, ctypes.c_double(0.02), ctypes.c_bool(False))
