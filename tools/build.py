"""Build a folder that needs no Python, and its archive, for this system: python -m tools.build"""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
import PyInstaller.__main__
from PIL import Image

from okey.version import VERSION
from tools.bundle.licences import gather

ROOT = Path(__file__).resolve().parents[1]
ASSETS = ROOT / "assets" / "okey_assets"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
NAME = "pond-okey" if SYSTEM == "linux" else "Pond Okey"
# Libraries that are imported only if they happen to be installed, and that the game never uses.
UNWANTED = ("numpy", "PIL", "tkinter", "readline", "setuptools", "pkg_resources", "pytest", "yaml")


def build(out: Path) -> Path:
    """Returns the archive. The folder that it holds is left beside it."""
    folder = out / f"pond-okey-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
    shutil.rmtree(folder, ignore_errors=True)
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        icon = _draw_icon(work)
        _freeze(work, icon)
        if SYSTEM == "macos":
            folder.mkdir(parents=True)
            shutil.move(work / "dist" / f"{NAME}.app", folder)
        else:
            out.mkdir(parents=True, exist_ok=True)
            shutil.move(work / "dist" / NAME, folder)
            # pygame's default font is never drawn.
            (folder / "_internal" / "pygame" / "freesansbold.ttf").unlink()
        if SYSTEM == "linux":
            for extra in (icon, *(ROOT / "tools" / "bundle" / "linux").iterdir()):
                shutil.copy(extra, folder)
        gather(folder / "licences", ROOT, work / "build" / NAME / "COLLECT-00.toc")
    subprocess.run([_program(folder), "check", ROOT / "tests/samples/record-v1.jsonl"], check=True)
    # A tar file keeps the links and permissions that Linux and macOS need.
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(folder), kind, out, folder.name))


def _program(folder: Path) -> Path:
    inside = {"windows": f"{NAME}.exe", "macos": f"{NAME}.app/Contents/MacOS/{NAME}"}
    return folder / inside.get(SYSTEM, NAME)


def _draw_icon(work: Path) -> Path:
    picture = pygame.image.load_sized_svg(ASSETS / "art" / "icon.svg", (512, 512))
    path = work / f"pond-okey.{ {'windows': 'ico', 'macos': 'icns', 'linux': 'png'}[SYSTEM] }"
    Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")).save(path)
    return path


def _freeze(work: Path, icon: Path) -> None:
    unused = shutil.ignore_patterns("__pycache__", "*.py", "*.po", "*.pot")
    assets = shutil.copytree(ASSETS, work / "assets", ignore=unused)
    PyInstaller.__main__.run(
        [
            str(ROOT / "scenes" / "okey_scenes" / "__main__.py"),
            f"--name={NAME}",
            *([] if SYSTEM == "linux" else ["--windowed", f"--icon={icon}"]),
            "--osx-bundle-identifier=game.pond-okey",
            f"--add-data={assets}:okey_assets",
            *(f"--paths={ROOT / source}" for source in ("game", "scenes", "assets")),
            *(f"--exclude-module={module}" for module in UNWANTED),
            f"--distpath={work / 'dist'}",
            f"--workpath={work / 'build'}",
            f"--specpath={work}",
            "--log-level=WARN",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist")
    archive = build(parser.parse_args().out.resolve())
    print(f"Built {archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
