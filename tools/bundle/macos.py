"""What macOS shows when it asks whether the app may use the local network."""

import plistlib
from pathlib import Path

from okey import i18n
from okey.words import LOCAL_NETWORK_PURPOSE

_KEY = "NSLocalNetworkUsageDescription"


def info_plist() -> dict[str, object]:
    return {
        _KEY: LOCAL_NETWORK_PURPOSE,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": i18n.languages(),
    }


def write_translations(folder: Path) -> list[Path]:
    files = []
    for code in i18n.languages():
        file = folder / f"{code}.lproj" / "InfoPlist.strings"
        file.parent.mkdir()
        with i18n.speaking(code):
            strings = {_KEY: i18n._(LOCAL_NETWORK_PURPOSE)}
        file.write_bytes(plistlib.dumps(strings, fmt=plistlib.FMT_BINARY))
        files.append(file)
    return files
