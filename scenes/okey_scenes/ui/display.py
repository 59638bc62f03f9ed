"""The window, and the canvas that fits it."""

import io
import os

import pygame

from okey.errors import BadInput
from okey.i18n import _
from okey_scenes.ui.canvas import STAGE, Canvas, read_art

_SMALLEST = (480, 270)
_SETTLE_SECONDS = 0.2
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


class Display:
    def __init__(self, size: tuple[int, int] | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "pond-okey"
        # The click that brings the window forward also counts, as it does at a real table.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # Without its list of candidates, nobody can type Chinese or Japanese.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in _INVISIBLE_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error(_("no screen was found"))
            self.window = pygame.Window(
                _("Pond Okey"), size or _comfortable_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise BadInput(_("cannot open a window: {cause}").format(cause=error)) from None
        self.window.minimum_size = _SMALLEST
        icon = io.BytesIO(read_art("icon.svg").encode())
        self.window.set_icon(pygame.image.load_sized_svg(icon, (128, 128)))
        self._wanted = self.window.get_surface().size
        self.canvas = _canvas_for(self.window.get_surface())
        self._size = self.canvas.surface.size
        self._settling = 0.0
        self._full_screen = False

    @property
    def density(self) -> float:
        """Canvas pixels to one unit of the mouse's position."""
        return self._size[0] / max(1, self.window.size[0])

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def begin(self, seconds: float) -> Canvas:
        """The canvas for this frame.

        Redrawing all the art for each step of a dragged corner would stall the drag, so the old
        canvas is stretched until the size has settled.
        """
        surface = self.window.get_surface()
        if surface.size != self._wanted:
            self._wanted, self._settling = surface.size, _SETTLE_SECONDS
            self.canvas.surface = pygame.Surface(self._size, 0, surface)
        elif self._settling > 0:
            self._settling -= seconds
            if self._settling <= 0:
                self.canvas.close()
                self.canvas = _canvas_for(surface)
                self._size = self.canvas.surface.size
        elif surface.size == self._size:
            self.canvas.surface = surface
        return self.canvas

    def show(self) -> None:
        if (surface := self.window.get_surface()) is not self.canvas.surface:
            pygame.transform.scale(self.canvas.surface, surface.size, surface)
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()


def _canvas_for(surface: pygame.Surface) -> Canvas:
    """A tiling desktop ignores the smallest size, and art drawn that small would have no pixels."""
    width, height = map(max, surface.size, _SMALLEST)
    fits = (width, height) == surface.size
    return Canvas(surface if fits else pygame.Surface((width, height), 0, surface))


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(0.5, min(0.86 * width / STAGE.width, 0.86 * height / STAGE.height, 2))
    return round(STAGE.width * scale), round(STAGE.height * scale)
