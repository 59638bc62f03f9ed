"""Build a folder that needs no Python, and its archive, for this system: python -m tools.build"""

import argparse
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from okey.version import VERSION
from tools.bundle.licences import gather
from tools.bundle.recipe import ASSETS, ICONS, NAMES, ROOT, SYSTEM, contents
from tools.bundle.registries import Registries

NAME = NAMES[SYSTEM]


def build(out: Path) -> Path:
    """Returns the archive. The folder that it holds is left beside it."""
    folder = out / f"pond-okey-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
    shutil.rmtree(folder, ignore_errors=True)
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        icon = _draw_icon(work)
        _freeze(work)
        if SYSTEM == "macos":
            folder.mkdir(parents=True)
            app = shutil.move(work / "dist" / f"{NAME}.app", folder)
            # PyInstaller only warns when it cannot sign.
            subprocess.run(["codesign", "--verify", "--deep", "--strict", app], check=True)
        else:
            out.mkdir(parents=True, exist_ok=True)
            shutil.move(work / "dist" / NAME, folder)
        if SYSTEM == "linux":
            for extra in (icon, *(ROOT / "tools" / "bundle" / "linux").iterdir()):
                shutil.copy(extra, folder)
        gather(folder, SYSTEM, contents(work), Registries(work / "fetched"))
    subprocess.run([_program(folder), "check", ROOT / "tests/samples/record-v1.jsonl"], check=True)
    # A tar file keeps the links and permissions that Linux and macOS need.
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(folder), kind, out, folder.name))


def _program(folder: Path) -> Path:
    inside = {"windows": f"{NAME}.exe", "macos": f"{NAME}.app/Contents/MacOS/{NAME}"}
    return folder / inside.get(SYSTEM, NAME)


def _draw_icon(work: Path) -> Path:
    picture = pygame.image.load_sized_svg(ASSETS / "art" / "icon.svg", (512, 512))
    path = work / ICONS[SYSTEM]
    Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")).save(path)
    return path


def _freeze(work: Path) -> None:
    # Here, so that --help works without the `build` extra.
    import PyInstaller.__main__

    PyInstaller.__main__.run(
        [
            str(ROOT / "tools" / "bundle" / "pond-okey.spec"),
            f"--distpath={work / 'dist'}",
            f"--workpath={work / 'build'}",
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
