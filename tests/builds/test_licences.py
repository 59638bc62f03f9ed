"""A build's licences folder, as its recipient finds it."""

import re
from pathlib import Path

import bidi
import pygame
import pytest
import pytmx

from tests.builds.stand_ins import Shelf, posix_only, put_on_path
from tools.bundle import debian, natives
from tools.bundle.licences import gather

PYGAME = Path(pygame.__file__).parent
# Reached only through pygame.midi, which the game does not import.
MIDI = ("portmidi", "asound")
MAC_WHEEL = """
    libwebp.7.2.0 libmpg123.0 libxmp.4.7.2 libogg.0.8.6 libbrotlicommon.1.2.0 libbrotlidec.1.2.0
    libvorbisenc.2.0.12 libpng16.16.58.0 libvorbisfile.3.3.8 libtiff.6.3.0 libSDL2-2.0.0
    libjpeg.62.4.0 libfreetype.6 libSDL2_mixer-2.0.0.800.2 libFLAC.14.0.0 libharfbuzz.0
    libSDL2_ttf-2.0.0.2400.0 libwebpdemux.2.0.17 libz.1.3.1.zlib-ng libSDL2_image-2.0.0.800.12
    libwavpack.1 libsndfile.1.0.37 libvorbis.0.4.9 libopusfile.0 libfluidsynth.3.5.6 libopus.0
    libsharpyuv.0.1.2
"""
MAC = [f"{name}.dylib" for name in (*MAC_WHEEL.split(), "libssl.3", "libcrypto.3", "libzstd.1")]
WINDOWS = """
    SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll freetype.dll libjpeg-62.dll libpng16-16.dll
    python3.dll python314.dll VCRUNTIME140.dll VCRUNTIME140_1.dll libcrypto-3.dll libssl-3.dll
    libffi-8.dll sqlite3.dll
"""


@pytest.fixture
def gathered(tmp_path):
    def gathered(files, kind="BINARY", system="linux"):
        contents = {tmp_path / file: kind for file in files}
        gather(tmp_path / "pond-okey-9", system, contents, Shelf(tmp_path))
        return tmp_path / "pond-okey-9" / "licences"

    return gathered


def folders(licences):
    return {folder.name for folder in licences.iterdir() if folder.is_dir()}


def page(licences):
    return (licences / "README.txt").read_text(encoding="utf-8")


def test_a_build_has_the_licences_of_the_game_its_fonts_and_python(gathered):
    licences = gathered([])
    assert folders(licences) == {"pond-okey", "Python", "source"}
    assert b"SIL OPEN FONT LICENSE" in (licences / "pond-okey" / "OFL.txt").read_bytes()
    assert b"Permission is hereby granted" in (licences / "pond-okey" / "LICENSE").read_bytes()
    (text,) = (licences / "Python").iterdir()
    assert b"PYTHON SOFTWARE FOUNDATION LICENSE" in text.read_bytes()


def test_unknown_libraries_stop_the_build_and_are_all_named(gathered):
    with pytest.raises(SystemExit, match=r"(?s)no licence text.*libavif\.so.*gme\.dll") as stop:
        gathered(["libavif.so.16", "SDL2.dll", "gme.dll"])
    assert "SDL2.dll" not in str(stop.value)


def test_the_installed_pygames_libraries_are_known_and_the_lgpl_ones_give_their_versions(gathered):
    places = (PYGAME.with_name("pygame_ce.libs"), "*"), (PYGAME, ".dylibs/*"), (PYGAME, "*.dll")
    files = [file for folder, pattern in places for file in folder.glob(pattern)]
    if not files:
        pytest.skip("this pygame-ce is not from a wheel")
    licences = gathered(file for file in files if not natives.named(file, MIDI))
    assert {"SDL2", "FreeType", "HarfBuzz", "WavPack", "libxmp"} <= folders(licences)
    for name in {"FluidSynth", "libsndfile", "mpg123"} & folders(licences):
        assert re.search(rf"{name} (\d+\.\d+\.\d+) +https://\S+\1\.tar", page(licences))


def test_a_mac_build_has_every_text_and_offers_the_lgpl_libraries(gathered, monkeypatch):
    monkeypatch.setattr(natives, "_ask_version", lambda _library, _function: "7.8.9")
    licences = gathered([*MAC, "Python.framework/Versions/3.14/Python"], system="macos")
    assert {"Brotli", "FLAC", "Opus", "zlib", "OpenSSL", "Zstandard"} <= folders(licences)
    offered = re.findall(r"(\S+) 7\.8\.9 +https://", page(licences))
    assert offered == ["FluidSynth", "libsndfile", "mpg123"]
    assert "codesign" in page(licences)


