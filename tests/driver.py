"""Drives the real game through real input events, on a clock of its own."""

import os

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame
from pygame import Vector2

from okey.bots import steady
from okey.engine import Draw, Finish, Rules, Show, Take, Throw
from okey.play.rack import Rack
from okey.play.record import Record
from okey_scenes.launch import open_app
from okey_scenes.overlays.ask import Ask
from okey_scenes.table.scene import TableScene
from tests.positions import deal_with

STEP = 1 / 30


class Driver:
    """Frames are drawn only when `draws` is set or a picture is asked for, to keep tests quick."""

    def __init__(self, size=(1280, 720), seed=1, record=None, draws=False, step=STEP):
        self.app = open_app(size, seed, record)
        self.app.change_settings(pond="afternoon")
        pygame.event.clear()
        self.draws, self.step = draws, step
        self.after_frame = lambda: None
        self._down = False
        self.tick()

    @property
    def scene(self):
        return self.app.scene

    @property
    def table_scene(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, TableScene))

    @property
    def table(self):
        return self.table_scene.table

    def tick(self, seconds=None):
        if self.draws:
            self.app.frame(seconds or self.step)
        else:
            self.app.update(seconds or self.step)
        self.after_frame()

    def wait(self, seconds):
        for _ in range(round(seconds / self.step)):
            self.tick()

    def until(self, done, seconds=120):
        for _ in range(round(seconds / self.step)):
            if done():
                return
            self.tick()
        raise AssertionError(f"still waiting after {seconds} s, in {type(self.scene).__name__}")

    def until_my_move(self):
        """Until the table waits for the player, or something else has come on top."""
        self.until(
            lambda: (
                not isinstance(self.scene, TableScene)
                or (self.table.my_turn and not self.scene.busy)
            )
        )

    def picture(self):
        self.app.frame(0)
        return self.app.display.window.get_surface().copy()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def where(self, spot):
        """The stage point of a point, a spot's name or a piece on the rack."""
        if isinstance(spot, Vector2):
            return spot
        if slot := isinstance(self.scene, TableScene) and self.table.rack.slot_of(spot):
            return self.table.layout.slot(slot)
        if hasattr(spot, "column"):
            return self.table.layout.slot(spot)
        return Vector2(self.scene.spots()[spot].center)

    def _pixel(self, spot):
        display = self.app.display
        return tuple(map(round, display.canvas.to_pixels(self.where(spot)) / display.density))

    def press(self, spot, button=1):
        self._down = button == 1
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(spot), button=button)
        self.tick()

    def move(self, spot):
        self.post(pygame.MOUSEMOTION, pos=self._pixel(spot), buttons=(self._down, 0, 0))
        self.tick()

    def release(self, spot, button=1):
        self._down = False
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(spot), button=button)
        self.tick()

    def click(self, spot, times=1, button=1):
        """Clicks in quick succession, and then a pause so that the next is no double-click."""
        at = self.where(spot)
        for _ in range(times):
            self.press(at, button)
            self.release(at, button)
        self.wait(0.45)

    def drag(self, start, end, steps=3):
        start, end = self.where(start), self.where(end)
        self.press(start)
        for step in range(1, steps + 1):
            self.move(start.lerp(end, step / steps))
        self.release(end)
        self.wait(0.45)

    def key(self, *keys, scancode=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
            self.post(pygame.KEYUP, key=key, scancode=scancode, mod=0)
            self.tick()

    def piece(self, tile, copy=0):
        return [piece for _, piece in self.table.rack if str(piece.tile) == str(tile)][copy]

    def tier(self, tier):
        """A tier as text, with a dot for each empty slot and none at the ends."""
        cells = self.table.rack.tiers[tier]
        return " ".join(str(piece.tile) if piece else "." for piece in cells).strip(". ")

    def set_rack(self, *tiers):
        """Stand the rack's tiles as written, with a dot for each empty slot."""
        pieces = [piece for _, piece in self.table.rack]

        def take(word):
            found = [piece for piece in pieces if str(piece.tile) == word]
            return None if word == "." else pieces.pop(pieces.index(found[0]))

        columns = self.table.rack.columns
        rows = [[*map(take, tier.split()), *[None] * columns][:columns] for tier in tiers]
        assert not pieces, pieces
        self.table.arrange(Rack(tuple(map(tuple, rows))))
        self.wait(0.5)

    def play_move(self):
        """Make the move that the steady bot would, with the mouse."""
        view = self.table.view
        match steady(view):
            case Draw():
                self.click("stock")
            case Take():
                self.click(("pile", view.rules.before(view.seat)))
            case Show():
                self.click("show")
            case Throw(tile):
                self.drag(self.piece(tile), ("pile", view.seat))
            case Finish():
                self.click("finish")
                assert isinstance(self.scene, Ask)
                self.click("answer 0")

    def play_hand(self):
        self.until_my_move()
        while isinstance(self.scene, TableScene):
            self.play_move()
            self.until_my_move()


class Games:
    """Opens games one after another, as SDL has only one event queue."""

    def __init__(self):
        self.current = None

    def open(self, **options):
        self.close()
        self.current = Driver(**options)
        return self.current

    def dealt(self, *racks, rules=None, size=(1280, 720), **deal):
        """At the table, just after a deal with these racks."""
        rules = rules or Rules()
        record = Record(rules, (deal_with(*racks, players=rules.players, **deal),))
        return self.open(size=size, record=record)

    def close(self):
        if self.current:
            self.current.app.close()
        self.current = None
