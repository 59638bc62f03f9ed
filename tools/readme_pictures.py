"""Make the README's pictures and its GIF from the real game: python -m tools.readme_pictures"""

import argparse
import io
import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from tools.support.driver import Games, dealt
from tools.support.phone import Phone, chromium
from tools.support.serving import serving
from tools.support.tours import browser, lessons, table
from tools.support.tours.visit import visit

OUT = Path(__file__).resolve().parents[1] / "docs" / "pictures"
STILLS = {
    "table": table.the_table,
    "101-table": table.okey_101,
    "lesson-finish": lessons.learning,
}
PHONES = {
    "home": browser.home,
    "classic-teach": browser.classic,
    "party": browser.ending,
    "101-crowded": browser.crowded,
}
PHONE_SIZE = (390, 664)
PHONE_GAP = 16
GIF_SIZE = (640, 360)
GIF_STEP = 0.08


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def stills(out: Path) -> None:
    for wanted, tour in STILLS.items():
        for name, game in visit(tour, (1280, 720)):
            if name == wanted:
                image_of(game.picture()).save(out / f"{name}.jpg", quality=88)
                break


def phones(out: Path, folder: Path) -> None:
    """Screens of the browser client, side by side."""
    step = PHONE_SIZE[0] + PHONE_GAP
    row = Image.new("RGB", (len(PHONES) * step - PHONE_GAP, PHONE_SIZE[1]), "white")
    with chromium() as program, serving(folder) as server:
        for at, (wanted, tour) in enumerate(PHONES.items()):
            phone = Phone(program, PHONE_SIZE, scale=1)
            stops = tour(phone, server)
            next(name for name in stops if name == wanted)
            phone.page.wait_for_timeout(1000)
            row.paste(Image.open(io.BytesIO(phone.page.screenshot())), (at * step, 0))
            stops.close()
            phone.close()
    row.save(out / "phones.jpg", quality=88)


def gif(out: Path) -> None:
    """A round of turns, and then a finish."""
    games, frames = Games(), []
    rack = "R1 R2 R3 Y4 Y5 Y6 Y7 K10 K11 B7 R9 Y9 B9 K2 B12"
    record = dealt(rack, stock="Y1 B3 R12 K12")
    game = games.open(size=GIF_SIZE, record=record, draws=True, step=GIF_STEP)
    game.app.change_settings(speed="fast")
    game.click("runs")
    game.after_frame = lambda: frames.append(image_of(game.app.display.window.get_surface()))
    game.drag(game.piece("B12"), ("pile", 0), steps=6)
    game.play_hand()
    game.wait(3)
    games.close()
    # One palette for all frames, so that what stands still is stored only once.
    sheet = Image.new("RGB", (GIF_SIZE[0], 2 * GIF_SIZE[1]))
    sheet.paste(frames[0])
    sheet.paste(frames[-1], (0, GIF_SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(out / "play.gif", save_all=True, append_images=rest, duration=80, loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=OUT, help="default: docs/pictures")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["OKEY_HOME"] = folder
        gif(out)
        phones(out, Path(folder) / "server")
    stills(out)
    print(f"The pictures are in {out}")


if __name__ == "__main__":
    main()
