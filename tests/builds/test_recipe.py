"""What each system's build is made of, with a stand-in for PyInstaller."""

import plistlib
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from okey import i18n
from okey.words import LOCAL_NETWORK_PURPOSE
from tools.bundle import recipe

KEY = "NSLocalNetworkUsageDescription"


@pytest.fixture
def assemble(tmp_path, monkeypatch):
    assets = tmp_path / "okey_assets"
    assets.mkdir()
    for name in ("tile.svg", "okey.mo", "okey.po", "__init__.py"):
        (assets / name).touch()
    monkeypatch.setattr(recipe, "ASSETS", assets)

    def assemble(system, libraries=()):
        found = SimpleNamespace(
            binaries=[(name, f"from/{name}", "BINARY") for name in libraries],
            datas=[
                ("pygame/freesansbold.ttf", "from/freesansbold.ttf", "DATA"),
                ("link.so", "pygame/link.so", "SYMLINK"),
            ],
            pure=[("segno", "from/segno.py", "PYMODULE"), ("space", "-", "PYMODULE")],
            scripts=[],
        )
        steps = {name: Mock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
        steps["Analysis"].return_value = found
        recipe.assemble(steps, tmp_path, system)
        return steps

    return assemble


@pytest.mark.parametrize(
    ("system", "kept", "dropped"),
    [
        ("linux", ["libxmp-35a4066c.so.4", "libz.so.1"], ["libstdc++.so.6", "libgcc_s.so.1"]),
        ("macos", ["libxmp.4.7.2.dylib", "libogg.0.8.6.dylib"], []),
        (
            "windows",
            ["SDL2_mixer.dll", "libpng16-16.dll", "VCRUNTIME140.dll"],
            ["libxmp.dll", "portmidi.dll", "ucrtbase.dll", "api-ms-win-crt-heap-l1-1-0.dll"],
        ),
    ],
)
def test_what_is_not_needed_is_neither_bundled_nor_listed(
    assemble, tmp_path, system, kept, dropped
):
    steps = assemble(system, kept + dropped)
    _program, files = steps["COLLECT"].call_args.args
    assert [place for place, _source, _kind in files] == [*kept, "link.so"]
    assert recipe.contents(tmp_path) == {
        Path("from/segno.py"): "PYMODULE",
        **{Path("from", name): "BINARY" for name in kept},
    }
    assert steps["BUNDLE"].called == (system == "macos")


def test_the_assets_go_in_without_their_sources(assemble):
    ((folder, place),) = assemble("linux")["Analysis"].call_args.kwargs["datas"]
    assert place == "okey_assets"
    assert {file.name for file in Path(folder).iterdir()} == {"tile.svg", "okey.mo"}


def test_the_modules_that_are_named_exist(assemble):
    asked = assemble("linux")["Analysis"].call_args.kwargs
    names = asked["module_collection_mode"]
    assert "pytmx" in names
    assert [name for name in names if not find_spec(name)] == []


def test_the_modules_that_are_only_imported_as_the_game_runs_go_in(assemble):
    taken = assemble("windows")["Analysis"].call_args.kwargs["hiddenimports"]
    assert {"okey.storage", "okey.storage.store", "okey_scenes.games"} <= set(taken)
    assert [name for name in taken if "__" in name] == []


def purposes(steps):
    """As PyInstaller is given them, before it signs the app."""
    return {
        place: plistlib.loads(Path(file).read_bytes())[KEY]
        for file, place in steps["Analysis"].call_args.kwargs["datas"]
        if Path(file).name == "InfoPlist.strings"
    }


def test_the_mac_app_says_why_it_uses_the_network_in_each_of_the_games_languages(assemble):
    steps = assemble("macos")
    info = steps["BUNDLE"].call_args.kwargs["info_plist"]
    assert info[KEY] == LOCAL_NETWORK_PURPOSE
    assert {"en", "tr", "ar", "hi"} <= set(info["CFBundleLocalizations"])
    assert list(purposes(steps)) == [f"{code}.lproj" for code in info["CFBundleLocalizations"]]


def test_the_purpose_comes_from_the_catalogue(assemble, tmp_path, monkeypatch):
    translation = 'تستخدم "أوكي" شبكتك'
    catalogue = Catalog("ar", fuzzy=False)
    catalogue.add(LOCAL_NETWORK_PURPOSE, translation)
    compiled = tmp_path / "locales" / "ar" / "LC_MESSAGES" / "okey.mo"
    compiled.parent.mkdir(parents=True)
    with compiled.open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(i18n, "LOCALES", tmp_path / "locales")
    assert purposes(assemble("macos")) == {
        "en.lproj": LOCAL_NETWORK_PURPOSE,
        "ar.lproj": translation,
    }
