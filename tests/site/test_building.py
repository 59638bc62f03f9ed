"""What the build says when it cannot go on, and what it leaves alone."""

import hashlib
import io
import json
import sys
import tarfile
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tools.build_site import fetching, output, pins
from tools.build_site.__main__ import main
from tools.build_site.errors import CannotBuild
from tools.build_site.files import read, write
from tools.support.site import hosting

OLD = {"index.html": b"old", "app-1/web/a.js": b"a", "pyodide-1/p.wasm": b"p"}
NEW = {"index.html": b"new", "app-2/web/a.js": b"b", "pyodide-1/p.wasm": b"p"}


def contents(folder):
    return {name: body for name, body in read(folder, "**/*").items() if name != output.LIST}


def test_a_rebuild_removes_its_own_files_and_no_others(tmp_path):
    theirs = {"CNAME": b"okey.example", ".git/HEAD": b"main", "app-1/notes.txt": b"mine"}
    output.publish(tmp_path, OLD)
    write(tmp_path, theirs)
    output.publish(tmp_path, NEW)
    assert contents(tmp_path) == NEW | theirs
    assert not (tmp_path / "app-1" / "web").exists()


def test_the_first_versions_list_is_understood(tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "site-list-1.json"
    write(tmp_path, {output.LIST: sample.read_bytes(), "app-0123456789ab/web/js/main.js": b""})
    output.publish(tmp_path, NEW)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize(
    ("there", "said"),
    [
        ({"index.html": b"my blog"}, "holds index.html, which is not from a build"),
        ({"built.json": b"[1]"}, "holds built.json, which is not from a build"),
        ({"built.json": b'{"format": "okey-site", "version": 2}'}, "by a newer Pond Okey"),
    ],
)
def test_a_folder_that_holds_something_else_is_refused(tmp_path, there, said):
    write(tmp_path, there)
    with pytest.raises(SystemExit, match=said):
        main(["--out", str(tmp_path)])
    assert read(tmp_path, "**/*") == there


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "site").touch()
    with pytest.raises(SystemExit, match="is a file"):
        main(["--out", str(tmp_path / "site")])


def test_a_file_put_into_a_build_is_not_replaced(tmp_path):
    output.publish(tmp_path, OLD)
    write(tmp_path, {"robots.txt": b"mine"})
    with pytest.raises(CannotBuild, match=r"robots\.txt is not from a build"):
        output.publish(tmp_path, NEW | {"robots.txt": b""})
    assert contents(tmp_path) == OLD | {"robots.txt": b"mine"}


def test_a_list_cannot_name_what_is_outside_its_folder(tmp_path):
    listed = {"format": "okey-site", "version": 1, "files": ["../diary", str(tmp_path / "diary")]}
    write(tmp_path, {"diary": b"mine", f"site/{output.LIST}": json.dumps(listed).encode()})
    output.publish(tmp_path / "site", NEW)
    assert (tmp_path / "diary").exists()


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Empties the cache and the PATH. Gives a way to put a shell script there as npm."""
    monkeypatch.setenv("OKEY_SITE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        if sys.platform == "win32":
            pytest.skip("the stand-in for npm is a shell script")
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (None, r"npm was not found\. Install Node\.js"),
        ("echo ENOTFOUND >&2; exit 1", r"(?s)Could not fetch pyodide.*needs a network.*ENOTFOUND"),
        ("echo other > pyodide.tgz", "is not the pinned one"),
    ],
)
def test_a_failed_download_says_why_and_leaves_nothing(npm, tmp_path, script, said):
    if script:
        npm(script)
    with pytest.raises(SystemExit, match=said):
        main(["--out", str(tmp_path / "site")])
    assert not (tmp_path / "site").exists() and not (tmp_path / "cache").exists()


def test_a_download_is_kept_unless_it_is_damaged(npm, tmp_path):
    with tarfile.open(tmp_path / "made.tgz", "w:gz") as archive:
        archive.addfile(tarfile.TarInfo("package/a.js"), io.BytesIO())
    pin = pins.Pin("a", "1", hashlib.sha256((tmp_path / "made.tgz").read_bytes()).hexdigest())
    npm(f'/bin/cp "{tmp_path}/made.tgz" . && echo >> "{tmp_path}/runs"')
    assert fetching.from_npm(pin) == fetching.from_npm(pin) == {"a.js": b""}
    assert (tmp_path / "runs").read_text() == "\n"
    write(tmp_path, {f"cache/downloads/{pin.sha256}": b"half"})
    assert fetching.from_npm(pin) == {"a.js": b""}


def test_the_host_serves_its_folder_alone(tmp_path):
    write(tmp_path, {"site/index.html": b"home", "diary": b"mine"})
    with hosting(tmp_path / "site") as host:
        with urlopen(host.url.rstrip("/")) as reply:
            assert (reply.url, reply.read()) == (host.url, b"home")
        for path in ("%2e%2e/diary", "%00", "nothing"):
            with pytest.raises(HTTPError, match="404") as refusal:
                urlopen(host.url + path)
            refusal.value.close()
