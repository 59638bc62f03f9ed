"""Fetching with the real pip, from a folder, and with a stand-in for micromamba."""

import os
import shutil
import tarfile
import zipfile

import pytest

from tests.builds.stand_ins import posix_only, put_on_path
from tools.bundle.registries import Registries

MICROMAMBA = """
import os, pathlib
if arguments[-1] == "missing":
    sys.exit("nothing provides missing")
info = pathlib.Path(os.environ["CONDA_PKGS_DIRS"], "linux-64", arguments[-1] + "-1-0", "info")
(info / "licenses").mkdir(parents=True)
(info / "index.json").touch()
(info / "licenses" / "COPYING").write_text(arguments[-1])
"""


@pytest.fixture
def registries(tmp_path):
    return Registries(tmp_path / "work")


@pytest.fixture
def index(tmp_path, monkeypatch):
    folder = tmp_path / "index"
    folder.mkdir()
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", folder.as_uri())
    return folder


def publish(index, version, backend):
    source = index.parent / f"lily-{version}"
    source.mkdir()
    (source / "PKG-INFO").write_text(f"Metadata-Version: 2.1\nName: lily\nVersion: {version}\n")
    (source / "COPYING").write_text(f"terms of {version}")
    (source / "setup.py").write_text("raise SystemExit('there is no compiler')")
    if backend:
        table = f"[build-system]\nrequires = ['compiler']\nbuild-backend = '{backend}'"
        (source / "pyproject.toml").write_text(table)
    shutil.make_archive(str(index / source.name), "gztar", source.parent, source.name)


@pytest.mark.skipif(not hasattr(tarfile, "data_filter"), reason="a build needs Python 3.11.4")
@pytest.mark.parametrize("backend", ["mesonpy", "maturin", None])
def test_the_installed_versions_source_is_fetched_unbuilt(registries, index, install, backend):
    install("lily")
    publish(index, "1.2", backend)
    publish(index, "1.3", backend)
    assert registries.sdist("lily").read_bytes() == (index / "lily-1.2.tar.gz").read_bytes()
    assert registries.texts("sdist lily COPYING") == {"COPYING": b"terms of 1.2"}


def test_a_source_that_cannot_be_had_stops_the_build(registries, index, install):
    install("lily")
    with pytest.raises(SystemExit, match=r"Could not fetch lily==1\.2"):
        registries.sdist("lily")


def test_a_wheel_gives_the_texts_that_it_has_and_no_others(registries, index):
    with zipfile.ZipFile(index / "reed-2-py3-none-any.whl", "w") as wheel:
        wheel.writestr("reed-2.dist-info/METADATA", "Metadata-Version: 2.1\nName: reed\nVersion: 2")
        wheel.writestr("reed-2.dist-info/WHEEL", "Wheel-Version: 1.0")
        wheel.writestr("reed-2.dist-info/libs/LICENSE.xmp.txt", "xmp's terms")
    assert registries.texts("wheel reed==2 libs/*.xmp.txt") == {"LICENSE.xmp.txt": b"xmp's terms"}
    with pytest.raises(SystemExit, match=r"no licence text at libs/\*\.gme\.txt"):
        registries.texts("wheel reed==2 libs/*.gme.txt")


@posix_only
def test_each_conda_package_gives_its_own_texts(registries, tmp_path, monkeypatch):
    put_on_path("micromamba", MICROMAMBA, tmp_path / "bin", monkeypatch)
    for name in ("openssl", "zstd", "openssl"):
        assert registries.texts(f"conda {name} info/licenses/*") == {"COPYING": name.encode()}
    with pytest.raises(SystemExit, match="nothing provides missing"):
        registries.texts("conda missing info/licenses/*")


def test_a_build_says_that_it_needs_micromamba(registries, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="needs micromamba on PATH"):
        registries.texts("conda zstd info/licenses/*")
