"""The Python packages in a build."""

import re
from collections.abc import Collection
from importlib.metadata import Distribution, distributions
from pathlib import Path

from tools.bundle.parts import Part
from tools.bundle.registries import Registries

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors|lgpl\.txt", re.IGNORECASE)
_COPYLEFT = re.compile(r"\b([AL]?GPL|MPL\b)|(General|Mozilla) Public", re.IGNORECASE)
# What these put in a build is under PyInstaller's exception to the GPL, or the Apache licence.
_EXCEPTED = ("pyinstaller", "pyinstaller-hooks-contrib")
_OMITTED_TEXTS = {
    # Code that it has built in.
    "pygame-ce": (
        "sdist pygame-ce docs/licenses/LICENSE.sdl_gfx.txt",
        "sdist pygame-ce docs/licenses/LICENSE.sse2neon-h.txt",
    ),
    # Version 3 of the LGPL must come with the GPL, which it amends.
    "pytmx": ("sdist python-bidi COPYING",),
}


def parts(files: Collection[Path], registries: Registries) -> list[Part]:
    return [_part(package, registries) for package in _owners(files) if package.name != "pond-okey"]


def _owners(files: Collection[Path]) -> list[Distribution]:
    unowned = {file.resolve() for file in files}
    names = {file.name for file in files}
    owners = []
    for package in distributions():
        likely = (file for file in package.files or () if file.name in names)
        own = {Path(str(file.locate())).resolve() for file in likely}
        if own & unowned:
            owners.append(package)
            unowned -= own
    strays = sorted(file for file in unowned if {"site-packages", "dist-packages"} & {*file.parts})
    if strays:
        raise SystemExit(f"No installed package owns {strays[0]}, so its licence is unknown")
    return owners


def _part(package: Distribution, registries: Registries) -> Part:
    name = package.name.lower().replace("_", "-")
    texts: dict[str, bytes] = {}
    for file in package.files or ():
        declared = file.parts[0].endswith(".dist-info") and file.parts[1] in ("licenses", "sboms")
        if declared or (_LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")):
            text_name = "-".join(file.parts[-2:]) if file.name in texts else file.name
            texts[text_name] = file.read_binary()
    if not texts:
        raise SystemExit(f"{package.name} comes with no licence text")
    for origin in _OMITTED_TEXTS.get(name, ()):
        texts |= registries.texts(origin)
    licences = _licences(package)
    copyleft = name not in _EXCEPTED and _COPYLEFT.search(" ".join(licences))
    return Part(
        name,
        licences[0] if licences else "see its text",
        texts,
        package.version,
        archive=registries.sdist(package.name) if copyleft else None,
    )


def _licences(package: Distribution) -> list[str]:
    """Each name that the metadata gives to the licence, the most exact first."""
    metadata = package.metadata
    stated = [*metadata.get_all("License-Expression", []), *metadata.get_all("License", [])]
    classified = [
        classifier.split(" :: ")[-1]
        for classifier in metadata.get_all("Classifier", [])
        if classifier.startswith("License ::")
    ]
    # Some give a whole text in place of a name.
    return [name for name in stated if name and "\n" not in name] + classified
