"""Attaching archives to a release, with a stand-in for gh."""

import subprocess

import pytest

from tests.builds.stand_ins import posix_only, put_on_path
from tools.bundle.recipe import ROOT

pytestmark = posix_only

GH = """
import pathlib, shutil
_release, verb, tag, *rest = arguments
release = pathlib.Path("releases", tag)
if verb == "create":
    release.mkdir(parents=True)
if not release.exists():
    sys.exit("release not found")
for archive in (name for name in rest if name.endswith(".zip")):
    if (release / archive).exists() and "--clobber" not in rest:
        sys.exit("asset already exists")
    shutil.copy(archive, release)
"""


@pytest.fixture
def attach(tmp_path, monkeypatch):
    put_on_path("gh", GH, tmp_path / "bin", monkeypatch)
    command = ["sh", ROOT / "tools" / "bundle" / "attach.sh", "v1.0.0"]
    return lambda *archives: subprocess.run([*command, *archives], cwd=tmp_path).returncode


def test_a_first_run_makes_the_release_and_a_second_replaces_its_archives(attach, tmp_path):
    names = ["arm.zip", "intel mac.zip"]
    for run in ("first", "second"):
        for name in names:
            (tmp_path / name).write_text(run)
        assert attach(*names) == 0
        attached = {file.name: file.read_text() for file in tmp_path.glob("releases/v1.0.0/*")}
        assert attached == dict.fromkeys(names, run)


def test_a_failed_upload_fails_the_job(attach):
    assert attach("missing.zip") != 0