def test_a_windows_build_credits_what_its_libraries_have_built_in(gathered):
    licences = gathered(WINDOWS.split(), system="windows")
    assert {"HarfBuzz", "zlib", "libffi"} <= folders(licences)
    assert "FluidSynth" not in page(licences)
    assert "codesign" not in page(licences)


def test_libraries_inside_pythons_own_modules_are_credited(gathered):
    modules = ["pyexpat.pyd", "_decimal.cpython-314-darwin.so", "select.pyd"]
    licences = gathered(modules, kind="EXTENSION")
    assert folders(licences) == {"pond-okey", "Python", "source", "Expat", "mpdecimal"}


def test_only_bundled_packages_are_listed_with_every_text(gathered, install):
    install("unused")
    module = install("lily", texts=["licenses/LICENSE", "licenses/vendor/LICENSE"])
    licences = gathered([module], kind="PYMODULE")
    assert {text.read_text() for text in (licences / "lily").iterdir()} == {
        "lily's licenses/LICENSE",
        "lily's licenses/vendor/LICENSE",
    }
    assert re.search(r"lily 1\.2 +MIT", page(licences))
    assert "unused" not in folders(licences)
    assert not any((licences / "source").iterdir())


@pytest.mark.parametrize(
    "metadata",
    [
        "License: LGPLv3",
        "License-Expression: MIT AND MPL-2.0",
        "Classifier: License :: OSI Approved :: GNU Lesser General Public License v2 (LGPLv2)",
    ],
)
def test_a_copyleft_packages_source_is_shipped(gathered, install, metadata):
    licences = gathered([install("lily", metadata)], kind="PYMODULE")
    (archive,) = re.findall(r"lily 1\.2 +(source/\S+)", page(licences))
    assert (licences / archive).read_text() == "source of lily"


def test_the_games_lgpl_packages_come_with_source_and_the_gpl(gathered):
    licences = gathered([module.__file__ for module in (pygame, pytmx, bidi)], kind="DATA")
    shipped = {archive.name for archive in (licences / "source").iterdir()}
    assert shipped == {"pygame-ce.tar.gz", "pytmx.tar.gz", "python-bidi.tar.gz"}
    assert b"LESSER GENERAL PUBLIC" in (licences / "pygame-ce" / "LGPL.txt").read_bytes()
    assert {"LICENSE", "COPYING"} <= {text.name for text in (licences / "pytmx").iterdir()}


def test_a_package_without_a_text_stops_the_build(gathered, install):
    with pytest.raises(SystemExit, match="lily comes with no licence text"):
        gathered([install("lily", texts=[])], kind="PYMODULE")


def test_a_module_of_no_package_stops_the_build(gathered):
    with pytest.raises(SystemExit, match=r"No installed package owns .*stray\.py"):
        gathered(["site-packages/stray.py"], kind="PYMODULE")


@pytest.mark.parametrize("repository", ["pond/okey", ""])
def test_the_written_offer_names_the_repository_only_if_it_is_known(
    gathered, monkeypatch, repository
):
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://forge.example")
    monkeypatch.setenv("GITHUB_REPOSITORY", repository)
    offer = page(gathered([])).partition("Written offer")[2]
    assert "pond-okey-9" in offer
    expected = ["https://forge.example/pond/okey"] if repository else []
    assert re.findall(r"https://\S*\w", offer) == expected


@pytest.fixture
def debians_notice(tmp_path, monkeypatch):
    """Where the copyright file of the package that owns libreed belongs."""
    dpkg = """
if arguments[0] == "--show":
    print("reed 2:1.0-3")
elif arguments[1].endswith("/libreed.so.1"):
    print("libreed1:amd64:", arguments[1])
"""
    put_on_path("dpkg-query", dpkg, tmp_path / "bin", monkeypatch)
    monkeypatch.setattr(debian, "SHARE", tmp_path)
    (tmp_path / "common-licenses").mkdir()
    (tmp_path / "common-licenses" / "LGPL-2.1").write_text("the LGPL")
    (tmp_path / "doc" / "libreed1").mkdir(parents=True)
    return tmp_path / "doc" / "libreed1" / "copyright"


@posix_only
def test_a_debian_library_brings_the_texts_that_it_refers_to(gathered, debians_notice):
    debians_notice.write_text("See /usr/share/common-licenses/LGPL-2.1.")
    licences = gathered(["libreed.so.1"])
    assert (licences / "libreed1" / "copyright").read_text() == debians_notice.read_text()
    assert (licences / "libreed1" / "LGPL-2.1").read_text() == "the LGPL"
    assert "apt-get source reed=2:1.0-3" in page(licences)


@posix_only
def test_a_debian_library_without_its_notice_stops_the_build(gathered, debians_notice):
    with pytest.raises(SystemExit, match=r"libreed\.so\.1 has no licence text"):
        gathered(["libreed.so.1"])
