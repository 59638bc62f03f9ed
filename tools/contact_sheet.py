"""Render every mood of every figure to PNG: stills, strips of frames, hats and silhouettes."""

import argparse
from pathlib import Path

import pygame
from pygame import Surface, Vector2

import okey_assets
from okey.mascots import MASCOTS
from okey.play.names import AVATARS
from okey.progress.looks import looks_for
from okey_scenes.mascots import Mood, Puppet, bust, portrait
from okey_scenes.mascots.rig import load_clips
from okey_scenes.ui import theme
from okey_scenes.ui.canvas import STAGE, Canvas

CELL = Vector2(264, 252)
SEAT = Vector2(125, 222)
TARGET = SEAT + Vector2(260, 60)
FRAMES = 8
TICK = 1 / 60
HATS = [look.name for look in looks_for("animal") if look.name]


class Studio:
    """Photographs one figure at a time."""

    def __init__(self, scale: float) -> None:
        self.canvas = Canvas(Surface(Vector2(STAGE.size) * scale, pygame.SRCALPHA))
        self.font = pygame.Font(okey_assets.ROOT / "fonts/Baloo2-SemiBold.ttf", round(18 * scale))

    def shoot(
        self, name: str, mood: Mood, time: float, *, rack: bool = False, hat: str = ""
    ) -> Surface:
        puppet = Puppet(name, SEAT)
        puppet.own_hat = lambda: hat
        puppet.play(mood, target=TARGET)
        for _ in range(round(time / TICK)):
            puppet.update(TICK)
        self.canvas.surface.fill((0, 0, 0, 0))
        puppet.draw_body(self.canvas)
        if rack:
            box = self.canvas.to_pixels(SEAT - (95, 40)), Vector2(190, 46) * self.canvas.scale
            pygame.draw.rect(self.canvas.surface, theme.WOOD, box, border_radius=6)
        puppet.draw_arms(self.canvas)
        return self._cell()

    def heads(self, name: str) -> Surface:
        self.canvas.surface.fill((0, 0, 0, 0))
        for index, mood in enumerate((Mood.IDLE, Mood.CHEER, Mood.SULK, Mood.LOSE)):
            at = 75 + 100 * (index % 2), 55 + 100 * (index // 2)
            if name in MASCOTS:
                self.canvas.draw(portrait(self.canvas, name, 72, mood), at)
            else:
                self.canvas.draw(bust(self.canvas, name, 90, ["", *HATS][index]), at)
        return self._cell()

    def save(self, shots: list[tuple[str, Surface]], columns: int, path: Path) -> None:
        width, height = shots[0][1].size
        page = Surface((width * columns, height * -(-len(shots) // columns)))
        for index, (label, shot) in enumerate(shots):
            row, column = divmod(index, columns)
            cell = shot.get_rect(topleft=(column * width, row * height))
            page.fill(theme.FELT if row % 2 else theme.WATER, cell)
            page.blit(shot, cell, special_flags=pygame.BLEND_PREMULTIPLIED)
            text = self.font.render(label, True, theme.IVORY if row % 2 else theme.INK)
            page.blit(text, text.get_rect(midbottom=cell.midbottom))
        pygame.image.save(page, path)
        print(path)

    def _cell(self) -> Surface:
        return self.canvas.surface.subsurface((0, 0), CELL * self.canvas.scale).copy()


def render(folder: Path, scale: float) -> None:
    pygame.font.init()
    folder.mkdir(parents=True, exist_ok=True)
    studio = Studio(scale)
    shapes = []
    for name in (*MASCOTS, *AVATARS):
        clips = load_clips(name)
        stills = [(f"{mood}", studio.shoot(name, mood, clips[mood].still)) for mood in Mood]
        studio.save(stills, 4, folder / f"{name}-moods.png")
        frames = [
            (f"{mood} {time:.2f} s", studio.shoot(name, mood, time, rack=True))
            for mood in Mood
            for time in (clips[mood].seconds * ((n + 1) / FRAMES) ** 1.5 for n in range(FRAMES))
        ]
        studio.save(frames, FRAMES, folder / f"{name}-frames.png")
        hatted = [
            (f"{mood}", studio.shoot(name, mood, clips[mood].still, hat=hat))
            for hat in HATS
            for mood in Mood
        ]
        studio.save(hatted, len(Mood), folder / f"{name}-hats.png")
        for mood in (Mood.IDLE, Mood.CHEER, Mood.LOSE):
            shape = studio.shoot(name, mood, clips[mood].still)
            shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
            shapes.append((f"{mood}", shape))
        shapes.append(("portraits", studio.heads(name)))
    studio.save(shapes, 8, folder / "silhouettes.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("shots"))
    parser.add_argument("--scale", type=float, default=1, help="pixels to a logical unit")
    arguments = parser.parse_args()
    render(arguments.folder, arguments.scale)
